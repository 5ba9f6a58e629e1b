"""A product's page, its reviews, and comparing it with others."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
    reload,
    rows_of,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.cases import scenes

families = CaseFamilies()
_BUY_BOX, _TRAY = read("text", flows.BUY_BOX), read("text", "region", "Compare tray")
_SUMMARY, _REVIEWS = read("text", "region", "Rating summary"), entries_of("Reviews")


@families.add("product", "L1")
def product_page(world: World) -> Iterator[Case]:
    floor = Floor(world)
    for category in floor.categories.values():
        yield case(goto(floor.products_in(category)[1].url), rows_of("Specifications"), _BUY_BOX)
    on_sale = scenes.those(floor, lambda each: each.saving)[0]
    yield from at_both_widths(goto(on_sale.url))
    yield from at_both_widths(goto(scenes.cheapest(floor).url), click("button", "In a room"))
    yield from at_both_widths(goto("/compare"))
    yield case(goto(scenes.scarce(floor).url), scenes.AVAILABILITY)
    yield case(goto(scenes.units(floor)[0].product.url), entries_of("Open-box units"))
    yield case(goto(on_sale.url), entries_of("Similar products"))
    bundled = next(iter(floor.bundles.values())).products[0]
    yield case(goto(bundled.url), read("text", "region", "Overview"))
    first, *others = floor.series_of(on_sale)
    spec = first.category.specs[first.category.varies]
    choice = Target("navigation", spec.label).find("link", others[-1].specs[spec.key])
    yield case(goto(first.url), click(choice), ReadUrl(), HEADING)
    for product in (first, others[-1]):
        yield case(goto(product.url), read("list", MAIN.find("navigation")))
    yield case(
        goto(first.url),
        click(Target("navigation", "Breadcrumb").find("link", first.brand)),
        scenes.HEADINGS,
    )


@families.add("reviews", "L1")
def reviews(world: World) -> Iterator[Case]:
    floor = Floor(world)
    famous = max(floor.products.values(), key=lambda each: sum(each.tally))
    yield from at_both_widths(goto(f"{famous.url}/reviews"))
    yield case(goto(scenes.cheapest(floor).url), _SUMMARY, _REVIEWS)
    given = [stars for stars, count in enumerate(famous.tally, start=1) if count]
    for stars in dict.fromkeys((given[0], given[-1])):
        yield case(goto(famous.url), click("link", f"{stars} star"), ReadUrl(("stars",)), _REVIEWS)
    yield case(goto(famous.url), click("link", "Write a review"), ReadUrl(), HEADING)


@families.add("writing-reviews", "L3")
def writing_reviews(world: World) -> Iterator[Case]:
    product = scenes.everyday(Floor(world))[0]
    form = scenes.as_member(world, f"{product.url}/reviews/new")
    posted = [*form, *flows.review(1, "Not <i>for</i> me", "It hums all night.")]
    yield from at_both_widths(*form)
    yield case(*posted, TOAST, _SUMMARY, _REVIEWS)
    yield case(*posted, Restart(), Actor("second"), goto(product.url), _SUMMARY, _REVIEWS)
    yield case(*posted, click("link", "Write a review"), TOAST)
    yield case(*form, *flows.review(0, "Fine", ""), ERRORS)
    yield case(*form, *flows.review(4, "", "It works."), ERRORS)


def _ticking(*products: Product) -> Flow:
    return [click(flows.card_of(product).find("checkbox", "Compare")) for product in products]


@families.add("compare", "L2")
def compare(world: World) -> Iterator[Case]:
    floor, table = Floor(world), rows_of("Comparison")
    tvs, laptops = floor.categories["tvs"], floor.categories["laptops"]
    start, open_it = goto(f"{tvs.url}?sort=price-low"), click("link", "Compare")
    shelf = sorted(floor.products_in(tvs), key=lambda each: each.price)[: floor.rules.page_size]
    two = [start, *_ticking(shelf[0], shelf[-1])]
    laptop = floor.products_in(laptops)[0]
    yield from at_both_widths(*two, open_it)
    yield case(*two, reload(), _TRAY, read("checked", flows.card_of(shelf[0]).find("checkbox")))
    yield case(*two, open_it, table)
    yield case(*two, open_it, click("switch", "Show only differences"), table)
    yield case(*two, open_it, click("button", f"Remove {shelf[0].name}"), table)
    yield case(*two, *_ticking(shelf[0]), _TRAY)
    yield case(*two, click("button", "Clear"), goto("/compare"), scenes.HEADINGS)
    yield case(*two, goto(laptop.url), click("checkbox", "Compare"), ERRORS)
    yield case(start, *_ticking(*shelf[: floor.rules.max_compared + 1]), ERRORS, _TRAY)
    yield case(*two, open_it, click("button", "Add to cart"), scenes.DRAWER)
    yield case(*two, goto("/deals"), _TRAY, Checkpoint())
