"""The numbers in a variant's business rules. Money is in cents."""

from dataclasses import dataclass

from webtown.kit import Variant, per_variant

METHODS = ("pickup", "delivery")


@dataclass(frozen=True)
class Rules:
    minimums: dict[str, int]  # by method
    fees: dict[str, int]  # by method; the membership waives them
    evening_fee: int  # on deliveries, with or without the membership
    evening_from: int  # the hour
    days_ahead: int
    most_units: int
    most_pounds: int
    dues: dict[str, int]  # of the membership, by term
    longest_instructions: int
    page_size: int
    restock_days: int  # from an order's day until what it took is back on the shelf
    reminder_days: int  # before a membership renews
    buy_again_days: int  # for how long an order's items are offered again


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        minimums={
            "pickup": variant.choose("pickup minimum", 1000, 1200, 1500),
            "delivery": variant.choose("delivery minimum", 3000, 2500, 3500),
        },
        fees={
            "pickup": variant.choose("pickup fee", 199, 149, 295),
            "delivery": variant.choose("delivery fee", 795, 695, 995),
        },
        evening_fee=variant.choose("evening fee", 200, 150, 300),
        evening_from=variant.choose("evening from", 16, 18),
        days_ahead=variant.choose("days ahead", 7, 6),
        most_units=variant.choose("most units", 12, 10, 15),
        most_pounds=variant.choose("most pounds", 10, 8, 12),
        dues={
            "monthly": variant.choose("monthly dues", 995, 895, 1195),
            "yearly": variant.choose("yearly dues", 7900, 6900, 8900),
        },
        longest_instructions=variant.choose("longest instructions", 160, 140, 200),
        page_size=variant.choose("page size", 20, 24),
        restock_days=variant.choose("restock days", 3, 2, 5),
        reminder_days=variant.choose("reminder days", 5, 3, 7),
        buy_again_days=variant.choose("buy again days", 60, 45, 90),
    )
