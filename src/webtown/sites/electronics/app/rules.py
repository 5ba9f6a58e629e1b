"""The numbers that a variant does business by, and the prices that follow from them."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Variant, per_variant

SPEEDS = {"standard": "Standard delivery", "express": "Express delivery"}
PICKUPS = {"in-store": "In-store pickup", "curbside": "Curbside pickup"}
METHODS = SPEEDS | PICKUPS
PACKING_DAYS = {"standard": 2, "express": 1}  # from the order until it ships
CONDITIONS = ("Excellent", "Good", "Fair")  # of an open-box unit, best first


@dataclass(frozen=True)
class Rules:
    fees: dict[str, int]  # by speed of delivery
    days: dict[str, int]  # likewise
    free_delivery_from: int
    large_item_fee: int
    hold_days: int
    return_days: int
    restock_days: int
    max_quantity: int
    max_compared: int
    max_instructions: int
    plan_percents: dict[int, int]  # by years
    plans_from: int
    open_box_percents: dict[str, int]  # by condition
    bundle_percent: int
    nearby_miles: int
    page_size: int

    def plans_for(self, price: int) -> dict[int, int]:
        """Each plan's price by its years: a share of the item's, up to the next dollar less 1¢."""
        percents = self.plan_percents if price >= self.plans_from else {}
        return {years: -(-price * each // 10_000) * 100 - 1 for years, each in percents.items()}

    def delivery_fee(self, speed: str, goods: int) -> int:
        is_free = speed == "standard" and goods >= self.free_delivery_from
        return 0 if is_free else self.fees[speed]

    def due(self, method: str, ordered: date) -> date:
        """A pickup is ready on the day of the order."""
        return ordered + timedelta(days=self.days.get(method, 0))

    def ships_on(self, speed: str, ordered: date) -> date:
        return ordered + timedelta(days=PACKING_DAYS[speed])

    def held_until(self, ready: date) -> date:
        return ready + timedelta(days=self.hold_days)

    def returnable_until(self, received: date) -> date:
        return received + timedelta(days=self.return_days)

    def restocked_on(self, delivered: date) -> date:
        return delivered + timedelta(days=self.restock_days)


@per_variant
def rules_of(variant: Variant) -> Rules:
    choose = variant.choose
    open_box_percents = choose("open box", (10, 16, 25), (8, 14, 22), (12, 18, 30))
    return Rules(
        fees={
            "standard": choose("standard fee", 599, 499, 749),
            "express": choose("express fee", 1499, 1299, 1999),
        },
        days={
            "standard": choose("standard days", 5, 4, 6),
            "express": choose("express days", 2, 1),
        },
        free_delivery_from=choose("free delivery", 9900, 7500, 12_500),
        large_item_fee=choose("large item fee", 3999, 2999, 4999),
        hold_days=choose("hold days", 5, 3, 7),
        return_days=choose("return days", 15, 21, 30),
        restock_days=choose("restock days", 7, 4, 10),
        max_quantity=choose("max quantity", 4, 3, 5),
        max_compared=choose("max compared", 4, 3),
        max_instructions=choose("max instructions", 120, 100, 150),
        plan_percents=choose(
            "plans", {2: 11, 3: 15, 5: 23}, {1: 7, 2: 12, 4: 20}, {2: 10, 3: 14, 4: 19}
        ),
        plans_from=choose("plans from", 7500, 6000, 9000),
        open_box_percents=dict(zip(CONDITIONS, open_box_percents, strict=True)),
        bundle_percent=choose("bundle percent", 10, 8, 12),
        nearby_miles=choose("nearby miles", 60, 75, 100),
        page_size=choose("page size", 15, 12, 18),
    )
