"""Searching, filtering, sorting, paging and buying, in the catalogue that is ten times as large."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    Case,
    CaseFamilies,
    Target,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
)
from webtown.kit import World, dollars
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.browsing import SORTS
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import AVAILABILITY, COUNT, HEADINGS, TOTALS, listed

families = CaseFamilies()


@families.add("large-search", "L1", unseen=True)
def large_search(world: World) -> Iterator[Case]:
    product = scenes.everyday(Floor(world))[-1]
    for words in (
        product.series,
        product.model,
        f"{product.finish} {product.brand}",
        "55 inch television",
        "noise canceling headset",
        "notebook 512 GB",
        "6",  # in the names of few, and the specifications of more
    ):
        yield case(listed("/search", q=words), HEADINGS, COUNT)
    suggestions = read("list", Target("listbox").find("option"))
    yield case(goto("/support"), fill(flows.SEARCH_BOX, product.brand[:4]), suggestions)


@families.add("large-lists", "L1", unseen=True)
def large_lists(world: World) -> Iterator[Case]:
    floor = Floor(world)
    for sort in SORTS:
        yield case(listed("/search", sort=sort, page="3"), HEADINGS, COUNT)
    pages = read("list", Target("navigation", "Pages").find("link"))
    yield case(listed("/shop/tvs", page="4"), click("link", "Next page"), HEADINGS, COUNT, pages)
    for slug in ("laptops", "soundbars"):
        category = floor.categories[slug]
        sample, spec = floor.products_in(category)[-1], category.specs[category.varies]
        ticking = [
            *flows.tick(spec.label, sample.specs[spec.key]),
            *flows.tick("Brand", sample.brand),
        ]
        yield case(goto(category.url), *ticking, HEADINGS, read("text", "form", "Filters"))
    price = dollars(scenes.everyday(floor)[-1].price)
    yield case(listed("/search", sort="price-low"), *flows.set_price(price), COUNT, HEADINGS)
    yield case(goto("/deals"), *flows.tick("Get it by", "Pickup today"), COUNT, HEADINGS)
    yield case(
        goto("/outlet"), *flows.tick("Condition", "Good"), COUNT, entries_of("Open-box units")
    )
    yield case(goto("/"), entries_of("Biggest savings"), entries_of("Customer favorites"))


@families.add("large-products", "L1", unseen=True)
def large_products(world: World) -> Iterator[Case]:
    floor = Floor(world)
    for slug in ("tvs", "phones"):
        page = goto(floor.products_in(floor.categories[slug])[-1].url)
        yield case(page, rows_of("Specifications"), read("text", flows.BUY_BOX))
    yield case(page, entries_of("Reviews"), entries_of("Similar products"))
    yield case(page, flows.CHECK_OTHER_STORES, entries_of("Stores"))


@families.add("large-orders", "L3", unseen=True)
def large_orders(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, home, unit = scenes.guest(floor), scenes.delivered(floor), scenes.units(floor)[-1]
    covered = Pick(scenes.everyday(floor)[-1], 2, max(floor.rules.plan_percents))
    yield case(*scenes.ordered(covered, replace(home, method="express")), TOTALS)
    large = scenes.those(floor, lambda each: each.is_large and floor.left(each, None))[-1]
    yield case(*scenes.ordered(Pick(large), home), TOTALS)
    last = scenes.those(floor, lambda each: floor.left(each, floor.my_store) == 1)[-1]
    yield case(*scenes.ordered(Pick(last), guest), TOTALS, goto(last.url), AVAILABILITY)
    yield case(*scenes.ordered(Pick(unit.product, unit=unit), guest), TOTALS, scenes.HANDOVER)
    bundle = [*floor.bundles.values()][-1]
    yield case(goto(bundle.url), click("button", "Add bundle to cart"), flows.GO_TO_CART, TOTALS)
