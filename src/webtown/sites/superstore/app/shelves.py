"""Search, filter and sort products."""

from collections.abc import Callable, Iterable

from webtown.kit import Facet, found_by, relevance
from webtown.sites.superstore.app.goods import DIETS, Product, synonyms

_SPONSORED_PLACES = 2
# A diet counts as one word, so that a search for "dairy" does not find all that has none.
_DIET_WORDS = {diet: diet.replace("-", "") for diet in DIETS if "-" in diet}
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
    return found_by(words, products, _searched_text, {**synonyms(), **_DIET_WORDS})


def _searched_text(product: Product) -> str:
    diets = " ".join(product.diets).replace("-", "")
    return f"{product.title} {product.aisle} {product.department.name} {diets}"


def in_order(products: Iterable[Product], sort: str = "popular") -> list[Product]:
    return sorted(products, key=lambda p: (SORTS[sort][1](p), p.title.casefold()))


def arranged(
    products: Iterable[Product], sort: str, words: str
) -> tuple[list[Product], list[Product]]:
    """A shelf in its order, and those that have paid to lead it, which must fit as well as any."""
    listed = in_order(products, sort)
    if sort != "popular":
        return listed, []
    fit = {p.sku: relevance(words, p.title, synonyms()) if words else 0 for p in listed}
    best = min(fit.values(), default=0)
    leading = [p for p in listed if p.sponsored and fit[p.sku] == best][:_SPONSORED_PLACES]
    return sorted(listed, key=lambda p: (fit[p.sku], not (p.sponsored and p in leading))), leading
