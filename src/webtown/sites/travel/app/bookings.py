"""Make, change and cancel bookings."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from datetime import date, timedelta
from functools import cached_property

from webtown.kit import Itinerary, Row, Stock, World, itineraries, stored_place, timetable_of
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.catalogue import hotel_with_id
from webtown.sites.travel.app.hotels import Hotel, Room
from webtown.sites.travel.app.offers import Availability, Offer, last_free_day
from webtown.sites.travel.app.rules import PLANS, Plan, rules_of, stay_cost
from webtown.sites.travel.app.search import Party, Search

STATES = ("Current", "Upcoming", "Past", "Canceled")


@dataclass(frozen=True)
class Contact:
    names: Sequence[str]
    email: str
    phone: str
    requests: Sequence[str] = ()
    note: str = ""


@dataclass(frozen=True)
class Stay:
    hotel: Hotel
    room: Room
    plan: Plan
    deadline: date | None


class Booking:
    """A row as it was when it was read, and what follows from it."""

    def __init__(self, world: World, row: Row) -> None:
        self.row = row
        self.reference: str = row["reference"]
        self.charges: dict[str, int] = row["charges"]
        self.total = sum(self.charges.values())
        self.url = f"/trips/{self.reference}"
        self.payments = world.all("payments", booking_id=row["id"])
        self.paid: int = sum(payment["amount"] for payment in self.payments)
        self._world = world
        self._today = world.today

    @cached_property
    def search(self) -> Search:
        row = self.row
        days = date.fromisoformat(row["starts"]), date.fromisoformat(row["ends"])
        parties = tuple(Party(each["adults"], tuple(each["children"])) for each in row["guests"])
        origin = stored_place(row["origin"]) if row["origin"] else None
        place = stored_place(row["destination"])
        return Search(row["trip"], place, *days, parties, origin, row["cabin"])

    @cached_property
    def stay(self) -> Stay | None:
        hotel = hotel_with_id(self._world, self.row["hotel"] or "")
        if not hotel or not (room := hotel.room(self.row["room"])):
            return None
        plan = PLANS[self.row["plan"]]
        return Stay(hotel, room, plan, last_free_day(hotel, plan, self.search.start))

    @property
    def flights(self) -> list[Itinerary]:
        return [
            next(way for way in itineraries(timetable_of(self._world), leg) if way.key == key)
            for leg, key in zip(self.search.legs, self.row["flights"], strict=True)
        ]

    @property
    def title(self) -> str:
        if self.search.trip == "stay" and self.stay:
            return f"{self.stay.hotel.name}, {self.search.place.city}"
        return f"{'Package' if self.stay else 'Flight'} to {self.search.place.city}"

    @property
    def state(self) -> str:
        if self.row["status"] == "canceled":
            return "Canceled"
        if self.search.start > self._today:
            return "Upcoming"
        return "Current" if self.search.end >= self._today else "Past"

    @property
    def is_open(self) -> bool:
        return self.state == "Upcoming"

    @property
    def in_free_period(self) -> bool:
        return bool(self.stay and self.stay.deadline and self._today <= self.stay.deadline)

    @property
    def can_be_moved(self) -> bool:
        """To other dates or another room."""
        return self.is_open and self.search.trip == "stay" and self.in_free_period

    @property
    def penalty(self) -> int:
        """For canceling today."""
        rules, stay = rules_of(self._world.variant), self.stay
        kept = 0
        if stay and not stay.plan.refundable:
            kept = stay_cost(self.charges)
        elif stay and not self.in_free_period:
            nights = len(self.search.nights)
            kept = rules.late_penalty(self.charges, nights, stay.hotel.keeps_a_night)
        if self.row["booked_on"] != str(self._today):
            kept += rules.flight_penalty(self.charges, self.search.headcount)
        return kept

    @property
    def refund(self) -> int:
        """Negative when a penalty is due and nothing has been paid."""
        return self.paid - self.penalty

    @property
    def refunds_under_way(self) -> list[tuple[int, date]]:
        """Each one's amount, and the day on which it reaches the card."""
        wait = timedelta(days=rules_of(self._world.variant).refund_days)
        every = [(-p["amount"], date.fromisoformat(p["made_on"]) + wait) for p in self.payments]
        return [(cents, day) for cents, day in every if cents > 0 and day > self._today]

    @property
    def is_archived(self) -> bool:
        """A guest's, some time after the trip. Nobody can open it then."""
        days = rules_of(self._world.variant).lookup_days
        return self.row["user_id"] is None and (self._today - self.search.end).days > days

    @property
    def cancellation(self) -> object:
        """What the page that cancels it shows."""
        return self.search.params, self.row["room"], self.paid, self.penalty

    @property
    def guest_details(self) -> object:
        return [self.row[key] for key in ("names", "requests", "note")]

    def availability(self, search: Search) -> Availability:
        """Prices a change as the booking itself was priced."""
        member = self.row["user_id"] is not None
        return Availability(self._world, search, member=member, holder=self.reference)

    def move_to(self, offer: Offer) -> None:
        basket = Basket(offer.search, offer)
        Stock(self._world).hold(self.reference, basket.claims(self._world))
        self._world.update("bookings", self.row["id"], **basket.facts(), charges=offer.charges)
        if not basket.pays_later:
            _pay(self._world, self.row["id"], "Change", offer.total - self.paid, self._today)

    def pay_at_the_property(self) -> None:
        _pay(self._world, self.row["id"], "At the property", self.total - self.paid, self._today)

    def cancel(self) -> None:
        Stock(self._world).release(self.reference)
        self._world.update("bookings", self.row["id"], status="canceled")
        _pay(self._world, self.row["id"], "Cancellation", -self.refund, self._today)


def book(
    world: World, basket: Basket, contact: Contact, card: str, user_id: int | None, day: date
) -> Booking:
    """Raises `SoldOutError`, having booked nothing, if a room or a seat is short."""
    reference, charges = _new_reference(world), basket.charges(rules_of(world.variant))
    Stock(world).hold(reference, basket.claims(world))
    booking_id = world.insert(
        "bookings",
        reference=reference,
        user_id=user_id,
        booked_on=day,
        card=card,
        charges=charges,
        **basket.facts(),
        **asdict(contact),
    )
    if not basket.pays_later:
        _pay(world, booking_id, "Booking", sum(charges.values()), day)
    return Booking(world, world.get("bookings", booking_id))


def bookings_of(world: World, user_id: int | None) -> list[Booking]:
    """By the day on which they start."""
    rows = sorted(world.all("bookings", user_id=user_id), key=lambda row: row["starts"])
    return [Booking(world, row) for row in rows]


def _pay(world: World, booking_id: int, reason: str, amount: int, day: date) -> None:
    if amount:
        world.insert("payments", booking_id=booking_id, made_on=day, reason=reason, amount=amount)


def _new_reference(world: World) -> str:
    return world.unused(
        "bookings", "reference", lambda: "7" + world.dice("itinerary number").text(9, "0123456789")
    )
