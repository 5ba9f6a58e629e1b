"""What happens as days pass: travelers are checked in, and price alerts end."""

from datetime import date, timedelta

from webtown.kit import Day, Leg, stored_place
from webtown.sites.flights.app.bookings import Booking
from webtown.sites.flights.app.offers import lowest_price
from webtown.sites.flights.app.rules import rules_of


def each_day(day: Day) -> None:
    _check_in(day)
    _end_alerts(day)


def _check_in(day: Day) -> None:
    world = day.world
    flying = str(world.today + timedelta(days=rules_of(world.variant).check_in_days))
    for row in world.all("bookings", status="confirmed"):
        booking = Booking(world, row)
        for index in [index for index, leg in enumerate(row["legs"]) if leg["day"] == flying]:
            trip = booking.itineraries[index]
            booking.check_in(trip)
            booking = booking.reread()
            day.mail(row["email"], "mail/checked_in.txt", booking=booking, trip=trip)


def _end_alerts(day: Day) -> None:
    world = day.world
    last = world.today + timedelta(days=rules_of(world.variant).alert_days)
    for row in world.rows("SELECT * FROM alerts WHERE day <= ? ORDER BY id", str(last)):
        ends = stored_place(row["origin"]), stored_place(row["destination"])
        leg, member = Leg(*ends, date.fromisoformat(row["day"])), world.get("users", row["user_id"])
        world.delete("alerts", row["id"])
        facts = {"leg": leg, "target": row["below"], "price": lowest_price(world, leg)}
        day.mail(member["email"], "mail/alert_ended.txt", member=member, **facts)
