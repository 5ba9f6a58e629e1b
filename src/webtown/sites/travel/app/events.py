"""What the pages tell the event log, with the keys of each event's data."""

from webtown.kit.air.places import Place
from webtown.kit.world import World
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.search import Search

_SEARCH = ("trip", "origin", "destination", "starts", "ends", "guests", "cabin")

EVENTS = {
    "search": _SEARCH,
    "browsed": ("destination",),
    "hotel": ("hotel", "starts", "ends"),
    "checkout": (*_SEARCH, "hotel", "room", "plan", "nightly", "flights"),
    "trip": ("reference",),
    "sign_in": ("email",),
}


def log_browsing(world: World, place: Place) -> None:
    """Wherever a city's hotels are shown: results, its guide, or one of them."""
    world.emit("browsed", destination=place.code)


def log_hotel(world: World, hotel: Hotel, search: Search | None = None) -> None:
    """With the dates, if its rooms were shown for any."""
    days = {"starts": search.start, "ends": search.end} if search else {}
    log_browsing(world, hotel.place)
    world.emit("hotel", hotel=hotel.id, **days)
