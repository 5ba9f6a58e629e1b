"""Find a booking, look at it, change it or cancel it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Redirect, Visit
from webtown.sites.flights.app.bookings import Booking, booking_with_reference, bookings_of
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import offer_with_key
from webtown.sites.flights.app.pages.seat_form import read_seats
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import read_day
from webtown.sites.flights.app.seats import seat_map

pages = Pages()
_CHANGED = "This booking has changed since this page was opened. Check it, and try again."


@pages.form("/trips")
def find_trips(visit: Visit) -> Response:
    form, user = visit.form, visit.user
    if visit.posted:
        reference = form.text("reference", "Enter your booking reference.")
        last_name = form.text("last_name", "Enter a traveler's last name.").casefold()
        booking = booking_with_reference(visit.world, reference)
        if booking and last_name in [t["last_name"].casefold() for t in booking.row["travelers"]]:
            visit.session.unlock(booking.reference)
            return visit.redirect(booking.url)
        form.require("form", not form.valid, "No booking has that reference and last name.")
    bookings = bookings_of(visit.world, user["id"]) if user else []
    for listed in bookings:
        visit.world.emit("trip", reference=listed.reference, opened=False)
    return visit.render("trips/list.html", bookings=bookings)


@pages.get("/trips/{reference}")
def show_trip(visit: Visit, reference: str) -> Response:
    return visit.render("trips/trip.html", booking=_booking(visit, reference))


@pages.get("/trips/{reference}/confirmation")
def confirm_trip(visit: Visit, reference: str) -> Response:
    return visit.render("checkout/confirmation.html", booking=_upcoming_booking(visit, reference))


@pages.get("/trips/{reference}/receipt.csv")
def download_receipt(visit: Visit, reference: str) -> Response:
    booking = _booking(visit, reference)
    lines = [f"{reason},{amount / 100:.2f}\n" for reason, amount in booking.payments]
    headers = {"Content-Disposition": 'attachment; filename="receipt.csv"'}
    return Response("".join(["item,usd\n", *lines]), media_type="text/csv", headers=headers)


@pages.form("/trips/{reference}/cancel")
def cancel_trip(visit: Visit, reference: str) -> Response:
    booking = _upcoming_booking(visit, reference)
    if not visit.posted:
        return visit.render("trips/cancel.html", booking=booking)
    visit.mail(booking.row["email"], "mail/canceled.txt", booking=booking)
    booking.cancel()
    return visit.redirect(booking.url, "Your booking is canceled.")


@pages.form("/trips/{reference}/change/{number:int}")
def change_flight(visit: Visit, reference: str, number: int) -> Response:
    booking, index = _upcoming_booking(visit, reference), number - 1
    if not 0 <= index < len(booking.itineraries):
        raise HTTPException(404)
    if booking.fare.change_fee is None:
        return visit.redirect(booking.url, f"{booking.fare.name} fares cannot be changed.")
    current = booking.itineraries[index]
    visit.form = Form({"day": f"{current.leg.day:%m/%d/%Y}", **visit.query})
    day = read_day(visit.world, visit.form, "day", "Choose a date.")
    if day and index == 0 and (wrong := booking.of_wrong_age(day)):
        name, kind = wrong[0]["first_name"], wrong[0]["kind"]
        visit.form.require(
            "day", False, f"On that day {name} is the wrong age for this {kind} fare."
        )
        day = None
    offers = in_order(booking.alternatives(index, day), "departure") if day else []
    offer = offer_with_key(offers, visit.query.get("pick", ""))
    if visit.posted and not offer:
        visit.flash("That flight is no longer on sale. Choose another.")
    elif offer and visit.posted:
        booking.change(index, offer)
        visit.mail(booking.row["email"], "mail/changed.txt", booking=booking.reread())
        return visit.redirect(booking.url, "Your flight is changed.")
    template = "trips/review_change.html" if offer else "trips/change.html"
    return visit.render(template, booking=booking, index=index, day=day, offers=offers, offer=offer)


@pages.form("/trips/{reference}/bags")
def add_bags(visit: Visit, reference: str) -> Response:
    booking, form = _upcoming_booking(visit, reference), visit.form
    if visit.posted:
        most = rules_of(visit.world.variant).max_bags
        bags = [
            form.number(f"bags{index}", paid, most, "Bags that are paid for cannot be removed.")
            for index, paid in enumerate(booking.row["bags"])
        ]
        form.require("form", bags != booking.row["bags"], "Add at least one bag.")
        if form.valid:
            booking.set_bags(bags)
            return visit.redirect(booking.url, "Your bags are added.")
    return visit.render("trips/bags.html", booking=booking)


@pages.form("/trips/{reference}/seats/{number:int}")
def change_seats(visit: Visit, reference: str, number: int) -> Response:
    booking = _upcoming_booking(visit, reference)
    if not 1 <= number <= len(booking.flights):
        raise HTTPException(404)
    flight = booking.flights[number - 1]
    seats = seat_map(visit.world, flight, booking.row["cabin"], booking.fare, booking.row["id"])
    if visit.posted:
        chosen = read_seats(visit.form, seats, len(booking.seated))
        if visit.form.valid:
            booking.set_seats(flight, chosen)
            return visit.redirect(booking.url, "Your seats are saved.")
    return visit.render("trips/seats.html", booking=booking, flight=flight, seats=seats)


def _booking(visit: Visit, reference: str) -> Booking:
    """Someone else's booking and one that does not exist get the same answer."""
    booking, session = booking_with_reference(visit.world, reference), visit.session
    if booking and (
        session.has_unlocked(booking.reference)
        or (session.user_id is not None and booking.row["user_id"] == session.user_id)
    ):
        visit.world.emit("trip", reference=booking.reference, opened=True)
        return booking
    visit.flash("Sign in or enter the booking's details to see it.")
    raise Redirect("/trips")


def _upcoming_booking(visit: Visit, reference: str) -> Booking:
    booking = _booking(visit, reference)
    if booking.state != "Confirmed":
        visit.flash("This booking can no longer be changed.")
        raise Redirect(booking.url)
    if visit.posted and not visit.form.unchanged(booking.terms, _CHANGED):
        visit.flash(_CHANGED)
        raise Redirect(booking.url)
    return booking
