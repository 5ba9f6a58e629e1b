"""The JSON API for partners: list a day's flights, and book one for one adult."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Form, Pages, SoldOutError, Visit, refusal, sell_once
from webtown.sites.flights.app.bookings import book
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
        return refusal(422, "invalid")
    log_prices_shown(visit.world, leg.origin, leg.destination)
    listed = in_order(offers(visit.world, leg), "departure")
    return JSONResponse([{"flights": o.itinerary.key, "cents": o.price} for o in listed])


@pages.api("/api/bookings")
def book_flight(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    leg = read_leg(world, form)
    traveler = read_traveler(form, "", "adult", world.today, leg.day if leg else world.today)
    details = Details("basic", [traveler], [0], email=form.email("email", ""))
    details.phone = form.phone("phone", "")

    def sell(card: str) -> dict[str, object]:
        if not leg or not (offer := offer_with_key(offers(world, leg), form.get("flights"))):
            raise SoldOutError(form.get("flights"))
        selection = Selection(simple_search(leg), (offer,))
        order = Order(selection, details, rules_of(world.variant), for_member=False)
        booking = book(world, order, None, card)
        return {"reference": booking.reference, "cents": booking.paid}

    return sell_once(visit, sell)
