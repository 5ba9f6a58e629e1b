"""A booking after it is made: find it, read it, change it or cancel it."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Visit, slug
from webtown.sites.travel.app.bookings import Booking, bookings_of
from webtown.sites.travel.app.pages.guests import announce, read_name, read_wishes
from webtown.sites.travel.app.search import read_search

pages = Pages()
_CLOSED = "This booking can no longer be changed."


def _own(visit: Visit, reference: str) -> Booking:
    """Someone else's booking is not found, exactly as one that does not exist."""
    session, row = visit.session, visit.world.find("bookings", reference=reference)
    owner = row and row["user_id"]
    may_open = owner == session.user_id if owner else session.has_unlocked(reference)
    if not row or not may_open:
        raise HTTPException(404)
    visit.world.emit("trip", reference=reference)
    return Booking(visit.world, row)


@pages.form("/trips")
def trips(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    if visit.posted:
        reference = form.text("reference", "Type your itinerary number.")
        email = form.email("email", "Type the email address on the booking.")
        if row := world.find("bookings", reference=reference, email=email, user_id=None):
            booking = Booking(world, row)
            visit.session.unlock(booking.reference)
            return visit.redirect(booking.url)
        unknown = "No guest booking has that number and email. Members sign in to see theirs."
        form.require("form", not form.valid, unknown)
    own = bookings_of(world, visit.session.user_id) if visit.user else []
    return visit.render("trips/index.html", bookings=own)


@pages.get("/trips/{reference}")
def trip(visit: Visit, reference: str) -> Response:
    return visit.render("trips/trip.html", booking=_own(visit, reference))


@pages.get("/trips/{reference}/confirmation")
def confirmation(visit: Visit, reference: str) -> Response:
    booking = _own(visit, reference)
    if not booking.is_open:
        return visit.redirect(booking.url)
    return visit.render("trips/confirmation.html", booking=booking)


@pages.form("/trips/{reference}/change")
def change(visit: Visit, reference: str) -> Response:
    """The dates are in the query. Each room that is free on them has a form of its own."""
    booking = _own(visit, reference)
    if not booking.can_be_moved or not (stay := booking.stay):
        return visit.redirect(booking.url, "The dates and room of this booking are final.")
    days = {key: visit.query[key] for key in ("start", "end") if key in visit.query}
    dates = Form(booking.search.params | days)
    search = read_search(visit.world, dates)
    availability = booking.availability(search) if search else None
    if visit.posted:
        if availability and (
            offer := availability.offer(stay.hotel, visit.form.get("room"), stay.plan.key)
        ):
            if (offer.search, offer.room) == (booking.search, stay.room):
                return visit.redirect(booking.url, "Those are the dates and room that you have.")
            booking.move_to(offer)
            announce(visit, booking, "changed")
            return visit.redirect(booking.url, "Your stay is changed.")
        dates.require("room", False, "That room is not available on those dates.")
    status = 409 if visit.posted else 200
    return visit.render(
        "trips/change.html", status, form=dates, booking=booking, availability=availability
    )


@pages.form("/trips/{reference}/guest")
def guest_details(visit: Visit, reference: str) -> Response:
    booking, form = _own(visit, reference), visit.form
    if not booking.is_open or not booking.stay:
        return visit.redirect(booking.url, _CLOSED)
    row = booking.row
    if visit.posted:
        # The names on a package are also on its tickets, and those cannot change.
        names = row["names"] if booking.search.origin else [read_name(form, "name1")]
        wishes = read_wishes(visit)
        if form.valid:
            visit.world.update("bookings", row["id"], names=names, **wishes)
            return visit.redirect(booking.url, "We have passed your details to the property.")
    else:
        ticked = dict.fromkeys(map(slug, row["requests"]), "on")
        form.values = {"name1": row["names"][0], "note": row["note"], **ticked}
    return visit.render("trips/guest.html", booking=booking)


@pages.form("/trips/{reference}/cancel")
def cancel(visit: Visit, reference: str) -> Response:
    booking = _own(visit, reference)
    if not booking.is_open:
        return visit.redirect(booking.url, _CLOSED)
    if visit.posted:
        booking.cancel()
        announce(visit, booking, "canceled")
        return visit.redirect(booking.url, "Your booking is canceled.")
    return visit.render("trips/cancel.html", booking=booking)
