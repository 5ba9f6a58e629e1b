"""Finding products: the home screen, departments, search, filters, sorting and product screens."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    MAIN,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    Target,
    at_both_widths,
    back,
    case,
    click,
    entries_of,
    fill,
    goto,
    press,
    read,
    reload,
    rows_of,
    scroll,
    select,
)
from webtown.kit import World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.goods import DIETS, departments
from webtown.sites.superstore.app.shelves import SORTS
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import COUNT, TITLES

families = CaseFamilies()
_TILES = entries_of("Products")
_SUGGESTIONS = read("list", Target("listbox").find("option"))
_DAIRY, _PANTRY = goto("/shop/dairy-eggs"), goto("/shop/pantry")


@families.add("home", "L1")
def home(world: World) -> Iterator[Case]:
    start, cookies = goto("/"), Target("region", "Cookie notice")
    yield from at_both_widths(start)
    for row in ("This week's deals", "Fresh this morning"):
        yield case(start, entries_of(row), click("link", f"See all: {row}"), HEADING)
    yield case(start, click("link", "Stock up and save"), ReadUrl(("offer",)), TITLES)
    accept = click("button", "Got it")
    yield case(start, read("text", cookies), accept, reload(), read("visible", cookies))
    menu = [goto("/help"), click("button", "Menu")]
    yield case(*menu, read("list", flows.DIALOG.find("link")), Checkpoint(), viewport=PHONE)
    yield case(*menu, click("link", "Frozen"), ReadUrl(), TITLES, viewport=PHONE)
    yield from at_both_widths(goto("/shop/garden"))
    yield from at_both_widths(goto("/cart"))
    yield case(goto("/help"), flows.OPEN_CART, read("text", "region", "Nothing here"))


@families.add("departments", "L1")
def shelves(world: World) -> Iterator[Case]:
    for department in departments():
        yield case(goto(department.url), HEADING, _TILES)
    aisles = Target("navigation", "Aisles")
    yield from at_both_widths(_DAIRY)
    yield from at_both_widths(goto("/shop/produce/fresh-fruit"))
    yield from at_both_widths(goto("/deals"))
    yield case(_PANTRY, read("list", aisles.find("link")), click("link", "Canned Goods"), TITLES)
    yield case(goto("/shop/drinks/juice"), read("text", "navigation", "Breadcrumb"), COUNT)


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    start, brand = goto("/help"), scenes.plain_packs(world)[0].maker.name
    for words in ("milk", "APPLE", "whole milk 64", "yogurt strawberry", "laundry", brand):
        yield case(start, *flows.search(words), HEADING, TITLES)
    for words in ("eggs", "toilet paper", "vegan", "dairy", "dairy-free eggs"):
        yield case(start, *flows.search(words), read("value", "combobox", "Sort by"), TITLES)
    yield case(start, *flows.search("<b>kale</b>"), HEADING, COUNT)
    yield from at_both_widths(goto("/search?q=durian"))
    yield from at_both_widths(goto("/search?q=pasta"))
    yield from at_both_widths(goto("/search?q=eggs"))
    for typed in ("pe", "choc"):
        yield case(start, fill(flows.SEARCH_BOX, typed), _SUGGESTIONS)
    typing = [start, fill(flows.SEARCH_BOX, "yog")]
    yield from at_both_widths(*typing, _SUGGESTIONS)
    yield case(*typing, click("option", "greek yogurt"), ReadUrl(("q",)), TITLES)
    yield case(*typing, press("ArrowDown"), press("ArrowDown"), press("Enter"), HEADING)


@families.add("filters", "L1")
def filters(world: World) -> Iterator[Case]:
    brand = scenes.products(world, lambda product: product.goods == "Milk")[0].maker.name
    for diet in DIETS:
        yield case(goto(f"/search?diet={diet}&sort=name"), COUNT, TITLES)
    yield case(_PANTRY, *flows.tick("Dietary", "Vegan", "Dairy-free"), ReadUrl(("diet",)), TITLES)
    yield case(goto("/search?diet=Vegan&diet=Gluten-free&sort=price"), COUNT, TITLES)
    yield case(_DAIRY, *flows.tick("Brand", brand), COUNT, TITLES)
    for offer in ("On sale", "Multi-buy"):
        yield case(goto("/deals"), *flows.tick("Offers", offer), _TILES)
    yield case(_DAIRY, *flows.tick("Price", "Under $3", "$3 to $5.99"), TITLES)
    yield case(goto("/search"), *flows.tick("Rating", "4.5 stars and up"), COUNT, TITLES)
    yield from at_both_widths(_DAIRY, click("button", "Brand"), read("text", "group", "Brand"))
    narrowed = goto("/shop/pantry?diet=Vegan&price=Under+%243")
    yield case(narrowed, COUNT, click("button", "Remove filter Vegan"), COUNT, ReadUrl(("price",)))
    yield case(narrowed, click("button", "Clear all"), COUNT, ReadUrl(("diet", "price")))
    yield case(goto("/shop/pets?diet=Vegan"), COUNT, read("text", "region", "Nothing here"))


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for label, _ in list(SORTS.values())[1:]:
        yield case(_DAIRY, select("Sort by", label), ReadUrl(("sort",)), TITLES)
    yield case(goto("/search"), _TILES)
    yield case(
        goto("/search?q=bath+tissue&sort=unit"), read("value", "combobox", "Sort by"), _TILES
    )


@families.add("routing", "L1")
def routing(world: World) -> Iterator[Case]:
    """Endless shelves, and the browser's own buttons."""
    tiles = Target("list", "Products")
    shown = read("count", tiles.find("link"))
    everything = goto("/search?sort=price")
    down = scroll(9000)
    yield case(
        everything, shown, click(tiles.find("link", nth=19)), HEADING, back(), ReadUrl(("sort",))
    )
    yield case(everything, down, down, down, TITLES)
    yield case(goto("/search"), down, down, down, shown, viewport=PHONE)
    yield case(_DAIRY, *flows.tick("Dietary", "Dairy-free"), reload(), TITLES, back(), COUNT)
    yield case(_PANTRY, click("link", "Snacks"), click("link", "Help"), back(), HEADING, TITLES)


@families.add("product", "L1")
def product(world: World) -> Iterator[Case]:
    every = scenes.products(world)
    for each in [p for p in every if p.nutrition][::8]:
        yield case(goto(each.url), HEADING, rows_of("Nutrition facts"), rows_of("Details"))
    household = scenes.enough(world).product
    samples = [
        next(p for p in every if p.by_weight),
        next(p for p in every if p.was and p.amount),
        next(p for p in every if p.multi_buy),
        next(p for p in every if not p.supply),
        scenes.scarce(world)[0],
    ]
    for each in samples:
        yield case(goto(each.url), read("text", "region", "Price"), read("text", "region", "Buy"))
    yield case(goto(household.url), rows_of("Details"), read("visible", "table", "Nutrition facts"))
    small, large, *_ = scenes.products(world, lambda p: p.goods == "Milk")
    sizes = Target("navigation", "Pack sizes")
    for each in (small, samples[0]):
        yield from at_both_widths(goto(each.url))
    yield case(
        goto(small.url),
        read("list", sizes.find("link")),
        click(sizes.find("link", large.size)),
        HEADING,
    )
    yield case(goto(large.url), entries_of("In the same aisle"))
    yield case(goto(large.url), click(MAIN.find("link", "More from")), TITLES)
    yield case(goto(large.url), click("link", "Sign in to save"), ReadUrl(("next",)))
