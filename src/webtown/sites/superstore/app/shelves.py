"""Search, filter and sort products."""

from collections.abc import Callable, Iterable

from webtown.kit import Facet, found_by
from webtown.sites.superstore.app.catalog import DIETS, Product

SPONSORED_PLACES = 2
_BANDS = {"Under $3": 300, "$3 to $5.99": 600, "$6 to $9.99": 1000, "$10 and up": 10**9}
_STARS = {"4.5 stars and up": 45, "4 stars and up": 40}

SORTS: dict[str, tuple[str, Callable[[Product], int]]] = {
    "popular": ("Most popular", lambda p: -p.ratings),
    "price": ("Lowest price", lambda p: p.price),
    "price-desc": ("Highest price", lambda p: -p.price),
    "unit": ("Lowest unit price", lambda p: p.unit_price),
    "rating": ("Top rated", lambda p: -p.stars),
    "name": ("Name, A to Z", lambda p: 0),  # ties go by the title
}


def offers_on(product: Product) -> list[str]:
    has = {"On sale": product.was, "Multi-buy": product.multi_buy}
    return [offer for offer in has if has[offer]]


def _band(product: Product) -> list[str]:
    return [next(band for band, below in _BANDS.items() if product.price < below)]


def _ratings(product: Product) -> list[str]:
    return [label for label, least in _STARS.items() if product.stars >= least]


FACETS: tuple[Facet[Product], ...] = (
    Facet("diet", "Dietary", lambda p: p.diets, DIETS, needs_all=True),
    Facet("brand", "Brand", lambda p: [p.maker.name]),
    Facet("offer", "Offers", offers_on, ("On sale", "Multi-buy")),
    Facet("price", "Price", _band, tuple(_BANDS)),
    Facet("stars", "Rating", _ratings, tuple(_STARS)),
)


def matching(words: str, products: Iterable[Product]) -> list[Product]:
    return found_by(words, products, lambda p: f"{p.title} {p.aisle} {p.department.name}")


def in_order(products: Iterable[Product], sort: str = "popular") -> list[Product]:
    return sorted(products, key=lambda p: (SORTS[sort][1](p), p.title.casefold()))


def promoted(listed: list[Product], sort: str) -> list[Product]:
    """Those that have paid to lead this list."""
    return [p for p in listed if p.sponsored][:SPONSORED_PLACES] if sort == "popular" else []
