"""Lists to browse: a category, a search, the deals, the open-box outlet and the bundles."""

from collections.abc import Sequence
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Facet, Pages, Visit, completions, counts, narrowed, sheet_of
from webtown.sites.electronics.app import browsing
from webtown.sites.electronics.app.categories import Category
from webtown.sites.electronics.app.events import log_shown, log_stock
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.products import Product

T = TypeVar("T")
pages = Pages()


@pages.get("/shop/{slug}")
def category_page(visit: Visit, slug: str) -> Response:
    floor = floor_of(visit)
    if not (category := floor.categories.get(slug)):
        raise HTTPException(404)
    return _results(visit, category.name, floor.products_in(category), category=category)


@pages.get("/search")
def search(visit: Visit) -> Response:
    words = " ".join(visit.query.get("q", "").split())[:200]
    heading = f"Results for “{words}”" if words else "All products"
    found = browsing.searched(words, floor_of(visit).products.values())
    return _results(visit, heading, found, usual_sort="match" if words else "popular")


@pages.get("/deals")
def deals(visit: Visit) -> Response:
    on_sale = [product for product in floor_of(visit).products.values() if product.saving]
    return _results(visit, "Top deals", on_sale, usual_sort="savings")


@pages.get("/parts/suggestions")
def suggestions(visit: Visit) -> Response:
    floor, typed = floor_of(visit), visit.query.get("q", "")
    kinds = [category.name for category in floor.categories.values()]
    series = sorted({product.series for product in floor.products.values()})
    return visit.render("parts/suggestions.html", found=completions(typed, kinds + series, 7))


@pages.get("/outlet")
def outlet(visit: Visit) -> Response:
    floor, facets = floor_of(visit), browsing.OUTLET_FACETS
    units = sorted(floor.open_boxes(floor.products.values()), key=lambda unit: unit.price)
    matching = narrowed(units, facets, visit.query)
    sheet = sheet_of(matching, visit.query.get("page"), floor.rules.page_size)
    log_shown(visit.world, (unit.product for unit in sheet.things))
    return visit.render("shop/outlet.html", sheet=sheet, filters=_filters(visit, facets, units))


@pages.get("/bundles")
def bundles(visit: Visit) -> Response:
    return visit.render("shop/bundles.html")


@pages.get("/bundles/{slug}")
def bundle_page(visit: Visit, slug: str) -> Response:
    if not (bundle := floor_of(visit).bundles.get(slug)):
        raise HTTPException(404)
    log_shown(visit.world, bundle.products)
    return visit.render("shop/bundle.html", bundle=bundle)


def _results(
    visit: Visit,
    heading: str,
    products: Sequence[Product],
    category: Category | None = None,
    usual_sort: str = "popular",
) -> Response:
    floor, query = floor_of(visit), visit.query
    sorts = browsing.SEARCH_SORTS if usual_sort == "match" else browsing.SORTS
    sort = query["sort"] if query.get("sort") in sorts else usual_sort
    facets = browsing.facets_for(floor, products)
    priced = browsing.in_price_range(products, query)
    matching = browsing.arranged(floor, narrowed(priced, facets, query), sort, query.get("q", ""))
    sheet = sheet_of(matching, query.get("page"), floor.rules.page_size)
    visit.world.emit(
        "search",
        query=query.get("q", "")[:200],
        category=category.slug if category else "",
        filters={facet.name: query.getlist(facet.name) for facet in facets if facet.name in query},
    )
    log_shown(visit.world, sheet.things)
    log_stock(visit.world, sheet.things, [floor.my_store])
    return visit.render(
        "shop/results.html",
        heading=heading,
        category=category,
        sheet=sheet,
        sort=sort,
        sorts=sorts,
        filters=_filters(visit, facets, priced),
    )


def _filters(
    visit: Visit, facets: Sequence[Facet[T]], things: Sequence[T]
) -> list[tuple[Facet[T], dict[str, int]]]:
    return [(facet, counts(facet, things, facets, visit.query)) for facet in facets]
