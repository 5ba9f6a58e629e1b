"""Place, find and cancel a shop's orders."""

from collections.abc import Iterable, Mapping

from starlette.exceptions import HTTPException

from webtown.kit.domains.stock import Claim, Stock
from webtown.kit.shop.carts import Line
from webtown.kit.web.visit import Visit
from webtown.kit.world.world import Row, World


class Orders:
    def __init__(self, world: World) -> None:
        self._world = world

    def place(
        self,
        number: str,
        lines: Iterable[Line],
        claims: Iterable[Claim],
        charges: Mapping[str, int],
        **columns: object,
    ) -> Row:
        """Raises `SoldOutError`, having written nothing, if a claim cannot be met."""
        world = self._world
        Stock(world).hold(number, claims)
        order_id = world.insert(
            "orders", number=number, placed_on=world.today, **_priced(charges), **columns
        )
        for line in lines:
            sold = {"quantity": line.quantity, "amount": line.amount}
            world.insert("order_items", order_id=order_id, **line.item.columns(), **sold)
        return world.get("orders", order_id)

    def change(self, order: Row, charges: Mapping[str, int], **columns: object) -> None:
        """Give it other charges, and so another total."""
        self._world.update("orders", order["id"], **columns, **_priced(charges))

    def cancel(self, order: Row) -> None:
        Stock(self._world).release(order["number"])
        self._world.update("orders", order["id"], status="canceled")

    def due_today(self, column: str = "due") -> list[Row]:
        """For `each_day`: those that arrive today, or have today in another column."""
        return self._world.all("orders", status="placed", **{column: self._world.today})

    def items_of(self, order: Row) -> list[Row]:
        return self._world.all("order_items", order_id=order["id"])

    def of_member(self, user_id: int) -> list[Row]:
        """Newest first."""
        sql = "SELECT * FROM orders WHERE user_id = ? ORDER BY placed_on DESC, id DESC"
        return self._world.rows(sql, user_id)


def own_order(visit: Visit, number: str) -> Row:
    """Someone else's order is not found, exactly as one that does not exist."""
    order, session = visit.world.find("orders", number=number), visit.session
    if order and order["user_id"] is None and session.has_unlocked(number):
        return order
    if order and order["user_id"] is not None and order["user_id"] == session.user_id:
        return order
    raise HTTPException(404)


def _priced(charges: Mapping[str, int]) -> Row:
    return {"charges": dict(charges), "total": sum(charges.values())}
