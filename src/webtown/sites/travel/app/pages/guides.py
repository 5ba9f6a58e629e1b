"""The pages to start from: the three landing pages, member deals, destination guides and help."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Form, Pages, Place, Visit, places
from webtown.sites.travel.app.catalogue import hotel_with_id, hotels_in
from webtown.sites.travel.app.cities import city_of, scenes
from webtown.sites.travel.app.events import log_browsing
from webtown.sites.travel.app.listings import Listing, average_prices, listing_of
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.search import sample_stay
from webtown.sites.travel.app.words import table

pages = Pages()
_FEATURED = 6


def _best_first(visit: Visit, place: Place, *, deals: bool = False) -> list[Listing]:
    """A city's hotels by guest rating, priced for the sample stay."""
    availability = Availability(
        visit.world, sample_stay(visit.world, place), member=bool(visit.user)
    )
    hotels = sorted(hotels_in(visit.world, place), key=lambda hotel: (-hotel.score, hotel.name))
    wanted = [hotel for hotel in hotels if hotel.member_deal][:2] if deals else hotels
    return [listing_of(availability, hotel) for hotel in wanted]


def _featured(visit: Visit) -> list[Place]:
    return list(places(visit.world.size).main.values())[:_FEATURED]


def _landing(visit: Visit, trip: str) -> Response:
    featured, seen = _featured(visit), visit.session.data.get("seen", [])
    deals = [each for place in featured for each in _best_first(visit, place, deals=True)[:1]]
    return visit.render(
        "home.html",
        form=Form({"trip": trip, "to": visit.query.get("to", "")}),
        trip=trip,
        featured=featured,
        scenes=scenes(),
        deals=deals[:4],
        sample=sample_stay(visit.world, featured[0]),
        seen=[hotel_with_id(visit.world, hotel_id) for hotel_id in seen],
    )


@pages.get("/")
def stays(visit: Visit) -> Response:
    return _landing(visit, "stay")


@pages.get("/flights")
def flights(visit: Visit) -> Response:
    return _landing(visit, "round")


@pages.get("/packages")
def packages(visit: Visit) -> Response:
    return _landing(visit, "package")


@pages.get("/deals")
def deals(visit: Visit) -> Response:
    featured = _featured(visit)
    found = [each for place in featured for each in _best_first(visit, place, deals=True)]
    sample = sample_stay(visit.world, featured[0])
    return visit.render("guides/deals.html", deals=found, sample=sample)


@pages.get("/destinations")
def destinations(visit: Visit) -> Response:
    every = sorted(places(visit.world.size).main.values(), key=lambda place: place.city)
    regions = sorted({place.region for place in every})
    region = visit.query.get("region", "")
    region = region if region in regions else ""
    shown = [place for place in every if region in ("", place.region)]
    return visit.render(
        "guides/index.html", shown=shown, regions=regions, region=region, scenes=scenes()
    )


@pages.get("/destinations/{code}")
def destination(visit: Visit, code: str) -> Response:
    if not (place := places(visit.world.size).with_code(code)):
        raise HTTPException(404)
    log_browsing(visit.world, place)
    listings = _best_first(visit, place)
    return visit.render(
        "guides/city.html",
        city=city_of(visit.world.variant, place),
        listings=listings,
        prices=average_prices(listings, lambda hotel: f"{hotel.stars} stars"),
        sample=sample_stay(visit.world, place),
    )


@pages.get("/support")
def support(visit: Visit) -> Response:
    return visit.render("help/index.html")


@pages.get("/support/{key}")
def support_topic(visit: Visit, key: str) -> Response:
    for topic in table("help"):
        if topic["key"] == key:
            return visit.render(f"help/{key}.html", topic=topic)
    raise HTTPException(404)
