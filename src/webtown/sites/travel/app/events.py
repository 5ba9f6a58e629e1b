"""What the pages tell the event log, with the keys of each event's data."""

from datetime import date

from webtown.kit import EventTypes, Place, World
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.search import Search

_SEARCH = {
    "trip": str,
    "origin": str | None,
    "destination": str,
    "starts": date,
    "ends": date,
    "guests": list[dict[str, object]],
    "cabin": str,
}
_STAY = {"hotel": str, "room": str, "plan": str, "nightly": int}

EVENTS: EventTypes = {
    "search": _SEARCH,
    "browsed": {"destination": str},
    "hotel": {"hotel": str, "starts": date, "ends": date},
    "checkout": {**_SEARCH, **_STAY, "flights": list[str]},
    "trip": {"reference": str},
    "sign_in": {"email": str},
}


def log_browsing(world: World, place: Place) -> None:
    """Wherever a city's hotels are shown: results, its guide, or one of them."""
    world.emit("browsed", destination=place.code)


def log_hotel(world: World, hotel: Hotel, search: Search | None = None) -> None:
    """With the dates, if its rooms were shown for any."""
    days = {"starts": search.start, "ends": search.end} if search else {}
    log_browsing(world, hotel.place)
    world.emit("hotel", hotel=hotel.id, **days)
