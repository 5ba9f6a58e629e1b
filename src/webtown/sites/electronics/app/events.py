"""The events that the pages emit, each with the keys of its data."""

from collections.abc import Iterable

from webtown.kit.world import Row, World
from webtown.sites.electronics.app.products import Product

EVENTS = {
    "search": ("query", "category", "filters"),
    "shown": ("products", "categories"),
    "compared": ("products",),
    "carted": ("product",),
    "store_opened": ("store",),
    "store_chosen": ("store",),
    "orders_shown": ("numbers",),
    "sign_in": ("email",),
}


def log_shown(world: World, products: Iterable[Product]) -> None:
    kinds = {product.sku: product.category.slug for product in products}
    world.emit("shown", products=list(kinds), categories=sorted(set(kinds.values())))


def log_orders_shown(world: World, orders: Iterable[Row]) -> None:
    world.emit("orders_shown", numbers=[order["number"] for order in orders])
