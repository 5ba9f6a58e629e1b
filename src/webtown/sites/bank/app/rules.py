"""The bank's limits, fees and arithmetic. Money is in cents, and rates in hundredths of 1%."""

from calendar import FRIDAY, SATURDAY, monthrange
from dataclasses import dataclass
from datetime import date, timedelta
from fractions import Fraction

from webtown.kit import Variant, per_variant, share

REPEATS = {"once": "One time", "weekly": "Weekly", "monthly": "Monthly", "quarterly": "Quarterly"}
SPEEDS = {"standard": "Standard", "express": "Express"}
AUTOPAY = {"off": "Off", "minimum": "The minimum payment", "full": "The statement balance"}
TO_COME = ("scheduled", "delayed")  # of payments' statuses
OFFERS = ("approved", "counteroffer")  # of applications'
DISPUTE_REASONS = {
    "duplicate": "I was charged twice",
    "unknown": "I do not recognize it",
    "amount": "The amount is wrong",
    "undelivered": "I never got what I paid for",
}
TOPICS = {
    "accounts": "Opening an account",
    "mortgage": "Home lending",
    "notary": "Notarizing a document",
    "retirement": "Retirement planning",
}
# The service that a branch must have for a topic.
TOPIC_NEEDS = {"mortgage": "Mortgage adviser", "notary": "Notary"}
SATURDAYS = "Open Saturdays"
ADULT = 18
SCHEDULING_DAYS = 365
BOOKING_DAYS = 14
PAYDAYS = (1, 15)
INTEREST_DAY = 28
DELIVERY_DAYS = 3


@dataclass(frozen=True)
class Rules:
    payment_limit: int  # a day
    transfer_limit: int
    express_fee: int
    card_payment_percent: int
    advance_percent: int
    least_advance_fee: int
    free_withdrawals: int  # from each savings account, a month
    withdrawal_fee: int
    dispute_days: int
    exchange_fee: int
    free_exchange_from: int
    income_percent: int  # the most that is lent, of a year's income
    retry_days: int  # after the day of a payment that cannot be sent
    due_day: int  # of the month, for a card's bill
    minimum_percent: int
    least_minimum: int
    late_fee: int
    review_days: int  # business days, of a dispute
    goodwill_limit: int  # the largest charge that is refunded on the member's word
    offer_days: int


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        payment_limit=variant.choose("bank payment limit", 250_000, 200_000, 300_000),
        transfer_limit=variant.choose("bank transfer limit", 1_000_000, 800_000, 1_200_000),
        express_fee=variant.choose("bank express fee", 495, 650, 795),
        card_payment_percent=variant.choose("bank card payment", 2, 3),
        advance_percent=variant.choose("bank advance", 5, 4, 3),
        least_advance_fee=variant.choose("bank least advance fee", 1000, 800, 1200),
        free_withdrawals=variant.choose("bank free withdrawals", 2, 1, 3),
        withdrawal_fee=variant.choose("bank withdrawal fee", 500, 300, 600),
        dispute_days=variant.choose("bank dispute days", 60, 45, 50),
        exchange_fee=variant.choose("bank exchange fee", 750, 500, 900),
        free_exchange_from=variant.choose("bank free exchange", 50_000, 40_000, 75_000),
        income_percent=variant.choose("bank income share", 40, 35, 45),
        retry_days=variant.choose("bank retry days", 3, 2, 4),
        due_day=variant.choose("bank due day", 25, 24, 26),
        minimum_percent=variant.choose("bank minimum share", 5, 4, 6),
        least_minimum=variant.choose("bank least minimum", 3500, 3000, 4000),
        late_fee=variant.choose("bank late fee", 2500, 1900, 2800),
        review_days=variant.choose("bank review days", 10, 7, 8),
        goodwill_limit=variant.choose("bank goodwill", 5000, 4000, 7500),
        offer_days=variant.choose("bank offer days", 45, 30, 40),
    )


def transfer_fee(rules: Rules, kind: str, cents: int, earlier_this_month: int) -> int:
    """`kind` is that of the account which the money leaves."""
    if kind == "card":
        return max(rules.least_advance_fee, share(cents, rules.advance_percent))
    is_excess = kind == "savings" and earlier_this_month >= rules.free_withdrawals
    return rules.withdrawal_fee if is_excess else 0


def payment_fee(rules: Rules, kind: str, cents: int, speed: str) -> int:
    by_card = share(cents, rules.card_payment_percent) if kind == "card" else 0
    return by_card + (rules.express_fee if speed == "express" else 0)


def is_disputable(rules: Rules, day: date, today: date) -> bool:
    return (today - day).days <= rules.dispute_days


def business_days_after(day: date, count: int) -> date:
    for _ in range(count):
        day += timedelta(days=1 if day.weekday() < FRIDAY else 7 - day.weekday())
    return day


def arrival(sent: str, speed: str) -> date:
    return business_days_after(date.fromisoformat(sent), 0 if speed == "express" else DELIVERY_DAYS)


def next_date(day: date, repeat: str, day_of_month: int) -> date:
    """Of a series. A month that is too short gives its last day."""
    if repeat == "weekly":
        return day + timedelta(weeks=1)
    year, months = divmod(12 * day.year + day.month - 1 + (1 if repeat == "monthly" else 3), 12)
    return date(year, months + 1, min(day_of_month, monthrange(year, months + 1)[1]))


def minimum_payment(rules: Rules, owed: int) -> int:
    return min(owed, max(rules.least_minimum, share(owed, rules.minimum_percent)))


def monthly_interest(cents: int, rate: int, days: int = 1) -> int:
    """On a balance, or on the average of several days' balances that add up to `cents`."""
    return share(cents, rate, 120_000 * days)


def monthly_payment(cents: int, rate: int, months: int) -> int:
    monthly = Fraction(rate, 120_000)
    exact = cents * monthly / (1 - (1 + monthly) ** -months)
    return share(1, exact.numerator, exact.denominator)


def yearly_balances(start: int, monthly: int, rate: int, years: int) -> list[int]:
    """Each month earns a twelfth of the rate, to the cent, and then gets its deposit."""
    balances = [start]
    for _ in range(12 * years):
        balances.append(balances[-1] + monthly_interest(balances[-1], rate) + monthly)
    return balances[12::12]


def exchange_fee(rules: Rules, cents: int) -> int:
    return 0 if cents >= rules.free_exchange_from else rules.exchange_fee


def exchanged(cents: int, rate: int) -> int:
    """In hundredths of the currency, of which a dollar buys `rate` ten-thousandths."""
    return share(cents, rate, 10_000)


def decision(rules: Rules, is_credit: bool, cents: int, least: int, income: int) -> tuple[str, int]:
    """An application's status, and the amount offered. An offer is in whole hundreds."""
    most = income * rules.income_percent // 100
    if not is_credit or cents <= most:
        return "approved", cents
    offer = most // 10_000 * 10_000
    return ("counteroffer", offer) if offer >= least else ("declined", 0)


def booking_days(today: date, opens_saturdays: bool) -> list[date]:
    days = (today + timedelta(days=ahead) for ahead in range(1, BOOKING_DAYS + 1))
    last = SATURDAY if opens_saturdays else FRIDAY
    return [day for day in days if day.weekday() <= last]


def booking_hours(day: date, closes: int) -> range:
    return range(9, 13 if day.weekday() == SATURDAY else closes)


def percent(rate: int) -> str:
    return f"{rate // 100}.{rate % 100:02}%"


def hour_name(hour: int) -> str:
    return f"{hour % 12 or 12}:00 {'AM' if hour < 12 else 'PM'}"
