"""The home page, support, search, and lists with their filters."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    PHONE,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    press,
    read,
    reload,
    select,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.browsing import SORTS
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.pages.support import TOPICS
from webtown.sites.electronics.cases.scenes import COUNT, HEADINGS, everyday, units

families = CaseFamilies()
_SUGGESTIONS = read("list", Target("listbox").find("option"))


@families.add("home", "L1")
def home(world: World) -> Iterator[Case]:
    start, notice = goto("/"), Target("region", "Cookie notice")
    yield from at_both_widths(start)
    yield from at_both_widths(start, click("button", "Shop"))
    yield from at_both_widths(goto("/no-such-aisle"))
    for listing in ("Categories", "Biggest savings", "Customer favorites"):
        yield case(start, entries_of(listing))
    yield case(start, *flows.browse(Floor(world).categories["mice"]), ReadUrl(), HEADING)
    for answer in ("Allow", "No thanks"):
        shown = read("visible", notice)
        yield case(start, shown, click("button", answer), reload(), shown)


@families.add("support", "L1")
def support(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/support"))
    yield from at_both_widths(goto("/support/delivery"))
    for title, _ in TOPICS.values():
        yield case(goto("/support"), click(MAIN.find("link", title)), read("text", "article"))


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    product, start = everyday(Floor(world))[0], goto("/support")
    for words in (
        product.brand,
        product.series.lower(),
        product.model,
        product.sku,
        "wireless headphones",
        f"{product.finish} {product.brand}",
        "laptop 1TB",
        "<b>toaster</b>",
        "television",
        "smartphones",
        "computer mouse",
    ):
        yield case(start, *flows.search(words), ReadUrl(("q",)), HEADINGS, COUNT)
    for typed in ("sound", product.brand[:3], product.series.split()[1][:4]):
        yield case(start, fill(flows.SEARCH_BOX, typed), _SUGGESTIONS)
    typing = [start, fill(flows.SEARCH_BOX, product.brand)]
    yield case(*typing, click("option", product.series), HEADINGS)
    yield case(*typing, press("ArrowDown"), press("Enter"), HEADINGS)
    yield from at_both_widths(*typing)
    yield from at_both_widths(goto("/search?q=toaster"))


@families.add("categories", "L1")
def categories(world: World) -> Iterator[Case]:
    for category in Floor(world).categories.values():
        yield case(goto(category.url), entries_of("Products"), read("text", "form", "Filters"))
    for path in ("/shop/tvs", "/shop/headphones", "/deals"):
        yield from at_both_widths(goto(path))


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for label in list(SORTS.values())[1:]:
        yield case(goto("/search"), select("Sort by", label), ReadUrl(("sort",)), HEADINGS)
    yield case(goto("/deals"), HEADINGS, COUNT)
    yield case(goto("/search"), click("link", "Next page"), ReadUrl(("page",)), HEADINGS, COUNT)
    yield case(goto("/search?sort=price-high"), click("link", "Page 2"), HEADINGS)
    yield case(goto("/search?page=2"), select("Sort by", SORTS["price-low"]), COUNT, HEADINGS)


@families.add("filters", "L1")
def filters(world: World) -> Iterator[Case]:
    floor, everything = Floor(world), goto("/search")
    for slug in ("tvs", "laptops"):
        category = floor.categories[slug]
        sample = floor.products_in(category)[-1]
        for key, spec in list(category.specs.items())[:3]:
            yield case(goto(category.url), *flows.tick(spec.label, sample.specs[key]), HEADINGS)
    product = everyday(floor)[0]
    brand, color = flows.tick("Brand", product.brand), flows.tick("Color", product.finish)
    for facet, value in (
        ("Get it by", "Pickup today"),
        ("Offers", "On sale"),
        ("Offers", "Open-box"),
        ("Customer rating", "4.5 and up"),
        ("Category", "Soundbars"),
    ):
        yield case(everything, *flows.tick(facet, value), COUNT, HEADINGS)
    yield case(everything, *brand, *color, HEADINGS, read("text", "form", "Filters"))
    yield case(everything, *flows.tick("Category", "TVs"), *flows.tick("Category", "Mice"), COUNT)
    yield case(everything, *brand, *color, click("link", f"Remove filter {product.brand}"), COUNT)
    yield case(everything, *brand, COUNT, click("link", "Clear all"), COUNT)
    yield case(goto("/search?sort=price-low"), *brand, HEADINGS, Checkpoint())
    for low, high in (("500", ""), ("", "$150"), ("200", "449.99"), ("900", "100")):
        yield case(everything, *flows.set_price(low, high), COUNT, HEADINGS)
    yield case(everything, *flows.set_price("12,50"), ERRORS, COUNT, Checkpoint())
    opening = [goto("/shop/tvs"), click("button", "Filters")]
    yield case(*opening, HEADING, Checkpoint(), viewport=PHONE)
    yield case(everything, click("button", "Filters"), *brand, COUNT, viewport=PHONE)


@families.add("outlet", "L1")
def outlet(world: World) -> Iterator[Case]:
    unit, start = units(Floor(world))[0], goto("/outlet")
    offers = read("set", flows.OPEN_BOXES.find("listitem"))
    yield from at_both_widths(start, COUNT)
    for facet, value in (
        ("Condition", unit.condition),
        ("Store", unit.store.name),
        ("Category", unit.product.category.name),
    ):
        yield case(start, *flows.tick(facet, value), COUNT, offers)
    yield case(goto(unit.store.url), click("link", "See open-box units"), offers)


@families.add("bundles", "L1")
def bundles(world: World) -> Iterator[Case]:
    offered = list(Floor(world).bundles.values())
    yield from at_both_widths(goto("/bundles"), entries_of("Bundles"))
    yield from at_both_widths(goto(offered[0].url))
    for bundle in offered[1:]:
        price = read("text", "region", "Bundle price")
        yield case(goto("/bundles"), click("link", bundle.name), HEADINGS, price)
