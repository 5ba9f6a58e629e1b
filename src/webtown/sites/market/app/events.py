"""The events that the marketplace emits, each with the keys of its data."""

from collections.abc import Iterable

from webtown.kit import EventTypes, World
from webtown.sites.market.app.goods import Product

EVENTS: EventTypes = {
    "search": {"q": str, "department": str, "sort": str, "filters": dict[str, list[str]]},
    "listed": {"category": str},
    "viewed": {"product": str},
    "stock": {"product": str, "color": str},  # a page said what is left in that color
    "carted": {"product": str},
    "order": {"number": str},
    "sign_in": {"email": str},
}


def log_listed(world: World, products: Iterable[Product]) -> None:
    for category in dict.fromkeys(product.kind.name for product in products):
        world.emit("listed", category=category)
