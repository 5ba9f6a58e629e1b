"""A hotel's page, with its rooms for a search, and its reviews."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Visit
from webtown.sites.travel.app.baskets import Basket
from webtown.sites.travel.app.catalogue import aspects_of, hotel_with_id, reviews_of
from webtown.sites.travel.app.events import log_hotel
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.reviews import ORDERS
from webtown.sites.travel.app.search import read_search, sample_stay
from webtown.sites.travel.app.words import words

pages = Pages()
_REMEMBERED = 4


def known_hotel(visit: Visit, hotel_id: str) -> Hotel:
    if hotel := hotel_with_id(visit.world, hotel_id):
        return hotel
    raise HTTPException(404)


@pages.get("/hotels/{hotel_id}")
def hotel_page(visit: Visit, hotel_id: str) -> Response:
    world, hotel = visit.world, known_hotel(visit, hotel_id)
    fixed = {
        "to": hotel.place.name,
        "trip": "package" if visit.query.get("trip") == "package" else "stay",
    }
    form = Form({**sample_stay(world, hotel.place).params, **visit.query, **fixed})
    search = read_search(world, form)
    log_hotel(world, hotel, search)
    earlier = [each for each in visit.session.data.get("seen", []) if each != hotel.id]
    visit.session.data["seen"] = [hotel.id, *earlier][:_REMEMBERED]
    return visit.render(
        "stays/hotel.html",
        form=form,
        hotel=hotel,
        search=search,
        availability=Availability(world, search, member=bool(visit.user)) if search else None,
        next_step=lambda offer: Basket(offer.search, offer).url,
        aspects=aspects_of(world, hotel),
        reviews=reviews_of(world, hotel)[:3],
    )


@pages.get("/hotels/{hotel_id}/reviews")
def reviews_page(visit: Visit, hotel_id: str) -> Response:
    world, hotel, form = visit.world, known_hotel(visit, hotel_id), Form(visit.query)
    log_hotel(world, hotel)
    every = reviews_of(world, hotel, form.get("sort"))
    return visit.render(
        "stays/reviews.html",
        form=form,
        hotel=hotel,
        aspects=aspects_of(world, hotel),
        reviews=[review for review in every if form.get("traveler") in ("", review.traveler)],
        travelers=words("reviews")["travelers"],
        orders=ORDERS,
    )
