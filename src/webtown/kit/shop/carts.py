"""A member's cart, or a guest's, which lasts as long as the session."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal

from starlette.exceptions import HTTPException

from webtown.kit.domains.money import share
from webtown.kit.web.visit import Visit
from webtown.kit.world.world import Row


@dataclass(frozen=True)
class Item:
    """Exactly one thing that can be bought, as `cart_items` and `order_items` record it."""

    sku: str
    product: str
    name: str
    price: int
    options: Mapping[str, object] = field(default_factory=dict)

    def columns(self) -> Row:
        names = {"sku": self.sku, "product": self.product, "name": self.name}
        return names | {"options": dict(self.options)}


@dataclass(frozen=True)
class Line:
    item: Item
    quantity: float = 1  # a fraction only for goods by weight

    @property
    def amount(self) -> int:
        return share(self.item.price, *Decimal(str(self.quantity)).as_integer_ratio())


class Cart:
    """It has one row for each SKU. The site checks its limits before it adds.

    `part` keeps to the rows with these values in the site's own columns, such as `saved=True`.
    """

    def __init__(self, visit: Visit, **part: object) -> None:
        self._world, session = visit.world, visit.session
        is_guest = session.user_id is None
        # The token changes at sign-in, so a guest's cart has a name that the session keeps.
        guest = session.data.setdefault("guest", session.csrf_token[:12]) if is_guest else None
        self._owner = {"user_id": session.user_id, "guest": guest, **part}

    def rows(self, **where: object) -> list[Row]:
        return self._world.all("cart_items", **self._owner, **where)

    def row(self, row_id: int) -> Row:
        """Not found, unless it is in this cart."""
        for row in self.rows(id=row_id):
            return row
        raise HTTPException(404)

    def quantity_of(self, sku: str) -> float:
        return sum(row["quantity"] for row in self.rows(sku=sku))

    def add(self, item: Item, quantity: float = 1, **columns: object) -> None:
        self.put(item, self.quantity_of(item.sku) + quantity, **columns)

    def put(self, item: Item, quantity: float, **columns: object) -> None:
        """Have so many of it; 0 removes it. `columns` are those that the site added."""
        row = next(iter(self.rows(sku=item.sku)), None)
        values = {**item.columns(), "quantity": quantity, **columns}
        if row and quantity:
            self._world.update("cart_items", row["id"], **values)
        elif row:
            self._world.delete("cart_items", row["id"])
        elif quantity:
            self._world.insert("cart_items", **self._owner, **values)

    def clear(self, **where: object) -> None:
        for row in self.rows(**where):
            self._world.delete("cart_items", row["id"])


def adopt_guest_cart(visit: Visit, parts_by: Sequence[str] = ()) -> None:
    """At sign-in. Where both have an item in one part, the guest's row replaces the member's."""
    world, cart = visit.world, Cart(visit)
    for row in world.all("cart_items", user_id=None, guest=visit.session.data.pop("guest", "")):
        cart.clear(**{column: row[column] for column in ("sku", *parts_by)})
        world.update("cart_items", row["id"], user_id=visit.session.user_id, guest=None)
