"""The ways to fly one leg of a trip, and what each costs."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import cache
from itertools import pairwise

from webtown.base.variant import Variant
from webtown.kit.domains.air.airlines import Airline
from webtown.kit.domains.air.cabins import CABINS, Bags
from webtown.kit.domains.air.places import Place, kilometres
from webtown.kit.domains.air.timetable import Flight, Service, Timetable
from webtown.kit.domains.money import share
from webtown.kit.variants.caches import per_variant

_MIN_LAYOVER = timedelta(minutes=45)
# Tried in turn until there are enough ways: most stops, longest layover, one alliance only.
_EFFORTS = ((1, 5, True), (2, 8, True), (2, 16, False))
_ENOUGH = 4
_MAX_CONNECTIONS = {"full": 28, "small": 6}
_MAX_PATHS = 14
_PRICE_PERCENT_BY_STOPS = (100, 84, 76)
_KG_PER_TAKEOFF = 28


@dataclass(frozen=True)
class Leg:
    origin: Place
    destination: Place
    day: date


@dataclass(frozen=True)
class Itinerary:
    leg: Leg
    flights: tuple[Flight, ...]

    @property
    def key(self) -> str:
        """Tells it from the others of its leg: `BC412-BC77`."""
        return "-".join(flight.service.number for flight in self.flights)

    @property
    def departs(self) -> datetime:
        return self.flights[0].departs

    @property
    def arrives(self) -> datetime:
        return self.flights[-1].arrives

    @property
    def takeoff(self) -> datetime:
        return self.flights[0].takeoff

    @property
    def landing(self) -> datetime:
        return self.flights[-1].landing

    @property
    def minutes(self) -> int:
        return (self.landing - self.takeoff) // timedelta(minutes=1)

    @property
    def stops(self) -> list[Place]:
        return [flight.service.origin for flight in self.flights[1:]]

    @property
    def layovers(self) -> list[int]:
        return [(b.takeoff - a.landing) // timedelta(minutes=1) for a, b in pairwise(self.flights)]

    @property
    def airlines(self) -> list[Airline]:
        return list(dict.fromkeys(flight.service.airline for flight in self.flights))

    def sells(self, cabin: str) -> bool:
        return all(airline.sells(cabin) for airline in self.airlines)

    def bags(self, cabin: str) -> Bags:
        return min(a.bags for a in self.airlines) if cabin == "economy" else Bags.CHECKED

    def emissions(self, cabin: str) -> int:
        """Kilograms of CO2 for one traveler."""
        services = [flight.service for flight in self.flights]
        kilograms = sum(_KG_PER_TAKEOFF + s.kilometres * s.grams_per_km // 1000 for s in services)
        return share(kilograms, CABINS[cabin].emissions_percent)


def base_fare(timetable: Timetable, itinerary: Itinerary, cabin: str, today: date) -> int:
    """What the airlines ask for one adult, taxes included: cents that make whole dollars."""
    leg, services = itinerary.leg, [flight.service for flight in itinerary.flights]
    usd = 64 + kilometres(leg.origin, leg.destination) * 66 // 1000
    percents = [
        sum(s.demand_percent * s.airline.price_percent for s in services) // (100 * len(services)),
        _PRICE_PERCENT_BY_STOPS[len(services) - 1],
    ]
    if timetable.size == "full":
        percents += [
            timetable.dice_for(leg.day, "route", leg.origin.code).between(90, 115),
            timetable.dice_for(leg.day, "fare", itinerary.key).between(92, 112),
            100 + 3 * max(0, 14 - (leg.day - today).days),
        ]
    for percent in [*percents, CABINS[cabin].price_percent]:
        usd = share(usd, percent)
    return 100 * usd


def itineraries(timetable: Timetable, leg: Leg) -> tuple[Itinerary, ...]:
    """Every non-stop, and the quickest connections."""
    return _itineraries(timetable.variant, timetable, leg)


def itinerary_of(timetable: Timetable, leg: Leg, key: str) -> Itinerary:
    """One that was booked, and need not be among the quickest any more."""
    flights: list[Flight] = []
    for number in key.split("-"):
        if number not in timetable.services:  # it serves one of the other airports
            return next(way for way in itineraries(timetable, leg) if way.key == key)
        day = flights[-1].arrives.date() if flights else leg.day
        soonest = flights[-1].landing + _MIN_LAYOVER if flights else None
        both = map(timetable.services[number].on, _and_the_next(day))
        flights.append(next(f for f in both if f and (not soonest or f.takeoff >= soonest)))
    return Itinerary(leg, tuple(flights))


@per_variant
def _itineraries(variant: Variant, timetable: Timetable, leg: Leg) -> tuple[Itinerary, ...]:
    direct = list(_along(timetable, leg, (leg.origin, leg.destination), timedelta(0), True))
    for most_stops, hours, allied in _EFFORTS:
        connections = [
            itinerary
            for path in _paths(variant, timetable, leg.origin, leg.destination, most_stops)
            for itinerary in _along(timetable, leg, path, timedelta(hours=hours), allied)
        ]
        if len(direct) + len(connections) >= _ENOUGH:
            break
    connections.sort(key=lambda itinerary: (itinerary.minutes, itinerary.key))
    return (*direct, *connections[: _MAX_CONNECTIONS[timetable.size]])


@per_variant
def _paths(
    variant: Variant, timetable: Timetable, origin: Place, destination: Place, most_stops: int
) -> list[tuple[Place, ...]]:
    """The shortest chains of airports with a stop in them, short of a silly detour."""

    def length(path: tuple[Place, ...]) -> int:
        return sum(kilometres(a, b) for a, b in pairwise(path))

    starts: list[tuple[Place, ...]] = [(origin,)]
    paths: list[tuple[Place, ...]] = []
    longest = kilometres(origin, destination) * 14 // 10 + 900
    for _ in range(most_stops):
        starts = [
            (*start, stop)
            for start in starts
            for stop in timetable.routes_from(start[-1])
            if stop not in (*start, destination) and length((*start, stop, destination)) <= longest
        ]
        whole = [(*s, destination) for s in starts if timetable.between(s[-1], destination)]
        paths += sorted(whole, key=length)[:_MAX_PATHS]
    return paths


def _along(
    timetable: Timetable, leg: Leg, path: tuple[Place, ...], patience: timedelta, allied: bool
) -> Iterator[Itinerary]:
    first = (service.on(leg.day) for service in timetable.between(*path[:2]))
    chains: list[tuple[Flight, ...]] = [(flight,) for flight in first if flight]
    on = cache(Service.on)  # on a busy route, many chains ask for the same flight
    for stop, onward in pairwise(path[1:]):
        days = [_and_the_next(chain[-1].arrives.date()) for chain in chains]
        chains = [
            (*chain, flight)
            for chain, both_days in zip(chains, days, strict=True)
            for service in timetable.between(stop, onward)
            if not allied or service.airline.connects_with(chain[0].service.airline)
            for day in both_days
            if (flight := on(service, day))
            and _MIN_LAYOVER <= flight.takeoff - chain[-1].landing <= patience
        ]
    return (Itinerary(leg, chain) for chain in chains)


def _and_the_next(day: date) -> tuple[date, date]:
    return day, day + timedelta(days=1)
