"""The home screen, the shelves and a product's own screen."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import timedelta

from starlette.responses import JSONResponse, Response

from webtown.kit import Orders, Visit, World, completions, counts, narrowed, sheet_of, slug
from webtown.sites.superstore.app import shelves
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import Department, Product, departments
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.screens import Screens, found, member
from webtown.sites.superstore.app.shelves import FACETS, SORTS, in_order
from webtown.sites.superstore.app.views import Json, tiles

pages = Screens()
_ROW = 5  # tiles
_SUGGESTIONS = 7


@pages.screen("/", "home")
def home(visit: Visit) -> Json:
    world = visit.world
    popular = [p for p in in_order(catalog(visit.world).values()) if p.supply]
    produce, user_id = departments()[0], visit.session.user_id
    rows = [
        ("This week's deals", "/deals", [p for p in popular if shelves.offers_on(p)]),
        ("Buy it again", "/buy-again", _bought(world, user_id) if user_id else []),
        ("Fresh this morning", produce.url, [p for p in popular if p.department == produce]),
    ]
    return {
        "title": "Groceries for pickup or delivery",
        "rows": [
            {"title": title, "url": url, "products": tiles(world, products[:_ROW])}
            for title, url, products in rows
            if products
        ],
    }


@pages.screen("/search", "shelf")
def search(visit: Visit) -> Json:
    words = " ".join(visit.query.get("q", "").split())[:80]
    products = shelves.matching(words, catalog(visit.world).values())
    return _shelf(visit, f"Results for “{words}”" if words else "All products", products, words)


@pages.screen("/deals", "shelf")
def deals(visit: Visit) -> Json:
    products = filter(shelves.offers_on, catalog(visit.world).values())
    banner = {"blurb": "Lower prices and multi-buys. No coupons to clip.", "drawing": "basket"}
    return _shelf(visit, "This week's deals", products) | {"banner": banner}


@pages.screen("/buy-again", "shelf")
def buy_again(visit: Visit) -> Json:
    return _shelf(visit, "Buy it again", _bought(visit.world, member(visit)["id"]))


@pages.screen("/shop/{name}", "shelf")
def department(visit: Visit, name: str) -> Json:
    chosen = _department(name)
    products = [p for p in catalog(visit.world).values() if p.department == chosen]
    shelf = _shelf(visit, chosen.name, products)
    return shelf | {"banner": asdict(chosen), "aisles": _aisles(visit.world, chosen)}


@pages.screen("/shop/{name}/{aisle}", "shelf")
def one_aisle(visit: Visit, name: str, aisle: str) -> Json:
    chosen = _department(name)
    title = found({slug(each): each for each in chosen.aisles}.get(aisle))
    shelf = _shelf(visit, title, [p for p in catalog(visit.world).values() if p.aisle == title])
    return shelf | {"trail": [(chosen.name, chosen.url)], "aisles": _aisles(visit.world, chosen)}


@pages.screen("/products/{sku}", "product")
def one_product(visit: Visit, sku: str) -> Json:
    world, product = visit.world, found(catalog(visit.world).get(sku))
    world.emit("viewed", product=product.family)
    section, facts = product.department, product.nutrition
    nearby = [p for p in catalog(world).values() if p.aisle == product.aisle]
    others = in_order(p for p in nearby if p.family != product.family)
    others.sort(key=lambda other: other.goods != product.goods)
    return {
        "title": product.title,
        "trail": [(section.name, section.url), (product.aisle, section.url_of(product.aisle))],
        "sku": sku,
        "brand": product.maker.name,
        "taxable": product.taxable,
        "nutrition": facts and asdict(facts) | {"calories": facts.calories},
        "sizes": tiles(world, (p for p in nearby if p.family == product.family)),
        "related": tiles(world, others[:_ROW]),
        "lists": world.all("lists", user_id=visit.session.user_id),
    }


@pages.get("/api/suggestions")
def suggestions(visit: Visit) -> Response:
    products = catalog(visit.world).values()
    phrases = {text.lower() for p in products for text in (p.goods, p.name, p.maker.name)}
    typed = visit.query.get("q", "")
    return JSONResponse(completions(typed, sorted(phrases), _SUGGESTIONS))


def _department(name: str) -> Department:
    return found({slug(each.name): each for each in departments()}.get(name))


def _aisles(world: World, section: Department) -> list[tuple[str, str]]:
    stocked = {product.aisle for product in catalog(world).values()}
    links = [(aisle, section.url_of(aisle)) for aisle in section.aisles if aisle in stocked]
    return [("All", section.url), *links]


def _bought(world: World, user_id: int) -> list[Product]:
    """Most recent first."""
    since = str(world.today - timedelta(days=rules_of(world.variant).buy_again_days))
    every = Orders(world).of_member(user_id)
    orders = [o for o in every if o["status"] == "placed" and o["placed_on"] >= since]
    skus = dict.fromkeys(item["sku"] for order in orders for item in Orders(world).items_of(order))
    return [catalog(world)[sku] for sku in skus]


def _shelf(visit: Visit, title: str, stocked: Iterable[Product], words: str = "") -> Json:
    world, query, products = visit.world, visit.query, list(stocked)
    sort = query["sort"] if query.get("sort") in SORTS else "popular"
    listed, leading = shelves.arranged(narrowed(products, FACETS, query), sort, words)
    labels = {key: label for key, (label, _) in SORTS.items()}
    if words:
        labels["popular"] = "Best match"
    sheet = sheet_of(listed, query.get("page"), rules_of(world.variant).page_size)
    tallies = [(facet, counts(facet, products, FACETS, query)) for facet in FACETS]
    return {
        "title": title,
        "total": sheet.total,
        "products": tiles(world, sheet.things),
        "next": sheet.number + 1 if sheet.number < sheet.last else None,
        "sponsored": [product.sku for product in leading],
        "sort": sort,
        "sorts": list(labels.items()),
        "facets": [
            {"name": facet.name, "label": facet.label, "counts": list(tally.items())}
            for facet, tally in tallies
            if tally
        ],
    }
