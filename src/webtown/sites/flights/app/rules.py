"""The business rules of a variant. Money is in cents."""

from dataclasses import dataclass

from webtown.kit import Bags, Variant, per_variant


@dataclass(frozen=True)
class Fare:
    """Each amount is for one traveler with a seat; `extra` is also for each leg."""

    name: str
    extra: int
    bags: Bags
    seat_fee: int
    change_fee: int | None  # None if it cannot be changed
    cancel_fee: int | None  # None if nothing is refunded


@dataclass(frozen=True)
class Rules:
    fares: dict[str, Fare]
    weekday_extra: tuple[int, ...]  # Monday first
    child_percent: int
    infant_percent: int
    guest_fee: int
    bag_fee: int  # for each leg
    legroom_fee: int
    insurance_percent: int
    promo_code: str
    promo_percent: int
    promo_minimum: int
    sponsor: str
    page_size: int
    checkout_minutes: int  # from the choice of a fare
    check_in_days: int  # before a leg's day
    alert_days: int  # before its flight's day, an alert ends
    max_travelers: int = 9
    max_legs: int = 4
    max_bags: int = 3
    max_alerts: int = 5
    horizon_days: int = 330


@per_variant
def rules_of(variant: Variant) -> Rules:
    def usd(name: str, public: int, *others: int) -> int:
        return 100 * variant.choose(name, public, *others)

    peak, dip = usd("peak", 30, 24, 38), usd("dip", 15, 12, 19)
    promo_percent = variant.choose("promo percent", 10, 5, 15)
    return Rules(
        fares={
            "basic": Fare("Basic", 0, Bags.PERSONAL_ITEM, usd("seat", 14, 11, 17), None, None),
            "standard": Fare(
                "Standard",
                extra=usd("standard", 40, 35, 45),
                bags=Bags.CARRY_ON,
                seat_fee=0,
                change_fee=usd("change", 75, 60, 90),
                cancel_fee=usd("cancel", 99, 80, 120),
            ),
            "flex": Fare("Flex", usd("flex", 110, 95, 130), Bags.CHECKED, 0, 0, 0),
        },
        weekday_extra=(0, -dip, -dip, 0, peak, 0, peak),
        child_percent=variant.choose("child", 75, 70, 80),
        infant_percent=variant.choose("infant", 10, 15, 20),
        guest_fee=usd("guest fee", 9, 7, 12),
        bag_fee=usd("bag", 35, 30, 40),
        legroom_fee=usd("legroom", 39, 29, 49),
        insurance_percent=variant.choose("insurance", 6, 5, 8),
        promo_code=f"{variant.choose('promo', 'TAKEOFF', 'ALOFT', 'WINDOW')}{promo_percent}",
        promo_percent=promo_percent,
        promo_minimum=usd("promo minimum", 400, 300, 500),
        sponsor=variant.choose("sponsor", "RF", "BC", "PS", "TW"),
        page_size=variant.choose("page size", 8, 6, 7),
        checkout_minutes=variant.choose("checkout minutes", 30, 20, 45),
        check_in_days=variant.choose("check-in days", 2, 1, 3),
        alert_days=variant.choose("alert days", 3, 2, 4),
    )
