"""What must hold of any of the kit's shops, whatever a walk has done."""

from collections.abc import Iterator

from webtown.kit.world.world import World


def _orders_add_up(start: World, now: World) -> Iterator[str]:
    for order in now.all("orders"):
        if not 0 <= order["total"] == sum(order["charges"].values()):
            yield f"order {order['number']} costs {order['total']}, for {order['charges']}"
        if not now.find("order_items", order_id=order["id"]):
            yield f"order {order['number']} has no items"


def _canceling_frees_stock(start: World, now: World) -> Iterator[str]:
    for order in now.all("orders", status="canceled"):
        if now.find("_claims", holder=order["number"]):
            yield f"order {order['number']} is canceled, and still holds stock"


SHOP_LAWS = (_orders_add_up, _canceling_frees_stock)
