"""All that is on sale when a world begins."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from webtown.kit import Size, Variant, per_variant
from webtown.sites.electronics.app.offers import Bundle, OpenBox, draw_bundles, draw_open_boxes
from webtown.sites.electronics.app.products import Product, draw_products
from webtown.sites.electronics.app.reviews import Review, draw_reviews

FEW = 3  # pages give the number left up to this
PLENTY = 200
WAREHOUSE = "warehouse"


@dataclass(frozen=True)
class Catalog:
    products: dict[str, Product]  # by SKU
    open_boxes: dict[str, list[OpenBox]]  # by the product's SKU
    bundles: dict[str, Bundle]  # by slug
    supply: Callable[[Product, str], int]  # at the store with this slug, or the warehouse
    reviews: Callable[[Product], list[Review]]


@per_variant
def drawn_catalog(variant: Variant, size: Size, times: int = 1) -> Catalog:
    products = draw_products(variant, size, times)
    return Catalog(
        products,
        draw_open_boxes(variant, size, products.values()),
        draw_bundles(variant, size, products.values(), times),
        partial(_draw_supply, variant),
        partial(draw_reviews, variant),
    )


def _draw_supply(variant: Variant, product: Product, place: str) -> int:
    roll = variant.dice("supply", f"{product.sku}@{place}").below(100)
    sold_out_below, scarce_below = (4, 10) if place == WAREHOUSE else (26, 46)
    if roll < sold_out_below:
        return 0
    return roll % FEW + 1 if roll < scarce_below else PLENTY
