"""The events that the pages emit, each with the keys of its data. Goals are written in these."""

from webtown.kit.air.places import Place
from webtown.kit.world import World

_ROUTE = ("origin", "destination")
_PARTY = ("adults", "children", "infants", "passengers")
_SEARCH = ("trip", *_ROUTE, "depart", "return", "legs", *_PARTY, "cabin")
_CHOICE = ("fare", "flights", "airlines", "stops", "leaves", "lands", "bags", "dollars")

EVENTS = {
    "search": (*_SEARCH, "filters"),
    "checkout": (*_SEARCH, *_CHOICE),
    "prices": _ROUTE,
    "trip": ("reference", "opened"),
    "sign_in": ("email",),
}


def log_prices_shown(world: World, origin: Place, destination: Place) -> None:
    """Wherever a route's fares appear: results, prices by date, or the API."""
    world.emit("prices", origin=origin.code, destination=destination.code)
