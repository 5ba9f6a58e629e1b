"""The pages for browsing: home, departments, search, deals, coupons and sellers."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, completions, counts, narrowed, sheet_of, slug
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.events import log_listed
from webtown.sites.market.app.goods import WORDS
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import (
    FACETS,
    in_order,
    matching,
    ranked,
    sort_of,
    sponsored_beside,
)

pages = Pages()
_SUGGESTIONS = 8


@pages.get("/")
def home(visit: Visit) -> Response:
    catalog = catalog_of(visit.world)
    best = {name: in_order(products)[0] for name, products in catalog.kinds.items()}
    recent = [catalog.products[key] for key in visit.session.data.get("recent", [])]
    deals = in_order(catalog.products.values(), "discount")
    return visit.render("home.html", best=best, deals=deals[:6], recent=recent)


@pages.get("/d/{name}")
def department(visit: Visit, name: str) -> Response:
    catalog = catalog_of(visit.world)
    for title, kinds in catalog.departments.items():
        if slug(title) == name:
            listed = {kind: in_order(catalog.kinds[kind]) for kind in kinds}
            every = [product for products in listed.values() for product in products]
            tagline = WORDS["taglines"][title]
            return visit.render(
                "department.html", title=title, tagline=tagline, ranked=listed, every=every
            )
    raise HTTPException(404)


@pages.get("/s")
def results(visit: Visit) -> Response:
    world, query, catalog = visit.world, visit.query, catalog_of(visit.world)
    matches, sort = matching(catalog, query), sort_of(query)
    found = ranked(narrowed(matches, FACETS, query), query)
    sheet = sheet_of(found, query.get("page"), rules_of(world.variant).page_size)
    filters = {facet.name: query.getlist(facet.name) for facet in FACETS if facet.name in query}
    words = {name: query.get(name, "") for name in ("q", "department")}
    world.emit("search", **words, sort=sort, filters=filters)
    log_listed(world, sheet.things)
    return visit.render(
        "results.html",
        sheet=sheet,
        sponsored=sponsored_beside(catalog, found) if sheet.number == 1 else [],
        facets=[(facet, counts(facet, matches, FACETS, query)) for facet in FACETS],
        filters=filters,
    )


@pages.get("/suggest")
def suggest(visit: Visit) -> Response:
    catalog = catalog_of(visit.world)
    branded = (f"{product.brand} {product.kind.name}" for product in catalog.products.values())
    phrases = [phrase.lower() for phrase in (*catalog.kinds, *sorted(set(branded)))]
    return JSONResponse(completions(visit.query.get("q", ""), phrases, _SUGGESTIONS))


@pages.get("/deals")
def deals(visit: Visit) -> Response:
    reduced = (each for each in catalog_of(visit.world).products.values() if each.list_price)
    sheet = sheet_of(in_order(reduced, "discount"), visit.query.get("page"), 18)
    log_listed(visit.world, sheet.things)
    return visit.render("deals.html", sheet=sheet)


@pages.get("/coupons")
def coupons(visit: Visit) -> Response:
    return visit.render("coupons.html")


@pages.get("/seller/{name}")
def storefront(visit: Visit, name: str) -> Response:
    catalog = catalog_of(visit.world)
    if not (seller := catalog.sellers.get(name)):
        raise HTTPException(404)
    featured = (each for each in catalog.products.values() if each.offers[0].seller is seller)
    sheet = sheet_of(in_order(featured), visit.query.get("page"), 18)
    return visit.render("seller.html", seller=seller, sheet=sheet)
