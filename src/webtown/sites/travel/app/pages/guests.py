"""What a booking asks of its guests and mails to them, when it is made and afterwards."""

from typing import Any

from webtown.kit import Form, Visit, slug
from webtown.sites.travel.app.bookings import Booking
from webtown.sites.travel.app.rules import REQUESTS, rules_of


def read_name(form: Form, field: str) -> str:
    message = "Give a first and a last name, in letters."
    form.require(field, " " in form.name(field, message), message)
    return form.get(field)


def read_wishes(visit: Visit) -> dict[str, Any]:
    longest = rules_of(visit.world.variant).longest_note
    return {
        "requests": [each for each in REQUESTS if visit.form.checked(slug(each))],
        "note": visit.form.paragraph("note", longest, f"Keep the note to {longest} characters."),
    }


def announce(visit: Visit, booking: Booking, news: str) -> None:
    """Mail the booking as it now stands."""
    fresh = Booking(visit.world, visit.world.get("bookings", booking.row["id"]))
    visit.mail(fresh.row["email"], "mail/booking.txt", booking=fresh, news=news)
