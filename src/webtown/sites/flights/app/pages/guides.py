"""Pages to read: destinations and their pictures, airlines, and help."""

from collections.abc import Mapping
from typing import TypeVar

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Dice, Pages, Place, Visit, places, sheet_of
from webtown.sites.flights.app.deals import best_deal, home_of
from webtown.sites.flights.app.timetable import timetable_in

pages = Pages()
T = TypeVar("T")
_PLACES_A_PAGE = 12
HELP_TOPICS = {
    "fares": ("ticket", "Fares and fees"),
    "baggage": ("luggage", "Baggage"),
    "changes": ("refresh-ccw", "Changes and cancellations"),
    "children": ("users", "Flying with children"),
    "payment": ("credit-card", "Payment and promo codes"),
    "deadlines": ("clock", "Check-in and deadlines"),
    "privacy": ("shield-check", "Privacy and cookies"),
}


@pages.get("/explore")
def explore(visit: Visit) -> Response:
    origin, region = home_of(visit), visit.query.get("region", "")
    served = list(timetable_in(visit.world).places.values())
    matching = [p for p in served if p is not origin and region in ("", p.region)]
    sheet = sheet_of(matching, visit.query.get("page"), _PLACES_A_PAGE)
    return visit.render(
        "guides/explore.html",
        origin=origin,
        places=served,
        region=region,
        sheet=sheet,
        deals={place: best_deal(visit.world, origin, place) for place in sheet.things},
    )


@pages.get("/explore/{code}")
def destination(visit: Visit, code: str) -> Response:
    timetable = timetable_in(visit.world)
    place = _airport(visit, code.upper())
    routes = timetable.routes_from(place)
    origins = sorted(routes, key=lambda origin: -len(routes[origin]))[:6]
    flying = {service.airline for services in routes.values() for service in services}
    return visit.render(
        "guides/destination.html",
        place=place,
        routes=routes,
        deals=[deal for origin in origins if (deal := best_deal(visit.world, origin, place))],
        airlines=[airline for airline in timetable.airlines.values() if airline in flying],
        local_time=visit.world.now.astimezone(place.airport.zone),
    )


@pages.get("/pictures/{code}.svg")
def picture(visit: Visit, code: str) -> Response:
    place = _airport(visit, code)
    return visit.picture(f"pictures/{place.scene}.svg", place=place, dice=Dice("picture", code))


@pages.get("/airlines")
def all_airlines(visit: Visit) -> Response:
    return visit.render("guides/airlines.html", airlines=timetable_in(visit.world).airlines)


@pages.get("/airlines/{code}")
def one_airline(visit: Visit, code: str) -> Response:
    timetable = timetable_in(visit.world)
    airline = _found(timetable.airlines, code.upper())
    reached = {s.destination for s in timetable.services.values() if s.airline is airline}
    return visit.render(
        "guides/airline.html",
        airline=airline,
        destinations=sorted(reached, key=lambda place: place.city),
        partners=[
            other
            for other in timetable.airlines.values()
            if other is not airline and other.connects_with(airline)
        ],
    )


@pages.get("/help")
def help_center(visit: Visit) -> Response:
    return visit.render("help/index.html", topics=HELP_TOPICS)


@pages.get("/help/{topic}")
def help_topic(visit: Visit, topic: str) -> Response:
    _, title = _found(HELP_TOPICS, topic)
    return visit.render(f"help/{topic}.html", topics=HELP_TOPICS, title=title)


def _airport(visit: Visit, code: str) -> Place:
    if not (place := places(visit.world.size).with_code(code)):
        raise HTTPException(404)
    return place.gateway


def _found(records: Mapping[str, T], key: str) -> T:
    if key not in records:
        raise HTTPException(404)
    return records[key]
