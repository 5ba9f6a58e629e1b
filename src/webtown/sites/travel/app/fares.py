"""The flights that the agency sells: the airlines' fares with its markup, while seats last."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta

from webtown.kit import Claim, Itinerary, Stock, World, base_fare, itineraries, share, timetable_of
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import Search

_TURNAROUND = timedelta(hours=2)
_SEATS = {"small": (60,), "full": (2, 3, 4, *[60] * 47)}


@dataclass(frozen=True)
class Fare:
    itinerary: Itinerary
    price: int  # for each traveler
    seats_left: int

    @property
    def label(self) -> str:
        carriers = " and ".join(airline.name for airline in self.itinerary.airlines)
        return f"{carriers} {self.itinerary.key.replace('-', ' + ')}"


def seat_claims(world: World, search: Search, itinerary: Itinerary) -> list[Claim]:
    keys = (f"{flight.id} {search.cabin}" for flight in itinerary.flights)
    return [
        Claim(key, world.variant.dice("seats", key).pick(_SEATS[world.size]), search.headcount)
        for key in keys
    ]


def fares_for(world: World, search: Search, chosen: Sequence[Fare] = ()) -> list[Fare]:
    """For the leg after those that are chosen, cheapest first."""
    timetable, taken = timetable_of(world), Stock(world).claimed()
    markup = rules_of(world.variant).markup_percent
    found = []
    for way in itineraries(timetable, search.legs[len(chosen)]):
        is_in_time = not chosen or way.takeoff >= chosen[-1].itinerary.landing + _TURNAROUND
        seats = min(claim.supply - taken[claim.key] for claim in seat_claims(world, search, way))
        if is_in_time and way.sells(search.cabin) and seats >= search.headcount:
            cost = base_fare(timetable, way, search.cabin, world.today)
            found.append(Fare(way, share(cost, 100 + markup), seats))
    return sorted(found, key=lambda fare: (fare.price, fare.itinerary.takeoff, fare.label))
