"""A booking in the making, and its price line by line."""

from dataclasses import dataclass, field
from datetime import date

from webtown.kit import Flight, age_on, counted, share
from webtown.sites.flights.app.offers import Selection
from webtown.sites.flights.app.rules import Fare, Rules
from webtown.sites.flights.app.search import say_travelers
from webtown.sites.flights.app.seats import seat_fee

# On the day of the first flight; both ends included.
AGES = {"adult": (12, 120), "child": (2, 11), "infant": (0, 1)}


@dataclass
class Details:
    """What the checkout has collected so far. Plain data, which the session keeps."""

    fare: str
    travelers: list[dict[str, str]] = field(default_factory=list)
    bags: list[int] = field(default_factory=list)
    seats: dict[str, list[str]] = field(default_factory=dict)
    insured: bool = False
    promo_code: str = ""
    email: str = ""
    phone: str = ""


@dataclass(frozen=True)
class Order:
    selection: Selection
    details: Details
    rules: Rules
    for_member: bool

    @property
    def fare(self) -> Fare:
        return self.rules.fares[self.details.fare]

    @property
    def flights(self) -> list[Flight]:
        return [flight for offer in self.selection.picked for flight in offer.itinerary.flights]

    @property
    def adult_price(self) -> int:
        return sum(offer.price + self.fare.extra for offer in self.selection.picked)

    @property
    def tickets_price(self) -> int:
        return sum(ticket_price(self.rules, k, self.adult_price) for k in self._kinds)

    def lines(self) -> dict[str, int]:
        rules, details, search = self.rules, self.details, self.selection.search
        tickets = {}
        for kind in AGES:
            if count := self._kinds.count(kind):
                each = ticket_price(rules, kind, self.adult_price)
                tickets[say_travelers(count, kind)] = count * each
        seats = [seat for chosen in details.seats.values() for seat in chosen]
        bags = sum(details.bags)
        saving = share(self.tickets_price, rules.promo_percent) if details.promo_code else 0
        extras = {
            counted(bags, "checked bag"): bags * rules.bag_fee * len(search.legs),
            "Seats": sum(seat_fee(rules, self.fare, search.cabin, seat) for seat in seats),
            "Trip protection": self.insurance_price if details.insured else 0,
            "Service fee": 0 if self.for_member else rules.guest_fee,
            f"Promo code {details.promo_code}": -saving,
        }
        return tickets | {name: amount for name, amount in extras.items() if amount}

    @property
    def insurance_price(self) -> int:
        return share(self.tickets_price, self.rules.insurance_percent)

    @property
    def total(self) -> int:
        return sum(self.lines().values())

    @property
    def terms(self) -> object:
        """What a page of the checkout has shown, and its form agrees to."""
        return self.selection.params(), self.details, self.lines()

    @property
    def _kinds(self) -> list[str]:
        return self.selection.search.party.kinds


def is_of_age(kind: str, born: date, flying: date) -> bool:
    youngest, oldest = AGES[kind]
    return youngest <= age_on(flying, born) <= oldest


def ticket_price(rules: Rules, kind: str, adult_price: int) -> int:
    percent = {"adult": 100, "child": rules.child_percent, "infant": rules.infant_percent}[kind]
    return share(adult_price, percent)
