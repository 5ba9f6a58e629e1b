"""Operations of anyone who looks around and fills a cart."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import dollars
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.browsing import SORTS
from webtown.sites.electronics.app.categories import settings
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import (
    AVAILABILITY,
    COUNT,
    DRAWER,
    HEADINGS,
    LINES,
    TOTALS,
)
from webtown.sites.electronics.cases.walks.draws import any_entry, favorite

operations = Operations()


@operations.add("search", by="anyone")
def search(turn: Turn) -> Iterator[CaseStep]:
    dice, product = turn.dice, favorite(turn)
    about = dice.pick(["", product.brand, product.finish, dice.pick([*product.specs.values()])])
    everyday = dice.pick([*settings("words")["synonyms"]])
    thing = dice.pick([product.category.name, product.series, product.model, everyday])
    words = f"{about} {turn.either(thing, 'toaster')}".strip()
    yield from (scenes.listed("/search", q=words), COUNT, HEADINGS)


@operations.add("filter", by="anyone")
def narrow(turn: Turn) -> Iterator[CaseStep]:
    dice, product = turn.dice, favorite(turn)
    key = dice.pick([*product.specs])
    filters = {
        key: product.specs[key],
        "brand": product.brand,
        "get": "Pickup today",
        "offer": dice.pick(["On sale", "Open-box"]),
        "rating": dice.pick(["4 and up", "4.5 and up"]),
        dice.pick(["min", "max"]): dollars(product.price + dice.between(-1, 1))[1:],
    }
    chosen = dict(dice.sample(filters.items(), dice.between(1, 2)))
    yield scenes.listed(product.category.url, **chosen, sort=dice.pick([*SORTS]))
    if turn.sees(following := Target("link", "Next page")):
        yield click(following)
    yield from (COUNT, HEADINGS)


@operations.add("compare", by="anyone")
def compare(turn: Turn) -> Iterator[CaseStep]:
    floor = Floor(turn.world)
    category = turn.memory.setdefault("compared", favorite(turn).category.slug)
    shelf = floor.products_in(floor.categories[category])[-6:]
    for _ in range(2):
        product = turn.either(turn.dice.pick(shelf), favorite(turn))
        yield from (goto(product.url), click(flows.BUY_BOX.find("checkbox", "Compare")), ERRORS)
    yield from (goto("/compare"), HEADINGS)
    if turn.sees(Target("table", "Comparison")):
        yield rows_of("Comparison")


@operations.add("choose-a-store", by="anyone")
def choose_a_store(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto(favorite(turn).url), flows.CHECK_OTHER_STORES, entries_of("Stores"))
    if button := any_entry(turn, Target("list", "Stores").find("button")):
        yield from (click(button), TOAST, AVAILABILITY)


@operations.add("add-to-cart", weight=3, by="anyone")
def adding(turn: Turn) -> Iterator[CaseStep]:
    product = favorite(turn)
    plan = turn.dice.pick([0, 0, *Floor(turn.world).rules.plans_for(product.price)])
    yield from (goto(product.url), AVAILABILITY, *flows.add(Pick(product, plan=plan)), DRAWER)


@operations.add("add-an-open-box", by="anyone")
def add_an_open_box(turn: Turn) -> Iterator[CaseStep]:
    if units := scenes.units(Floor(turn.world))[-3:]:
        unit = turn.dice.pick(units)
        yield from (goto(unit.product.url), entries_of("Open-box units"))
        yield from (*flows.add(Pick(unit.product, unit=unit)), DRAWER)


@operations.add("add-a-bundle", by="anyone")
def add_a_bundle(turn: Turn) -> Iterator[CaseStep]:
    if bundle := Floor(turn.world).bundle_with(favorite(turn)):
        yield from (goto(bundle.url), click("button", "Add bundle to cart"), DRAWER)


@operations.add("change-the-cart", weight=3, by="anyone")
def change_the_cart(turn: Turn) -> Iterator[CaseStep]:
    if not turn.world.find(
        "cart_items", user_id=turn.user["id"] if turn.walker.is_member else None
    ):
        return
    yield goto("/cart")
    if line := any_entry(turn, Target("list", "Cart").find("listitem")):
        choices = [click(line.find("button", "Remove"))]
        for name in ("Quantity", "Protection plan"):
            field = line.find("combobox", name)
            if len(options := turn.names_of(field.find("option"))) > 1:
                choices.append(select(field, turn.dice.pick(options)))
        yield turn.dice.pick(choices)
    yield read("text", "link", "Cart")
    yield from (reading for reading in (LINES, TOTALS) if turn.sees(reading.target))
