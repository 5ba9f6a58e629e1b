"""What a purchase costs and when it arrives."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Variant, dollars, sales_tax, share
from webtown.sites.market.app.goods import Seller
from webtown.sites.market.app.picks import Pick
from webtown.sites.market.app.rules import Coupon, Rules, rules_of

_SATURDAY = 5


@dataclass(frozen=True)
class Purchase:
    variant: Variant
    day: date
    picks: Sequence[tuple[Pick, int]]  # each with its quantity
    address: Mapping[str, str] | None = None
    speed: str = "standard"
    coupon: Coupon | None = None
    gift_wrap: bool = False

    @property
    def rules(self) -> Rules:
        return rules_of(self.variant)

    @property
    def units(self) -> int:
        return sum(quantity for _, quantity in self.picks)

    @property
    def sellers(self) -> list[Seller]:
        return list(dict.fromkeys(pick.offer.seller for pick, _ in self.picks))

    @property
    def speeds(self) -> list[str]:
        """Overnight needs everything to be in the marketplace's own warehouse."""
        is_ours = all(seller.is_house for seller in self.sellers)
        return [speed for speed in self.rules.speeds if is_ours or speed != "overnight"]

    def subtotal(self, department: str = "") -> int:
        return sum(
            pick.offer.price * quantity
            for pick, quantity in self.picks
            if department in ("", pick.product.kind.department)
        )

    @property
    def short_of_free_shipping(self) -> int:
        """Only what the marketplace itself sells counts, and only that needs it."""
        ours = sum(pick.offer.price * n for pick, n in self.picks if pick.offer.seller.is_house)
        return max(0, self.rules.free_from - ours) if ours else 0

    @property
    def shipping(self) -> int:
        is_waived = self.speed == "standard" and not self.short_of_free_shipping
        fee = 0 if is_waived else self.rules.speeds[self.speed].fee
        return fee + sum(seller.shipping for seller in self.sellers)

    @property
    def discount(self) -> int:
        if not self.coupon:
            return 0
        return self.coupon.cents + share(self.subtotal(self.coupon.department), self.coupon.percent)

    @property
    def charges(self) -> dict[str, int]:
        wrap = self.rules.wrap_fee * self.units if self.gift_wrap else 0
        extras = {"Gift wrap": wrap, "Coupon": -self.discount}
        taxed = self.subtotal() + sum(extras.values())
        return {
            "Items": self.subtotal(),
            "Shipping": self.shipping,
            **{label: cents for label, cents in extras.items() if cents},
            "Tax": sales_tax(self.variant, self.address["state"], taxed) if self.address else 0,
        }

    @property
    def total(self) -> int:
        return sum(self.charges.values())

    @property
    def ships_on(self) -> date:
        return self.day + timedelta(days=1 + self._handling_days)

    @property
    def due(self) -> date:
        """Businesses are closed at the weekend, and get it on Monday."""
        day = self.day + timedelta(days=self._handling_days + self.rules.speeds[self.speed].days)
        if self.address and self.address["kind"] == "business" and day.weekday() >= _SATURDAY:
            return day + timedelta(days=7 - day.weekday())
        return day

    def objection_to(self, coupon: Coupon) -> str:
        """Why it does not apply, if it does not."""
        if self.rules.last_day_of(coupon, self.day) < self.day:
            return "This coupon has expired."
        if self.subtotal(coupon.department) < coupon.minimum:
            where = f" in {coupon.department}" if coupon.department else ""
            return f"This coupon needs {dollars(coupon.minimum)} of items{where}."
        return ""

    @property
    def _handling_days(self) -> int:
        return max(seller.handling_days for seller in self.sellers)


def alone(variant: Variant, day: date, pick: Pick) -> Purchase:
    """One unit by standard delivery, which is what a page quotes."""
    return Purchase(variant, day, [(pick, 1)])
