"""An order from the day that it is placed: where it is, and what can still be done with it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, timedelta

from webtown.kit import Dice, Line, Orders, Row, World, address_in, share
from webtown.sites.market.app.goods import WORDS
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

    @property
    def purchase(self) -> Purchase:
        row, variant = self.row, self.world.variant
        return Purchase(
            variant,
            self.day("placed_on"),
            [(pick, item["quantity"]) for item, pick in self.items],
            row["address"],
            speed=row["method"],
            coupon=rules_of(variant).coupons.get(row["coupon"]),
            gift_wrap=row["gift_wrap"],
        )

    def returns_of(self, item: Row) -> list[tuple[Row, date]]:
        """Each with the day of its refund."""
        rows = self.world.all("returns", item_id=item["id"])
        return [(row, date.fromisoformat(row["refunded_on"])) for row in rows]

    def kept(self, item: Row) -> int:
        """The units that have not been sent back."""
        return int(item["quantity"] - sum(row["quantity"] for row, _ in self.returns_of(item)))

    def can_return(self, item: Row) -> bool:
        in_time = self.stage == DELIVERED and self.world.today <= self.last_day_to_return
        return in_time and self.kept(item) > 0

    def refund_for(
        self, item: Row, reason: str = "", method: str = "drop-off", units: int = 1
    ) -> int:
        """What was paid for so many, after their coupon and with their tax, less any fee."""
        charges, rules = self.row["charges"], rules_of(self.world.variant)
        paid = share(item["amount"], units, item["quantity"])
        coupon = rules.coupons.get(self.row["coupon"])
        counted = [
            row
            for row, pick in self.items
            if coupon and coupon.department in ("", pick.product.kind.department)
        ]
        if item in counted:
            paid -= share(-charges["Coupon"], paid, sum(row["amount"] for row in counted))
        taxed = sum(charges.get(label, 0) for label in ("Items", "Gift wrap", "Coupon"))
        pays_fee = method == "pickup" and not RETURN_REASONS[reason]
        fee = rules.pickup_fee if pays_fee else 0
        return max(0, paid + share(charges["Tax"], paid, taxed) - fee)

    def send_to(self, address: Mapping[str, str]) -> None:
        """Tax and the day of delivery follow the address."""
        moved, label = replace(self.purchase, address=address), label_of(address)
        Orders(self.world).change(self.row, moved.charges, address=label, due=moved.due)


def label_of(address: Mapping[str, str]) -> dict[str, str]:
    """An order keeps its own copy, which editing the address book does not touch."""
    return address_in(address) | {"kind": address["kind"], "company": address["company"]}


def draw_number(dice: Dice) -> str:
    return f"{dice.between(100, 999)}-{dice.between(1_000_000, 9_999_999)}"


def buy(world: World, purchase: Purchase, number: str = "", /, **columns: object) -> Order:
    """Raises `SoldOutError` if something is short."""
    assert purchase.address is not None
    dice = world.dice("order number")
    number = number or world.unused("orders", "number", lambda: draw_number(dice))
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
