"""The marketplace's business rules in a variant. Money is in cents."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Variant, per_variant

DROP_OFFS = ("Front door", "Back porch", "Garage", "Mailroom", "Reception desk", "With a neighbor")
RETURN_METHODS = {"drop-off": "Drop it off at a parcel shop", "pickup": "Have it collected"}
# Each with whether the seller is at fault, and so pays for collection.
RETURN_REASONS = {
    "No longer needed": False,
    "Does not fit": False,
    "Found a better price": False,
    "Arrived damaged": True,
    "Wrong item was sent": True,
}


@dataclass(frozen=True)
class Speed:
    name: str
    days: int
    fee: int


@dataclass(frozen=True)
class Coupon:
    code: str
    percent: int
    cents: int
    department: str  # empty for all
    minimum: int  # to spend in that department
    last_day: date  # of its first run


@dataclass(frozen=True)
class Rules:
    speeds: dict[str, Speed]
    free_from: int
    wrap_fee: int  # for each unit
    max_quantity: int
    return_days: int
    pickup_fee: int
    refund_days: int
    coupons: dict[str, Coupon]
    coupon_pause: int  # days between two runs
    coupon_run: int  # days, of each but the first
    page_size: int
    low_stock: int = 5
    max_lists: int = 5
    longest_note: int = 160
    longest_review: int = 1000

    def last_day_of(self, coupon: Coupon, today: date) -> date:
        """Of the run that is on, or else of the one that has ended last."""
        cycle = self.coupon_pause + self.coupon_run
        runs = max(0, ((today - coupon.last_day).days + self.coupon_run - 1) // cycle)
        return coupon.last_day + timedelta(days=runs * cycle)

    def back_on(self, coupon: Coupon, today: date) -> date:
        return self.last_day_of(coupon, today) + timedelta(days=self.coupon_pause + 1)


@per_variant
def rules_of(variant: Variant) -> Rules:
    choose = variant.choose
    small, large = choose("small coupon", 10, 8, 12), choose("large coupon", 20, 18, 25)
    flat, home = choose("flat coupon", 12, 10, 14), choose("home coupon", 15, 16, 22)
    coupons = [
        Coupon(f"HELLO{small}", small, 0, "", 2500, date(2026, 3, 31)),
        Coupon(f"TAKE{flat}", 0, 100 * flat, "", 7500, date(2026, 1, 31)),
        Coupon(f"LAYERS{large}", large, 0, "Clothing", 9000, date(2026, 1, 15)),
        Coupon(f"NEST{home}", home, 0, "Home & Kitchen", 4000, date(2026, 2, 28)),
        Coupon("HOLIDAY30", 30, 0, "", 0, date(2025, 12, 26)),
    ]
    return Rules(
        speeds={
            "standard": Speed("Standard", choose("days", 5, 6), choose("standard", 599, 499, 699)),
            "expedited": Speed("Expedited", 2, choose("expedited", 899, 799, 999)),
            "overnight": Speed("Overnight", 1, choose("overnight", 1599, 1399, 1799)),
        },
        free_from=choose("free from", 3500, 2900, 4500),
        wrap_fee=choose("wrap", 399, 349, 499),
        max_quantity=choose("max quantity", 10, 8, 12),
        return_days=choose("return days", 30, 21, 35),
        pickup_fee=choose("pickup fee", 650, 500, 800),
        coupons={coupon.code: coupon for coupon in coupons},
        refund_days=choose("refund days", 7, 5, 10),
        coupon_pause=choose("coupon pause", 45, 30, 60),
        coupon_run=choose("coupon run", 40, 28, 50),
        page_size=choose("results a page", 16, 12, 20),
    )
