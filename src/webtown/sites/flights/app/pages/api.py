"""The JSON API for partners: list a day's flights, and book one for one adult."""

from starlette.responses import JSONResponse, Response

from webtown.kit import payments
from webtown.kit.forms import Form
from webtown.kit.pages import Pages
from webtown.kit.visit import Visit
from webtown.sites.flights.app.bookings import Booking, book, booking_with_reference
from webtown.sites.flights.app.events import log_prices_shown
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import Selection, offer_with_key, offers
from webtown.sites.flights.app.orders import Details, Order
from webtown.sites.flights.app.pages.checkout import read_traveler
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import read_leg, simple_search

pages = Pages()


@pages.get("/api/flights")
def list_flights(visit: Visit) -> Response:
    form = Form(visit.query)
    leg = read_leg(visit.world, form)
    if not leg or not form.valid:
        return _refusal(422, "invalid")
    log_prices_shown(visit.world, leg.origin, leg.destination)
    listed = in_order(offers(visit.world, leg), "departure")
    return JSONResponse([{"flights": o.itinerary.key, "cents": o.price} for o in listed])


@pages.api("/api/bookings")
def book_flight(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    request_id = form.text("request_id", "")
    if earlier := world.find("_requests", request_id=request_id):
        repeated = booking_with_reference(world, earlier["reference"])
        assert repeated is not None
        return _receipt(repeated, 200)
    leg = read_leg(world, form)
    traveler = read_traveler(form, "", "adult", world.today, leg.day if leg else world.today)
    details = Details("basic", [traveler], [0], email=form.email("email", ""))
    details.phone, card = form.phone("phone", ""), payments.card_digits(form.get("card"))
    if not leg or not form.valid or not payments.is_card_number(card):
        return _refusal(422, "invalid")
    if payments.is_declined(card):
        return _refusal(402, "declined")
    offer = offer_with_key(offers(world, leg), form.get("flights"))
    if offer is None:
        return _refusal(409, "unavailable")
    order = Order(Selection(simple_search(leg), (offer,)), details, rules_of(world.variant), False)
    booking = book(world, order, None, card)
    world.insert("_requests", request_id=request_id, reference=booking.reference)
    return _receipt(booking, 201)


def _receipt(booking: Booking, status: int) -> Response:
    return JSONResponse({"reference": booking.reference, "cents": booking.paid}, status)


def _refusal(status: int, error: str) -> Response:
    return JSONResponse({"error": error}, status)
