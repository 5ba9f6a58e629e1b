"""The events that the pages emit, each with the keys of its data. Goals are written in these."""

from datetime import date

from webtown.kit import EventTypes, Place, World

_ROUTE = {"origin": str, "destination": str}
_DAYS = {"depart": date, "return": date | None, "legs": list[dict[str, str]]}
_PARTY = {"adults": int, "children": int, "infants": int, "passengers": int}
_SEARCH = {"trip": str, **_ROUTE, **_DAYS, **_PARTY, "cabin": str}
_CHOICE = {
    "fare": str,
    "flights": list[str],
    "airlines": list[str],
    "stops": int,
    "leaves": str,
    "lands": str,
    "bags": int,
    "dollars": int,
}

EVENTS: EventTypes = {
    "search": {**_SEARCH, "filters": dict},
    "checkout": {**_SEARCH, **_CHOICE},
    "prices": _ROUTE,
    "trip": {"reference": str, "opened": bool},
    "sign_in": {"email": str},
}


def log_prices_shown(world: World, origin: Place, destination: Place) -> None:
    """Wherever a route's fares appear: results, prices by date, or the API."""
    world.emit("prices", origin=origin.code, destination=destination.code)
