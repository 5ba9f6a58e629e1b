"""What families share: the trips and people that they use, and what they look at."""

from collections.abc import Sequence
from datetime import timedelta
from itertools import permutations

from webtown.cases import (
    JSON,
    MAIN,
    Capture,
    Flow,
    Request,
    Target,
    entries_of,
    goto,
    read,
    rows_of,
)
from webtown.kit import GOOD_CARDS, Flight, Leg, Person, World, draw_person, members, places
from webtown.sites.flights import flows
from webtown.sites.flights.app.bookings import Booking, bookings_of
from webtown.sites.flights.app.offers import Offer, Selection, offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, simple_search
from webtown.sites.flights.app.seats import seat_map
from webtown.sites.flights.tasks.draws import first_choices

PRICE = rows_of("Price")
PAYMENTS = rows_of("Payments")
ALERTS = entries_of("Price alerts")
CARDS = read("list", MAIN.find("article"))
# The count, the sponsored flight and the others; or why there are none.
FOUND = read("text", "region", "Results")
DEPARTURES = read("list", flows.RESULTS.find("heading"))
REFERENCE_LINE = Target("text", "Booking reference")
REFERENCE = Capture("reference", REFERENCE_LINE, r"Booking reference ?([A-Z0-9]{6})\b")
_AGES = {"adult": (22, 68), "child": (4, 10), "infant": (0, 1)}


def leg(world: World, route: str, days_ahead: int = 14) -> Leg:
    origin, destination = (places(world.size).main[code] for code in route.split("-"))
    return Leg(origin, destination, world.today + timedelta(days=days_ahead))


def legs(world: World, count: int, key: str) -> list[Leg]:
    """Different routes and weekdays, each with several flights, a connection among them."""
    dice = world.variant.dice("case legs", key)
    routes = dice.shuffled(permutations(places(world.size).main, 2))
    every = [leg(world, "-".join(route), dice.between(7, 40)) for route in routes]
    stops = {each: [len(o.itinerary.stops) for o in offers(world, each)] for each in every}
    return [each for each in every if len(stops[each]) >= 4 and any(stops[each])][:count]


def trip(
    world: World,
    key: str,
    party: Party | None = None,
    cabin: str = "economy",
    *,
    back: bool = False,
) -> Selection:
    """The best flights on some route."""
    searches = (
        simple_search(each, each.day + timedelta(days=5) if back else None, party, cabin)
        for each in legs(world, 30, key)
    )
    return next(found for search in searches if (found := first_choices(world, search)))


def scarce_offer(world: World) -> tuple[Search, Offer]:
    """The offer with the fewest tickets left."""
    every = [offer for each in legs(world, 30, "scarce") for offer in offers(world, each)]
    offer = min(every, key=lambda offer: offer.tickets_left)
    return simple_search(offer.itinerary.leg), offer


def free_seats(
    world: World, flight: Flight, cabin: str = "economy", *, legroom: bool = False
) -> list[Target]:
    seats = seat_map(world, flight, cabin, rules_of(world.variant).fares["basic"]).values()
    return [
        Target("button", f"Seat {s.name},") for s in seats if not s.taken and s.legroom == legroom
    ]


def api_listing(offer: Offer) -> Request:
    leg = offer.itinerary.leg
    query = f"from={leg.origin.code}&to={leg.destination.code}&depart={leg.day}"
    return Request(f"/api/flights?{query}", read=JSON)


def api_booking(world: World, offer: Offer, **changes: str) -> Request:
    leg, (person,) = offer.itinerary.leg, people(world, "api")
    form = {
        "request_id": "order-1",
        "from": leg.origin.code,
        "to": leg.destination.code,
        "depart": str(leg.day),
        "flights": offer.itinerary.key,
        "first_name": person.first_name,
        "last_name": person.last_name,
        "born": str(person.born),
        "email": person.email,
        "phone": person.phone,
        "card": GOOD_CARDS[0],
    }
    return Request("/api/bookings", form | changes, JSON, {"reference": "[A-Z0-9]{6}"})


def people(world: World, key: str, party: Party | None = None) -> list[Person]:
    dice = world.variant.dice("case people", key)
    return [draw_person(dice, world.today, ages=_AGES[kind]) for kind in (party or Party()).kinds]


def to_travelers(selection: Selection, fare: str = "basic") -> Flow:
    return [goto(selection.url()), *flows.choose_fare(fare)]


def to_payment(selection: Selection, travelers: Sequence[Person], fare: str = "basic") -> Flow:
    return [*to_travelers(selection, fare), *flows.enter_travelers(travelers), *flows.skip_seats()]


def booked(selection: Selection, travelers: Sequence[Person], fare: str = "basic") -> Flow:
    return [*to_payment(selection, travelers, fare), *flows.pay(travelers[0]), REFERENCE]


def seeded_trips(
    world: World, *fares: str, state: str = "Confirmed"
) -> list[tuple[Person, Booking]]:
    return [
        (member, booking)
        for user_id, member in enumerate(members(world), start=1)
        for booking in bookings_of(world, user_id)
        if booking.state == state and (not fares or booking.row["fare"] in fares)
    ]


def opened(member: Person, booking: Booking) -> Flow:
    return flows.look_up(booking.reference, member.last_name)
