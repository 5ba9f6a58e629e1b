"""What operations share: the products that a walk comes back to, and rows reached by place."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import CaseStep, Flow, Read, Target, Turn, click, fill, read
from webtown.kit import DECLINED_CARD, GOOD_CARDS, draw_address, towns
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import WEIGHT_STEP, limit
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.cases import scenes

ALERTS = read("list", "alert")  # whether a dialog is still open or not


def favorite(turn: Turn) -> Product:
    """One of a few that all walkers want, so that they meet."""
    world, dice = turn.world, turn.dice
    if "favorites" not in turn.memory:
        deals = scenes.products(world, lambda product: product.multi_buy)
        loose = scenes.products(world, lambda product: product.by_weight)
        chosen = map(dice.pick, (scenes.scarce(world), deals, loose, *[scenes.products(world)] * 2))
        turn.memory["favorites"] = [product.sku for product in chosen]
    return catalog(world)[dice.pick(turn.memory["favorites"])]


def typing_a_quantity(turn: Turn, product: Product) -> CaseStep:
    most, step = limit(turn.world, product), WEIGHT_STEP if product.by_weight else 1
    edge = product.multi_buy.count if product.multi_buy else product.supply
    steps = turn.number(1, int(min(most, product.supply + 1) / step), edge) or 1
    return fill(flows.quantity_field(product), turn.either(f"{steps * step:g}", "1.3"))


def any_of(turn: Turn, entries: Target) -> Target | None:
    count = len(turn.names_of(entries))
    return replace(entries, nth=turn.dice.below(count)) if count else None


def those_shown(turn: Turn, *readings: Read) -> Iterator[CaseStep]:
    """Lists and tables, which a screen leaves out when they would be empty."""
    for reading in readings:
        if turn.sees(reading.target):
            yield reading


def entering_an_address(turn: Turn) -> Flow:
    dice = turn.dice
    address = draw_address(dice, turn.person.name, dice.pick(towns("small")))
    return flows.enter_address(address | {"zip": turn.either(address["zip"], "9460", "10001")})


def entering_a_card(turn: Turn) -> Flow:
    """Often one that is about to expire."""
    number = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242 4242 4241")
    expiry = turn.either(turn.dice.pick((f"{turn.world.today:%m/%y}", "12/39")), "12/25")
    return flows.enter_card(turn.person.name, number, expiry)


def paying(turn: Turn) -> Iterator[CaseStep]:
    if card := any_of(turn, Target("radiogroup", "Card").find("radio")):
        yield click(card)
    if turn.sees(Target("textbox", "Card number")):
        yield from entering_a_card(turn)


def choosing_a_slot(turn: Turn) -> Iterator[CaseStep]:
    """On one of the first days with any, and often a time with few spots."""
    days, times = Target("tablist", "Days").find("tab"), Target("tabpanel").find("button")
    for day in range(turn.dice.below(4), len(turn.names_of(days))):
        yield from (click(replace(days, nth=day)), scenes.TIMES)
        names = turn.names_of(times)
        free = [place for place, name in enumerate(names) if "Full" not in name]
        if free:
            nearly_full = [place for place in free if "left" in names[place]]
            yield click(replace(times, nth=turn.dice.pick([*free, *nearly_full * 3])))
            return
