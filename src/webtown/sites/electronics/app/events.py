"""The events that the pages emit, each with the keys of its data."""

from collections.abc import Iterable

from webtown.kit import EventTypes, Row, World
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.stores import Store

EVENTS: EventTypes = {
    "search": {"query": str, "category": str, "filters": dict[str, list[str]]},
    "shown": {"products": list[str], "categories": list[str]},
    "stock": {"products": list[str], "stores": list[str]},  # a page said how many each store has
    "compared": {"products": list[str]},
    "carted": {"product": str},
    "store_opened": {"store": str},
    "store_chosen": {"store": str},
    "orders_shown": {"numbers": list[str]},
    "sign_in": {"email": str},
}


def log_shown(world: World, products: Iterable[Product]) -> None:
    kinds = {product.sku: product.category.slug for product in products}
    world.emit("shown", products=list(kinds), categories=sorted(set(kinds.values())))


def log_stock(world: World, products: Iterable[Product], stores: Iterable[Store]) -> None:
    skus = [product.sku for product in products]
    world.emit("stock", products=skus, stores=[store.slug for store in stores])


def log_orders_shown(world: World, orders: Iterable[Row]) -> None:
    world.emit("orders_shown", numbers=[order["number"] for order in orders])
