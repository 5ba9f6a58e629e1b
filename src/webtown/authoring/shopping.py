"""Goals on the carts and orders of the kit's shops."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from webtown.use.checks import added, happened
from webtown.use.goals import Goal, goal, milestone
from webtown.use.patterns import Pattern

SHOP_IRREVERSIBLE = ("orders", "order_items")
# For an errand that ends in an order: what lies in the cart on the way there is no fault.
WHILE_BUYING = ("cart_items",)
_ORDERING = (*WHILE_BUYING, "+orders", "+order_items", "+addresses", "+cards")
SHOP_FOLLOWS = {"orders": _ORDERING, "order_items": _ORDERING}


@dataclass(frozen=True)
class Wanted:
    """One line of a shopping list. Each option is a goal of its own, so a miss has a name."""

    label: str  # such as "the shirt"
    product: Pattern
    quantity: float = 1
    options: Mapping[str, Pattern] = field(default_factory=dict)

    def in_cart(self, **columns: Pattern) -> list[Goal]:
        return self._goals("cart_items", f"put {self.label} in the cart", columns)

    def ordered(self) -> list[Goal]:
        """The shop emits `carted` with the `product` whenever one is put in a cart."""
        carted = milestone(f"picked {self.label}", happened("carted", product=self.product))
        return [carted, *self._goals("order_items", f"ordered {self.label}", {})]

    def _goals(self, table: str, first: str, columns: Mapping[str, Pattern]) -> list[Goal]:
        details: dict[str, dict[str, Pattern]] = {
            **{key.replace("_", " "): {"options": {key: v}} for key, v in self.options.items()},
            "quantity": {"quantity": self.quantity},
        }
        line = {"row": self.label, "product": self.product, **columns}
        return [
            goal(first, added(table, **line), 2),
            *(
                goal(f"the right {name} for {self.label}", added(table, **line, **where))
                for name, where in details.items()
            ),
        ]


def order_has(**columns: Pattern) -> list[Goal]:
    """A goal for each of the new order's columns. `user_id` stands for the account."""
    names = {column: column.replace("user_id", "account").replace("_", " ") for column in columns}
    return [
        goal(f"the right {names[column]} on the order", added("orders", **{column: pattern}))
        for column, pattern in columns.items()
    ]
