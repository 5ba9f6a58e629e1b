"""The events that the marketplace emits, each with the keys of its data."""

from collections.abc import Iterable

from webtown.kit.world import World
from webtown.sites.market.app.catalog import Product

EVENTS = {
    "search": ("q", "department", "sort", "filters"),
    "listed": ("category",),
    "viewed": ("product",),
    "carted": ("product",),
    "order": ("number",),
    "sign_in": ("email",),
}


def log_listed(world: World, products: Iterable[Product]) -> None:
    for category in dict.fromkeys(product.kind.name for product in products):
        world.emit("listed", category=category)
