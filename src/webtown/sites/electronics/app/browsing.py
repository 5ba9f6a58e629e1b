"""The filters and orders of a list of products."""

from collections.abc import Callable, Iterable, Sequence

from starlette.datastructures import QueryParams

from webtown.kit import Facet, found_by, parse_cents
from webtown.sites.electronics.app.categories import Spec, settings
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.offers import OpenBox
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.rules import CONDITIONS

SORTS = {
    "popular": "Most popular",
    "price-low": "Price: low to high",
    "price-high": "Price: high to low",
    "rating": "Customer rating",
    "savings": "Biggest savings",
}
SEARCH_SORTS = {"match": "Best match", **SORTS}
_RATINGS = {"4.5 and up": 4.5, "4 and up": 4, "3 and up": 3}

OUTLET_FACETS: list[Facet[OpenBox]] = [
    Facet("condition", "Condition", lambda unit: [unit.condition], CONDITIONS),
    Facet("category", "Category", lambda unit: [unit.product.category.name]),
    Facet("store", "Store", lambda unit: [unit.store.name]),
]


def facets_for(floor: Floor, products: Sequence[Product]) -> list[Facet[Product]]:
    """Specifications can be filtered by once the products are all of one category."""

    def ways(product: Product) -> list[str]:
        places = {"Pickup today": floor.my_store, "Delivery": None}
        return [way for way, store in places.items() if floor.left(product, store)]

    def offers(product: Product) -> list[str]:
        has = {"On sale": product.saving, "Open-box": floor.open_boxes([product])}
        return [offer for offer in has if has[offer]]

    def ratings(product: Product) -> list[str]:
        rating = floor.rating(product)
        return [label for label, least in _RATINGS.items() if rating >= least]

    kinds = list(dict.fromkeys(product.category for product in products))
    by_category = Facet[Product]("category", "Category", lambda product: [product.category.name])
    return [
        Facet("get", "Get it by", ways, ["Pickup today"], needs_all=True),
        *(map(_facet_of, kinds[0].specs.values()) if len(kinds) == 1 else [by_category]),
        Facet("brand", "Brand", lambda product: [product.brand]),
        Facet("offer", "Offers", offers, needs_all=True),
        Facet("rating", "Customer rating", ratings, list(_RATINGS)),
        Facet("color", "Color", lambda product: [product.finish]),
    ]


def _facet_of(spec: Spec) -> Facet[Product]:
    return Facet(spec.key, spec.label, lambda product: [product.specs[spec.key]], spec.values)


def in_price_range(products: Sequence[Product], query: QueryParams) -> list[Product]:
    low, high = parse_cents(query.get("min")) or 0, parse_cents(query.get("max"))
    return [each for each in products if low <= each.price and (high is None or each.price <= high)]


def in_order(floor: Floor, products: Sequence[Product], sort: str) -> list[Product]:
    """Ties keep the order of their SKUs."""
    keys: dict[str, Callable[[Product], float]] = {
        "popular": lambda product: -sum(floor.tally(product)),
        "price-low": lambda product: product.price,
        "price-high": lambda product: -product.price,
        "rating": lambda product: -floor.rating(product),
        "savings": lambda product: -product.saving,
    }
    return sorted(products, key=keys[sort])


def with_sponsored_first(products: Sequence[Product]) -> list[Product]:
    lead = [product for product in products if product.sponsored][:1]
    return [*lead, *(product for product in products if product not in lead)]


def searched(words: str, products: Iterable[Product]) -> list[Product]:
    return found_by(words, products, lambda each: each.text, settings("words")["synonyms"])


def arranged(floor: Floor, products: Sequence[Product], sort: str, words: str) -> list[Product]:
    """As a list shows them. The best matches have the search's words in their very names."""
    if sort not in ("popular", "match"):
        return in_order(floor, products, sort)
    popular = with_sponsored_first(in_order(floor, products, "popular"))
    if sort == "popular":
        return popular
    named = set(found_by(words, popular, lambda each: each.name, settings("words")["synonyms"]))
    return sorted(popular, key=lambda product: product not in named)
