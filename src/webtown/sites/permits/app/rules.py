"""The city's fees and limits, each a parameter of the variant. Money is in cents."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from webtown.kit import Row, Variant, per_variant, share

STATUSES = REVIEW, CORRECTIONS, ISSUED, EXPIRED, WITHDRAWN = (
    "Under Review",
    "Corrections Needed",
    "Issued",
    "Expired",
    "Withdrawn",
)
STAGES = ("Foundation", "Framing", "Final")
WINDOWS = ("Morning", "Afternoon")
TIMES = ("9:00 AM", "10:00 AM", "11:00 AM", "1:00 PM", "2:00 PM", "3:00 PM")
FILE_TYPES = ("pdf", "png", "jpg", "jpeg", "txt")
BOOKING_DAYS, LONGEST_LINE, LONGEST_NOTE, PAGE_SIZE = 10, 200, 300, 15


@dataclass(frozen=True)
class Rules:
    base: Mapping[str, int]  # by the kind of permit
    per_thousand: int  # of a building's valuation
    review_over: int  # dollars of valuation
    review_percent: int
    trade: int
    historic: int
    second_vehicle: int
    pass_book: int
    per_hundred_guests: int
    per_block: int
    alcohol: int
    per_employee: int
    food: int
    surcharge_percent: int
    home_employees: int
    renewal_days: int
    refund_percent: int
    inspections_a_window: int
    review_days: int  # these four count from the day of filing
    correction_days: int
    notice_days: int
    abatement_days: int


@per_variant
def rules_of(variant: Variant) -> Rules:
    choose = variant.choose
    return Rules(
        base={
            "building": choose("building fee", 8500, 7000, 11_000),
            "parking": choose("parking fee", 3600, 4400, 2800),
            "event": choose("event fee", 6000, 4500, 7500),
            "business": choose("business fee", 9500, 12_000, 8000),
        },
        per_thousand=choose("per thousand", 925, 1150, 780),
        review_over=choose("review over", 15_000, 10_000, 20_000),
        review_percent=choose("review percent", 65, 50, 40),
        trade=choose("trade fee", 4800, 5500, 3900),
        historic=choose("historic fee", 12_500, 9000, 15_000),
        second_vehicle=choose("second vehicle", 5400, 6600, 4800),
        pass_book=choose("pass book", 1200, 1000, 1600),
        per_hundred_guests=choose("per hundred", 2200, 1800, 3000),
        per_block=choose("per block", 7500, 6000, 9000),
        alcohol=choose("alcohol fee", 15_000, 12_000, 17_500),
        per_employee=choose("per employee", 1400, 1100, 1900),
        food=choose("food fee", 16_000, 13_500, 21_000),
        surcharge_percent=choose("surcharge", 4, 3, 5),
        home_employees=choose("home employees", 2, 3),
        renewal_days=choose("renewal days", 60, 45, 90),
        refund_percent=choose("refund percent", 80, 50, 75),
        inspections_a_window=choose("inspections a window", 2, 3),
        review_days=choose("review days", 10, 7, 14),
        correction_days=choose("correction days", 60, 45, 90),
        notice_days=choose("notice days", 7, 10, 14),
        abatement_days=choose("abatement days", 30, 45, 60),
    )


def fees(rules: Rules, kind: str, answers: Mapping[str, Any]) -> dict[str, int]:
    """Line by line, without those that come to nothing."""

    def if_yes(name: str, cents: int) -> int:
        return cents if answers.get(name) == "Yes" else 0

    lines = {"Filing fee": rules.base[kind]}
    if kind == "building":
        lines["Valuation fee"] = -(-answers["valuation"] // 1000) * rules.per_thousand
        if answers["valuation"] > rules.review_over:
            lines["Plan review"] = share(lines["Valuation fee"], rules.review_percent)
        lines["Trades"] = if_yes("electrical", rules.trade) + if_yes("plumbing", rules.trade)
        lines["Historic review"] = if_yes("historic", rules.historic)
    elif kind == "parking":
        lines["Second vehicle"] = if_yes("has_second", rules.second_vehicle)
        lines["Senior discount"] = -if_yes("senior", share(sum(lines.values()), 50))
        lines["Visitor passes"] = answers["passes"] * rules.pass_book
    elif kind == "event":
        lines["Attendance fee"] = -(-answers["guests"] // 100) * rules.per_hundred_guests
        lines["Street closure"] = answers.get("blocks", 0) * rules.per_block
        lines["Alcohol service"] = if_yes("alcohol", rules.alcohol)
    else:
        lines["Employee fee"] = answers["employees"] * rules.per_employee
        lines["Health inspection"] = rules.food if answers["sector"] == "Food service" else 0
    lines["Technology surcharge"] = share(sum(lines.values()), rules.surcharge_percent)
    return {label: cents for label, cents in lines.items() if cents}


def objection(rules: Rules, kind: str, zone: str, answers: Mapping[str, Any]) -> str:
    """What the zoning code has against it, as far as the answers go."""
    is_residential = zone.startswith("R")
    if kind == "parking" and not is_residential:
        return f"Parking permits are not issued in zone {zone}."
    if answers.get("at_home") == "No" and is_residential:
        return f"Only a business run from a residence is allowed in zone {zone}."
    if answers.get("at_home") == "Yes" and answers.get("employees", 0) > rules.home_employees:
        return f"A business run from a residence may have {rules.home_employees} employees."
    if answers.get("height", 0) > 6 and is_residential:
        return f"A fence may be 6 feet high in zone {zone}."
    return ""


def may_renew(rules: Rules, permit: Row, today: date) -> bool:
    if permit["status"] != ISSUED or permit["kind"] not in ("parking", "business"):
        return False
    return (date.fromisoformat(permit["expires"]) - today).days <= rules.renewal_days


def is_working_day(day: date) -> bool:
    return day.weekday() < 5 and (day.month, day.day) != (1, 1)


def working_days(today: date) -> list[date]:
    days = (today + timedelta(days=ahead) for ahead in range(1, 3 * BOOKING_DAYS))
    return [day for day in days if is_working_day(day)][:BOOKING_DAYS]


def american(day: date | str) -> str:
    return f"{date.fromisoformat(str(day)):%m/%d/%Y}"
