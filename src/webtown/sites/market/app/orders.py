"""An order from the day that it is placed: where it is, and what can still be done with it."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Line, Orders, Row, World, address_in, share
from webtown.sites.market.app.catalog import WORDS
from webtown.sites.market.app.picks import Pick, pick_in
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import RETURN_REASONS, rules_of

STAGES = PREPARING, SHIPPED, DELIVERED = "Preparing", "Shipped", "Delivered"
CANCELED = "Canceled"


@dataclass(frozen=True)
class Order:
    world: World
    row: Row

    @property
    def url(self) -> str:
        return f"/orders/{self.row['number']}"

    def day(self, column: str) -> date:
        return date.fromisoformat(self.row[column])

    @property
    def stage(self) -> str:
        if self.row["status"] == "canceled":
            return CANCELED
        if self.world.today >= self.day("due"):
            return DELIVERED
        return SHIPPED if self.world.today >= self.day("ships_on") else PREPARING

    @property
    def items(self) -> list[tuple[Row, Pick]]:
        return [(item, pick_in(self.world, item)) for item in Orders(self.world).items_of(self.row)]

    @property
    def carrier(self) -> str:
        """Each speed has its own."""
        speeds = list(rules_of(self.world.variant).speeds)
        return str(WORDS["carriers"][speeds.index(self.row["method"])])

    @property
    def last_day_to_return(self) -> date:
        return self.day("due") + timedelta(days=rules_of(self.world.variant).return_days)

    def return_of(self, item: Row) -> Row | None:
        return self.world.find("returns", item_id=item["id"])

    def can_return(self, item: Row) -> bool:
        in_time = self.stage == DELIVERED and self.world.today <= self.last_day_to_return
        return in_time and not self.return_of(item)

    def refund_for(self, item: Row, reason: str = "", method: str = "drop-off") -> int:
        """Its part of what was paid for the items, with coupon and tax, less any collection fee."""
        charges = self.row["charges"]
        paid = sum(charges.get(label, 0) for label in ("Items", "Coupon", "Tax"))
        pays_fee = method == "pickup" and not RETURN_REASONS[reason]
        fee = rules_of(self.world.variant).pickup_fee if pays_fee else 0
        return max(0, share(paid, item["amount"], charges["Items"]) - fee)

    def send_to(self, address: Mapping[str, str]) -> None:
        """Tax and the day of delivery follow the address."""
        row, variant = self.row, self.world.variant
        moved = Purchase(
            variant,
            self.day("placed_on"),
            [(pick, item["quantity"]) for item, pick in self.items],
            address,
            speed=row["method"],
            coupon=rules_of(variant).coupons.get(row["coupon"]),
            gift_wrap=row["gift_wrap"],
        )
        Orders(self.world).change(row, moved.charges, address=label_of(address), due=moved.due)


def label_of(address: Mapping[str, str]) -> dict[str, str]:
    """An order keeps its own copy, which editing the address book does not touch."""
    return address_in(address) | {"kind": address["kind"], "company": address["company"]}


def buy(world: World, purchase: Purchase, **columns: object) -> Order:
    """Raises `SoldOutError` if something is short."""
    assert purchase.address is not None
    dice = world.dice("order number")
    number = world.unused(
        "orders", "number", lambda: f"{dice.between(100, 999)}-{dice.between(1_000_000, 9_999_999)}"
    )
    row = Orders(world).place(
        number,
        [Line(pick.item, quantity) for pick, quantity in purchase.picks],
        [pick.claim(world, quantity) for pick, quantity in purchase.picks],
        purchase.charges,
        method=purchase.speed,
        address=label_of(purchase.address),
        ships_on=purchase.ships_on,
        due=purchase.due,
        coupon=purchase.coupon.code if purchase.coupon else "",
        gift_wrap=purchase.gift_wrap,
        **columns,
    )
    return Order(world, row)
