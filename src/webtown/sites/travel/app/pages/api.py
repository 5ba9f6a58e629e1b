"""JSON for partner agencies: a hotel's rooms on some dates, and a reservation of one."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Form, Pages, SoldOutError, Visit, World, refusal, sell_once
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.bookings import Contact, book
from webtown.sites.travel.app.catalogue import hotel_with_id
from webtown.sites.travel.app.events import log_hotel
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.pages.guests import read_name
from webtown.sites.travel.app.search import read_search

pages = Pages()


def _read_inquiry(world: World, form: Form) -> tuple[Hotel, Availability] | None:
    hotel = hotel_with_id(world, form.get("hotel"))
    asked = Form({**form.values, "trip": "stay", "to": hotel.place.code if hotel else ""})
    search = read_search(world, asked)
    return (hotel, Availability(world, search)) if hotel and search else None


@pages.get("/partner/rooms")
def rooms(visit: Visit) -> Response:
    if not (inquiry := _read_inquiry(visit.world, Form(visit.query))):
        return refusal(422, "invalid")
    hotel, availability = inquiry
    log_hotel(visit.world, hotel, availability.search)
    offers = availability.offers(hotel)
    return JSONResponse(
        [{"room": o.room.key, "plan": o.plan.key, "cents": o.before_fees} for o in offers]
    )


@pages.api("/partner/reservations")
def reserve(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    inquiry = _read_inquiry(world, form)
    form.require("hotel", inquiry, "")
    contact = Contact([read_name(form, "name")], form.email("email", ""), form.phone("phone", ""))

    def sell(card: str) -> dict[str, object]:
        assert inquiry  # or the form would not be valid
        hotel, availability = inquiry
        if not (offer := availability.offer(hotel, form.get("room"), form.get("plan"))):
            raise SoldOutError(form.get("room"))
        booking = book(
            world, Basket(availability.search, offer), contact, card[-4:], None, world.today
        )
        return {"reference": booking.reference, "cents": booking.total}

    return sell_once(visit, sell)
