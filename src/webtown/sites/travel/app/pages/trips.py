"""A booking after it is made: find it, read it, change it or cancel it."""

from collections.abc import Mapping
from urllib.parse import urlencode

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Visit, slug
from webtown.sites.travel.app.bookings import STATES, Booking, bookings_of
from webtown.sites.travel.app.offers import last_free_day
from webtown.sites.travel.app.pages.guests import announce, read_name, read_wishes
from webtown.sites.travel.app.search import read_search

pages = Pages()
_CLOSED = "This booking can no longer be changed."
_STALE = "This booking or its terms have changed since you opened the page. Check them again."


def _own(visit: Visit, reference: str) -> Booking:
    """Someone else's booking is not found, exactly as one that does not exist."""
    session, row = visit.session, visit.world.find("bookings", reference=reference)
    owner = row and row["user_id"]
    may_open = owner == session.user_id if owner else session.has_unlocked(reference)
    if not row or not may_open or (booking := Booking(visit.world, row)).is_archived:
        raise HTTPException(404)
    visit.world.emit("trip", reference=reference)
    return booking


@pages.form("/trips")
def trips(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    if visit.posted:
        reference = form.text("reference", "Type your itinerary number.")
        email = form.email("email", "Type the email address on the booking.")
        if row := world.find("bookings", reference=reference, email=email, user_id=None):
            booking = Booking(world, row)
            form.require("form", not booking.is_archived, "That trip is over, and is archived.")
            if form.valid:
                visit.session.unlock(booking.reference)
                return visit.redirect(booking.url)
        unknown = "No guest booking has that number and email. Members sign in to see theirs."
        form.require("form", not form.valid, unknown)
    own = bookings_of(world, visit.session.user_id) if visit.user else []
    return visit.render("trips/index.html", bookings=own, states=STATES)


@pages.get("/trips/{reference}")
def trip(visit: Visit, reference: str) -> Response:
    return visit.render("trips/trip.html", booking=_own(visit, reference))


@pages.get("/trips/{reference}/confirmation")
def confirmation(visit: Visit, reference: str) -> Response:
    booking = _own(visit, reference)
    if not booking.is_open:
        return visit.redirect(booking.url)
    return visit.render("trips/confirmation.html", booking=booking)


def _days_in(values: Mapping[str, str]) -> dict[str, str]:
    return {key: values[key] for key in ("start", "end") if key in values}


@pages.form("/trips/{reference}/change")
def change(visit: Visit, reference: str) -> Response:
    """The dates that are priced are in the query. The form brings those in the calendar."""
    booking, form = _own(visit, reference), visit.form
    if not booking.can_be_moved or not (stay := booking.stay):
        return visit.redirect(booking.url, "The dates and room of this booking are final.")
    dates = Form(booking.search.params | _days_in(visit.query))
    search = read_search(visit.world, dates)
    availability = booking.availability(search) if search else None
    offer = availability and availability.offer(stay.hotel, form.get("room"), stay.plan.key)
    shown = booking.cancellation, visit.world.today
    if visit.posted:
        picked = _days_in(dates.values | form.values)
        if not form.unchanged(shown, _STALE):
            dates.require("room", False, _STALE)
        elif picked != _days_in(dates.values):
            query = urlencode(picked | {"room": form.get("room")})
            news = "Nothing has changed yet. Check the dates that you picked, then confirm."
            return visit.redirect(f"{booking.url}/change?{query}", news)
        elif not offer:
            dates.require("room", False, "That room is not available on those dates.")
        elif (offer.search, offer.room) == (booking.search, stay.room):
            return visit.redirect(booking.url, "Those are the dates and room that you have.")
        else:
            booking.move_to(offer)
            announce(visit, booking, "changed")
            return visit.redirect(booking.url, "Your stay is changed.")
    return visit.render(
        "trips/change.html",
        409 if visit.posted else 200,
        form=dates,
        booking=booking,
        availability=availability,
        chosen=stay.hotel.room(visit.query.get("room", "")) or stay.room,
        deadline=search and last_free_day(stay.hotel, stay.plan, search.start),
        shown=shown,
    )


@pages.form("/trips/{reference}/guest")
def guest_details(visit: Visit, reference: str) -> Response:
    booking, form = _own(visit, reference), visit.form
    if not booking.is_open or not booking.stay:
        return visit.redirect(booking.url, _CLOSED)
    row = booking.row
    if visit.posted and form.unchanged(booking.guest_details, _STALE):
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
    if visit.posted and visit.form.unchanged(booking.cancellation, _STALE):
        booking.cancel()
        announce(visit, booking, "canceled")
        return visit.redirect(booking.url, "Your booking is canceled.")
    return visit.render("trips/cancel.html", booking=booking)
