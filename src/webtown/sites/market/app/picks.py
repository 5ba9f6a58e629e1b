"""One product in one color and size from one seller, and how many of it are left."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from webtown.kit import Claim, Item, Stock, World, slug
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import Color, Offer, Product


@dataclass(frozen=True)
class Pick:
    product: Product
    color: Color
    size: str  # empty for a product that has none, or while none is chosen
    offer: Offer

    @property
    def complete(self) -> bool:
        return bool(self.size or not self.product.kind.sizes)

    @property
    def options(self) -> dict[str, str]:
        chosen = {"color": self.color.name, "size": self.size, "seller": self.offer.seller.name}
        return {name: value for name, value in chosen.items() if value}

    @property
    def sku(self) -> str:
        return "/".join([self.product.id, *map(slug, self.options.values())])

    @property
    def item(self) -> Item:
        return Item(self.sku, self.product.id, self.product.title, self.offer.price, self.options)

    def url(self, page: str = "", **changes: str) -> str:
        chosen = {"color": self.color.name, "size": self.size} | changes
        return f"{self.product.url}{page}?{urlencode({k: v for k, v in chosen.items() if v})}"

    def claim(self, world: World, count: int = 1) -> Claim:
        """Every seller starts with as many, so that the product's page tells the whole story."""
        supply = catalog_of(world).supply(self.product, self.color, self.size)
        return Claim(self.sku, supply, count)

    def left(self, world: World) -> int:
        return Stock(world).left(self.sku, self.claim(world).supply)


def nearest_pick(product: Product, options: Mapping[str, str]) -> Pick:
    """An option that the product does not have is left at its default."""
    colors = (color for color in product.colors if color.name == options.get("color"))
    offers = (offer for offer in product.offers if offer.seller.name == options.get("seller"))
    size = options.get("size", "")
    return Pick(
        product,
        next(colors, product.colors[0]),
        size if size in product.kind.sizes else "",
        next(offers, product.offers[0]),
    )


def pick_in(world: World, row: Mapping[str, Any]) -> Pick:
    """A row of `cart_items` or `order_items`."""
    return nearest_pick(catalog_of(world).products[row["product"]], row["options"])


def picks_of(product: Product) -> Iterator[Pick]:
    """Every color and size of the featured offer."""
    for color in product.colors:
        for size in product.kind.sizes or ("",):
            yield Pick(product, color, size, product.offers[0])
