"""Operations of anyone who looks around and fills a cart."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    goto,
    read,
    select,
)
from webtown.kit import dollars
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import SORTS
from webtown.sites.market.cases.scenes import SUBTOTAL, TITLES, results
from webtown.sites.market.cases.walks.draws import CART, IN_CART, SAVED, any_entry, favorite

operations = Operations()
_BUY = read("text", flows.BUY_BOX)


@operations.add("search", by="anyone")
def search(turn: Turn) -> Iterator[CaseStep]:
    dice = turn.dice
    product = dice.pick([*catalog_of(turn.world).products.values()])
    things = [product.kind.name, product.kind.noun, *product.kind.keywords.split()]
    about = ["", product.brand, product.material, dice.pick(product.colors).name]
    yield results(q=f"{dice.pick(about)} {turn.either(dice.pick(things), 'submarine')}".strip())
    yield HEADING
    if turn.sees(flows.RESULTS):
        yield TITLES


@operations.add("filter", by="anyone")
def narrow(turn: Turn) -> Iterator[CaseStep]:
    dice, product = turn.dice, favorite(turn).product
    filters = {
        "category": product.kind.name,
        "brand": product.brand,
        "color": dice.pick(product.colors).family,
        "rating": dice.pick(["3.5", "4", "4.5"]),
        dice.pick(["min", "max"]): dollars(product.price + dice.between(-1, 1))[1:],
    }
    chosen = dict(dice.sample(filters.items(), dice.between(1, 2)))
    yield from (results(**chosen, sort=dice.pick([*SORTS])), HEADING)
    if turn.sees(following := Target("navigation", "Pages").find("link", "Next")):
        yield click(following)
    if turn.sees(flows.RESULTS):
        yield from (TITLES, read("list", Target("region", "Color").find("link")))


def adding(turn: Turn) -> Iterator[CaseStep]:
    pick, most = favorite(turn), rules_of(turn.world.variant).max_quantity
    yield from (goto(turn.either(pick, replace(pick, size="")).url()), _BUY)
    if turn.sees(flows.BUY_BOX.find("button", "Add to cart")):
        wanted = turn.number(1, min(most, pick.left(turn.world)), 2)
        yield from (*flows.add(max(1, min(wanted, most))), ERRORS)
        if turn.sees(SUBTOTAL.target):
            yield SUBTOTAL


operations.add("add-to-cart", weight=3, by="anyone")(adding)


@operations.add("add-an-offer", weight=2, by="anyone")
def add_an_offer(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto(favorite(turn).url("/offers")), entries_of("Offers"))
    if button := any_entry(turn, Target("list", "Offers").find("button", "Add to cart")):
        yield from (click(button), ERRORS)
        if turn.sees(SUBTOTAL.target):
            yield from (entries_of("Added"), SUBTOTAL)


@operations.add("change-the-cart", weight=3, by="anyone")
def change_the_cart(turn: Turn) -> Iterator[CaseStep]:
    yield goto("/cart")
    choices = []
    if line := any_entry(turn, IN_CART):
        quantity = turn.dice.between(1, rules_of(turn.world.variant).max_quantity)
        choices += [click(line.find("button", name)) for name in ("Delete", "Save for later")]
        choices.append(select(line.find("combobox", "Quantity"), str(quantity)))
    if line := any_entry(turn, SAVED):
        choices.append(click(line.find("button", "Move to cart")))
    if choices:
        yield turn.dice.pick(choices)
    yield from (ERRORS, read("name", "link", "Cart,"))
    readings = (CART, read("set", SAVED), SUBTOTAL)
    yield from (reading for reading in readings if turn.sees(reading.target))


@operations.add("see-the-coupons", by="anyone")
def see_the_coupons(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/coupons"), entries_of("Coupons"))
