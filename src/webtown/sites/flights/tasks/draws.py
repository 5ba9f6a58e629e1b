"""What families share: drawing routes and flights, and saying them in words and in goals."""

from datetime import date, timedelta
from typing import Any

from webtown.kit import Dice, Leg, Place, World, counted, places
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import Offer, Selection, pick_all
from webtown.sites.flights.app.search import Party, Search
from webtown.tasks import Check, Goal, happened, having_looked, milestone, say_day

_WORTH_FLYING_KM = 700


def draw_leg(world: World, dice: Dice, origin: Place | None = None) -> Leg:
    """From the United States, and more often to a big airport than to a small one."""
    weighted = [place for place in places(world.size).main.values() for _ in range(place.size**2)]
    origin = origin or dice.pick([p for p in weighted if p.country == "United States"])
    far_enough = [p for p in weighted if origin.airport.kilometres_to(p.airport) > _WORTH_FLYING_KM]
    return Leg(origin, dice.pick(far_enough), world.today + timedelta(days=dice.between(7, 95)))


def draw_return(dice: Dice, leg: Leg) -> date:
    return leg.day + timedelta(days=dice.between(4, 14))


def first_choices(world: World, search: Search, sort: str = "best") -> Selection | None:
    """The top offer for every leg, or None if a leg has none."""
    return pick_all(world, search, lambda offers: in_order(offers, sort)[0])


def non_stops(offers: list[Offer]) -> list[Offer]:
    return [offer for offer in offers if not offer.itinerary.stops]


def cheapest(offers: list[Offer]) -> list[Offer]:
    """All that tie."""
    lowest = min((offer.price for offer in offers), default=0)
    return [offer for offer in offers if offer.price == lowest]


def say_route(dice: Dice, leg: Leg) -> str:
    by = dice.pick(["city", "city", "code", "label"])
    return f"from {getattr(leg.origin, by)} to {getattr(leg.destination, by)}"


def say_leg(dice: Dice, leg: Leg) -> str:
    return f"{say_route(dice, leg)} on {say_day(dice, leg.day)}"


def say_party(party: Party) -> str:
    words = counted(party.adults, "adult")
    if party.children:
        words += f" and {counted(party.children, 'child', 'children')}"
    return f"{words} with {counted(party.infants, 'lap infant')}" if party.infants else words


def route_of(leg: Leg) -> dict[str, Any]:
    return {"origin": leg.origin.code, "destination": leg.destination.code}


def trip_of(search: Search) -> dict[str, Any]:
    """The places and days, as a `search` or `checkout` event has them."""
    return {"legs": search.facts()["legs"]}


def searched(search: Search) -> Goal:
    return milestone("searched for the trip", happened("search", **trip_of(search)))


def after_looking(leg: Leg, name: str, check: Check) -> list[Goal]:
    return having_looked("looked up the route", happened("prices", **route_of(leg)), name, check)
