"""Operations of anyone who browses, fills a cart and checks out."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    close_tab,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
    rows_of,
)
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.goods import Product, synonyms
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import METHODS, rules_of
from webtown.sites.superstore.app.shelves import FACETS, SORTS
from webtown.sites.superstore.app.stores import stores
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import (
    CART,
    CART_BUTTON,
    CHARGES,
    COUNT,
    ITEMS,
    TITLES,
    TO_TIME,
)
from webtown.sites.superstore.cases.walks import draws
from webtown.sites.superstore.cases.walks.draws import any_of, favorite, those_shown

operations = Operations()
_PLACE, _TIMES = Target("button", "Place order"), Target("tabpanel")
_WHERE = Target("region", "Where")


def _opening(turn: Turn, product: Product) -> Iterator[CaseStep]:
    """It is in the cart then, unless it is out of stock."""
    yield from (goto(product.url), read("text", "region", "Price"))
    if turn.sees(adding := Target("region", "Buy").find("button", f"Add {product.title}")):
        yield click(adding)


def _choosing_a_place(turn: Turn) -> Iterator[CaseStep]:
    yield click(Target("radiogroup", "Service").find("radio", turn.dice.pick(METHODS)))
    if turn.sees(changing := _WHERE.find("button", "Change")):
        if turn.dice.chance(70):
            return
        yield click(changing)
    if turn.sees(Target("textbox", "Recipient")):
        yield from (*draws.entering_an_address(turn), click("button", "Deliver here"), ERRORS)
    elif place := any_of(turn, _WHERE.find("list").find("button")):
        yield click(place if turn.dice.chance(40) else _WHERE.find("list").find("button"))


def _getting_ready(turn: Turn, path: str) -> Iterator[CaseStep]:
    """To a later step of the checkout, with a time and a cart that reaches the minimum."""
    yield TO_TIME
    if not turn.sees(Target("link", "Continue to substitutions")):
        yield from _choosing_a_place(turn)
        yield from draws.choosing_a_slot(turn)
    if turn.sees(Target("link", "Keep shopping")) and not turn.slips():
        rules = rules_of(turn.world.variant)
        least = rules.minimums["delivery"]
        dear = [p for p in scenes.plain_packs(turn.world) if p.price * rules.most_units >= least]
        filler = turn.dice.pick(dear)
        yield from _opening(turn, filler)
        yield from flows.set_quantity(Pick(filler, -(-least // filler.price)))
    yield from (goto(path), HEADING)


def _filling_in(turn: Turn) -> Iterator[CaseStep]:
    if turn.dice.chance(30):
        yield fill("instructions", turn.text(rules_of(turn.world.variant).longest_instructions))
    if not turn.walker.is_member:
        yield from flows.enter_contact(turn.person)
    yield from draws.paying(turn)


@operations.add("browse", weight=2, by="anyone")
def browse(turn: Turn) -> Iterator[CaseStep]:
    dice = turn.dice
    product, facet = dice.pick(scenes.products(turn.world)), dice.pick(FACETS)
    names = (product.goods, product.name, product.maker.name, product.aisle, *product.diets[:1])
    words = dice.pick((*names, dice.pick([*synonyms()])))
    path = dice.pick(("/search", "/search", product.department.url, "/deals"))
    query = [("q", words)] if path == "/search" else []
    if dice.chance(50):
        query += [(facet.name, value) for value in facet.values_of(product)]
    if dice.chance(50):
        query.append(("sort", dice.pick([*SORTS])))
    yield from (goto(f"{path}?{urlencode(query)}"), COUNT)
    yield from those_shown(turn, TITLES)


@operations.add("add-to-cart", weight=4, by="anyone")
def add_to_cart(turn: Turn) -> Iterator[CaseStep]:
    product = favorite(turn)
    yield from _opening(turn, product)
    if turn.sees(flows.quantity_field(product)):
        yield from (draws.typing_a_quantity(turn, product), ERRORS)
    yield CART_BUTTON


@operations.add("edit-cart", weight=2, by="anyone")
def edit_cart(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/cart"), CART_BUTTON)
    if not (line := any_of(turn, CART.target)):
        return
    if turn.dice.chance(12):
        yield from flows.confirm("Empty cart")
    else:
        lowering = line.find("button", "Decrease")
        lowers = turn.sees(lowering) and turn.dice.chance(60)
        yield click(lowering if lowers else line.find("button", "Take out"))
    yield from (ERRORS, CART_BUTTON)
    yield from those_shown(turn, CART, CHARGES, read("text", "region", "Minimum order"))


@operations.add("choose-time", weight=2, by="anyone")
def choose_time(turn: Turn) -> Iterator[CaseStep]:
    yield TO_TIME
    yield from _choosing_a_place(turn)
    if turn.sees(_TIMES):
        yield read("text", _WHERE)
        yield from draws.choosing_a_slot(turn)
    yield from those_shown(turn, CHARGES)
    yield CART_BUTTON


@operations.add("see-store", by="anyone")
def see_store(turn: Turn) -> Iterator[CaseStep]:
    keys = [*stores(turn.world)]
    yield from (goto(f"/stores/{turn.dice.pick([keys[0], *keys])}"), rows_of("Pickup times"))


@operations.add("substitute", by="anyone")
def substitute(turn: Turn) -> Iterator[CaseStep]:
    yield from _getting_ready(turn, "/checkout/substitutions")
    if backing := any_of(turn, Target("button", "Choose a backup")):
        yield from (click(backing), entries_of("Backups"))
        if backup := any_of(turn, Target("list", "Backups").find("button")):
            yield click(backup)
    if (refusing := any_of(turn, Target("radio", "Don't substitute"))) and turn.dice.chance(50):
        yield click(refusing)
    if turn.sees(Target("link", "Continue to payment")):
        yield from (flows.TO_PAYMENT, ITEMS)


@operations.add("check-out", weight=4, by="anyone")
def check_out(turn: Turn) -> Iterator[CaseStep]:
    yield from _getting_ready(turn, "/checkout/pay")
    if not turn.sees(_PLACE):
        return
    yield from _filling_in(turn)
    if turn.dice.chance(15):
        yield from (new_tab(), TO_TIME)
        yield from draws.choosing_a_slot(turn)
        yield close_tab()
    yield from turn.send([flows.PLACE_ORDER], HEADING, ERRORS, CHARGES, ITEMS, CART_BUTTON)
