"""What operations share: the products that a walk comes back to, and rows reached by place."""

from dataclasses import replace

from webtown.cases import Flow, Target, Turn, read
from webtown.kit import draw_address, towns
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.picks import Pick, nearest_pick, picks_of

IN_CART, SAVED = (
    Target("list", name).find("listitem") for name in ("In your cart", "Saved for later")
)
CART = read("set", IN_CART)


def favorite(turn: Turn) -> Pick:
    """One of a few that all walkers want, so that they meet. Some are scarce."""
    world, dice = turn.world, turn.dice
    products = catalog_of(world).products
    if "favorites" not in turn.memory:
        every = [pick for each in dice.sample(products.values(), 12) for pick in picks_of(each)]
        scarce = [pick for pick in every if 0 < pick.left(world) < 5]
        chosen = [*dice.sample(every, 3), *dice.sample(scarce, 2)]
        turn.memory["favorites"] = [(pick.product.id, pick.options) for pick in chosen]
    key, options = dice.pick(turn.memory["favorites"])
    return nearest_pick(products[key], options)


def any_entry(turn: Turn, entries: Target) -> Target | None:
    count = len(turn.names_of(entries))
    return replace(entries, nth=turn.dice.below(count)) if count else None


def entering_an_address(turn: Turn) -> Flow:
    dice = turn.dice
    address = draw_address(dice, turn.person.name, dice.pick(towns("full")))
    address["zip"] = turn.either(address["zip"], "9460", "94607-1")
    return flows.enter_address(address | {"company": turn.text() if dice.chance(40) else ""})
