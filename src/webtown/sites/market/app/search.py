"""Find, filter and sort products."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from starlette.datastructures import QueryParams

from webtown.kit import Facet, found_by, parse_cents, terms
from webtown.sites.market.app.goods import WORDS, Catalog, Color, Product

_SPONSORED = 2
_FILLERS = r"\b(a|an|and|for|in|of|pair|the|with)\b"
BEST_MATCH = "match"
_RATINGS = ("4.5", "4", "3.5")

SORTS: dict[str, tuple[str, Callable[[Product], Any]]] = {
    "popular": ("Best sellers", lambda product: -product.bought),
    "price-up": ("Price: low to high", lambda product: product.price),
    "price-down": ("Price: high to low", lambda product: -product.price),
    "rating": ("Customer rating", lambda product: -product.rating),
    "discount": ("Biggest discount", lambda product: -product.percent_off),
}
FACETS: list[Facet[Product]] = [
    Facet("category", "Category", lambda product: [product.kind.name]),
    Facet(
        "rating",
        "Customer rating",
        lambda product: [least for least in _RATINGS if product.rating >= float(least)],
        _RATINGS,
    ),
    Facet("brand", "Brand", lambda product: [product.brand]),
    Facet("color", "Color", lambda product: {color.family for color in product.colors}),
    Facet(
        "size",
        "Size",
        lambda product: product.kind.sizes,
        [size for sizes in WORDS["sizes"].values() for size in sizes],
    ),
    Facet("material", "Material", lambda product: [product.material]),
    Facet("offer", "Offers", lambda product: ["On sale"] if product.list_price else []),
]


def words_of(query: QueryParams) -> str:
    return re.sub(_FILLERS, "", query.get("q", "").lower()).replace("grey", "gray").strip()


def sorts_for(query: QueryParams) -> dict[str, str]:
    """Each one's name, with the default first."""
    names = {key: name for key, (name, _) in SORTS.items()}
    return {BEST_MATCH: "Best match", **names} if words_of(query) else names


def sort_of(query: QueryParams) -> str:
    sorts = sorts_for(query)
    return query["sort"] if query.get("sort") in sorts else next(iter(sorts))


def ranked(products: Iterable[Product], query: QueryParams) -> list[Product]:
    """The best match is the thing asked for, and then what goes by that name too."""
    if (sort := sort_of(query)) != BEST_MATCH:
        return in_order(products, sort)
    asked = terms(words_of(query)[:200])

    def distance(product: Product) -> int:
        if asked & terms(product.kind.name.split()[-1]):
            return 0
        return 1 if asked & terms(product.kind.keywords) else 2

    return sorted(in_order(products), key=distance)


def matching(catalog: Catalog, query: QueryParams) -> list[Product]:
    """By the words, the department and the range of prices; the facets come after."""
    low, high = parse_cents(query.get("min")), parse_cents(query.get("max"))
    return [
        product
        for product in found_by(words_of(query), catalog.products.values(), lambda p: p.text)
        if query.get("department", "") in ("", product.kind.department)
        and (low is None or product.price >= low)
        and (high is None or product.price <= high)
    ]


def in_order(products: Iterable[Product], sort: str = "popular") -> list[Product]:
    """Ties go by the title."""
    _, key = SORTS.get(sort, SORTS["popular"])
    return sorted(products, key=lambda product: (key(product), product.title))


def sponsored_beside(catalog: Catalog, found: list[Product]) -> list[Product]:
    """From the categories of the results, whatever the filters say."""
    kinds = dict.fromkeys(product.kind.name for product in found)
    paying = (each for kind in kinds for each in catalog.kinds[kind] if each.sponsored)
    return in_order(paying, "price-down")[:_SPONSORED]


def color_to_show(product: Product, query: QueryParams) -> Color:
    """The one that was searched or filtered for, if it has one."""
    wanted = terms(" ".join([words_of(query)[:200], *query.getlist("color")]))
    named = [color for color in product.colors if terms(color.name) <= wanted]
    alike = [color for color in product.colors if terms(color.family) <= wanted]
    return (*named, *alike, *product.colors)[0]
