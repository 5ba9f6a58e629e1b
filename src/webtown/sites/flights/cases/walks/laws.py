"""What must be true of the data, whatever has been done."""

from collections import Counter
from collections.abc import Iterator

from webtown.kit import World
from webtown.sites.flights.app.bookings import Booking
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.seats import tickets_on_sale
from webtown.sites.flights.app.timetable import timetable_in


def _confirmed(world: World) -> list[Booking]:
    return [Booking(world, row) for row in world.all("bookings", status="confirmed")]


def no_flight_is_oversold(_: World, now: World) -> Iterator[str]:
    sold = Counter(
        (flight, booking.row["cabin"])
        for booking in _confirmed(now)
        for flight in booking.flights * len(booking.seated)
    )
    for (flight, cabin), count in sold.items():
        if count > tickets_on_sale(timetable_in(now), flight, cabin):
            yield f"{flight.id} is oversold in {cabin}"
    if sold.total() != len(now.all("_tickets")):
        yield "the tickets are not those of the confirmed bookings"


def money_adds_up(_: World, now: World) -> Iterator[str]:
    rules = rules_of(now.variant)
    for booking in (Booking(now, row) for row in now.all("bookings")):
        row, refunds = booking.row, [each for _, each in booking.payments if each < 0]
        if booking.paid < 0 or len(refunds) > (row["status"] == "canceled"):
            yield f"{booking.reference} was refunded too much"
        later_bags = sum(each for reason, each in booking.payments if reason == "Checked bags")
        if later_bags > sum(row["bags"]) * len(row["legs"]) * rules.bag_fee:
            yield f"{booking.reference} paid for more bags than it has"


def travelers_fit_their_fares(_: World, now: World) -> Iterator[str]:
    for booking in _confirmed(now):
        if booking.of_wrong_age(booking.itineraries[0].leg.day):
            yield f"a traveler of {booking.reference} is the wrong age"


def alerts_are_few_and_current(_: World, now: World) -> Iterator[str]:
    alerts, most = now.all("alerts"), rules_of(now.variant).max_alerts
    if max(Counter(alert["user_id"] for alert in alerts).values(), default=0) > most:
        yield "a member has too many alerts"
    if any(alert["day"] < str(now.today) for alert in alerts):
        yield "an alert has outlived its flight"


LAWS = [no_flight_is_oversold, money_adds_up, travelers_fit_their_fares, alerts_are_few_and_current]
