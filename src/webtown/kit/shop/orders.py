"""Place, find and cancel a shop's orders."""

from collections.abc import Iterable, Mapping

from starlette.exceptions import HTTPException

from webtown.kit.domains import stock
from webtown.kit.shop.carts import Line
from webtown.kit.web.visit import Visit
from webtown.kit.world.world import Row, World


def place_order(
    world: World,
    number: str,
    lines: Iterable[Line],
    claims: Iterable[stock.Claim],
    charges: Mapping[str, int],
    **columns: object,
) -> Row:
    """Raises `SoldOutError`, having written nothing, if a claim cannot be met."""
    stock.hold(world, number, claims)
    order_id = world.insert(
        "orders", number=number, placed_on=world.today, **priced(charges), **columns
    )
    for line in lines:
        sold = {"quantity": line.quantity, "amount": line.amount}
        world.insert("order_items", order_id=order_id, **line.item.columns(), **sold)
    return world.get("orders", order_id)


def priced(charges: Mapping[str, int]) -> Row:
    """The columns of an order that its charges decide."""
    return {"charges": dict(charges), "total": sum(charges.values())}


def cancel_order(world: World, order: Row) -> None:
    stock.release(world, order["number"])
    world.update("orders", order["id"], status="canceled")


def items_of(world: World, order: Row) -> list[Row]:
    return world.all("order_items", order_id=order["id"])


def orders_of(world: World, user_id: int) -> list[Row]:
    """Newest first."""
    sql = "SELECT * FROM orders WHERE user_id = ? ORDER BY placed_on DESC, id DESC"
    return world.rows(sql, user_id)


def own_order(visit: Visit, number: str) -> Row:
    """Someone else's order is not found, exactly as one that does not exist."""
    order, session = visit.world.find("orders", number=number), visit.session
    if order and order["user_id"] is None and session.has_unlocked(number):
        return order
    if order and order["user_id"] is not None and order["user_id"] == session.user_id:
        return order
    raise HTTPException(404)
