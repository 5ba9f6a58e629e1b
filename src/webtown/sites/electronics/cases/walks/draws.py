"""What operations share: the products that a walk comes back to, and entries reached by place."""

from dataclasses import replace

from webtown.cases import (
    Flow,
    Target,
    Turn,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, draw_address, towns
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.cases.scenes import those


def favorite(turn: Turn) -> Product:
    """One of a few that all walkers want, so that they meet: a bundle's, a scarce one, and any."""
    floor, dice = Floor(turn.world), turn.dice
    if "favorites" not in turn.memory:
        scarce = those(floor, lambda each: 0 < floor.left(each, floor.my_store) <= FEW)
        bundle = dice.pick([*floor.bundles.values()])
        chosen = [*bundle.products, dice.pick(scarce), dice.pick([*floor.products.values()])]
        turn.memory["favorites"] = [product.sku for product in chosen]
    return floor.products[dice.pick(turn.memory["favorites"])]


def any_entry(turn: Turn, entries: Target) -> Target | None:
    count = len(turn.names_of(entries))
    return replace(entries, nth=turn.dice.below(count)) if count else None


def typing_an_address(turn: Turn) -> Flow:
    address = draw_address(turn.dice, turn.person.name, turn.dice.pick(towns("full")))
    return flows.type_address(address | {"zip": turn.either(address["zip"], "9460", "94607-1")})


def typing_a_card(turn: Turn) -> Flow:
    """It expires this month or soon after, or has just done so."""
    today = turn.world.today
    year, month = divmod(12 * today.year + today.month - 1 + turn.number(0, 2), 12)
    number = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242 4242 4241")
    return flows.type_card(turn.person.name, number, f"{month + 1:02}/{year % 100}")
