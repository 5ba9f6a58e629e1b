"""Who flies where and when: a weekly timetable, drawn from the variant."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache

from webtown.base.dice import Dice
from webtown.base.variant import Variant
from webtown.kit.domains.air.airlines import Airline, airlines
from webtown.kit.domains.air.places import Place, kilometres, places
from webtown.kit.variants.caches import per_variant
from webtown.kit.world.world import Size, World

_SHORTEST_KM, _LONGEST_KM = 280, 14_000
_WIDE_BODY_KM = 5000
_FIRST_DEPARTURE, _LAST_DEPARTURE = 5 * 60 + 30, 22 * 60 + 55
# The chance in percent that a hub has flights to a place of size 1, 2 or 3.
_SERVED_AT_HOME, _SERVED_ABROAD = (70, 90, 100), (14, 40, 85)
# Routes that start or end outside the main places. Their numbers are above the weekly ones.
_SHORTEST_OTHER_KM = 60
_OTHER_FLIGHTS_A_DAY = 3
_NUMBERS_FROM_OTHER, _NUMBERS_TO_OTHER = (5000, 7400), (7500, 9900)


@dataclass(frozen=True, eq=False)
class Service:
    """A flight number, which flies at the same local time on each of its weekdays."""

    airline: Airline
    number: str
    origin: Place
    destination: Place
    departs: time
    minutes: int
    day_off: int | None
    demand_percent: int
    grams_per_km: int
    tickets: int | None = None  # on sale each day, if a data file says so

    @property
    def kilometres(self) -> int:
        return kilometres(self.origin, self.destination)

    @property
    def aircraft(self) -> str:
        return "Wide-body jet" if self.kilometres > _WIDE_BODY_KM else "Narrow-body jet"

    def on(self, day: date) -> "Flight | None":
        if day.weekday() == self.day_off:
            return None
        takeoff = datetime.combine(day, self.departs, self.origin.airport.zone).astimezone(UTC)
        return Flight(self, takeoff, takeoff + timedelta(minutes=self.minutes))


@dataclass(frozen=True, slots=True)
class Flight:
    """A service on one day. Do sums in UTC: those on local times ignore a change of the clocks."""

    service: Service
    takeoff: datetime
    landing: datetime

    @property
    def departs(self) -> datetime:
        return self.takeoff.astimezone(self.service.origin.airport.zone)

    @property
    def arrives(self) -> datetime:
        return self.landing.astimezone(self.service.destination.airport.zone)

    @property
    def id(self) -> str:
        return f"{self.service.number} {self.departs.date()}"


class Timetable:
    def __init__(
        self, variant: Variant, size: Size, services: Iterable[Service] | None = None
    ) -> None:
        """Its services are drawn, unless they are given."""
        self.variant = variant
        self.size: Size = size
        self.places = places(size).main
        self.airlines = airlines(size)
        if services is None:
            services = (s for airline in self.airlines.values() for s in self._services_of(airline))
        self.services = {service.number: service for service in services}
        self._other_route = lru_cache(maxsize=4096)(self._draw_other_route)
        self._routes: dict[Place, dict[Place, list[Service]]] = defaultdict(dict)
        for service in sorted(self.services.values(), key=lambda service: service.departs):
            self._routes[service.origin].setdefault(service.destination, []).append(service)

    def routes_from(self, origin: Place) -> dict[Place, list[Service]]:
        """Of a main place, its weekly routes. Of another, those to the hubs."""
        if origin.is_main:
            return self._routes.get(origin, {})
        hubs = dict.fromkeys(hub for airline in self.airlines.values() for hub in airline.hubs)
        return {hub: services for hub in hubs if (services := self.between(origin, hub))}

    def between(self, origin: Place, destination: Place) -> list[Service]:
        if origin.is_main and destination.is_main:
            return self.routes_from(origin).get(destination, [])
        return self._other_route(origin, destination)

    def dice_for(self, day: date, *key: object) -> Dice:
        """In the small world every day is alike, so that one visit shows all there is to know."""
        return self.variant.dice(day if self.size == "full" else "", *key)

    def _services_of(self, airline: Airline) -> Iterator[Service]:
        dice = self.variant.dice("timetable", airline.code)
        number = dice.between(100, 180)
        for index, hub in enumerate(airline.hubs):
            for place in self.places.values():
                if place in airline.hubs[: index + 1]:
                    continue
                count = self._flights_a_day(dice, airline, hub, place)
                for origin, destination in ((hub, place), (place, hub)):
                    for slot in range(count):
                        number += dice.between(1, 4)
                        departs = _departure(dice, slot, count)
                        yield self._service(dice, airline, number, origin, destination, departs)

    def _draw_other_route(self, origin: Place, destination: Place) -> list[Service]:
        """There are millions of these, so each is drawn when it is asked for."""
        if kilometres(origin, destination) < _SHORTEST_OTHER_KM:
            return []
        dice = self.variant.dice("route", origin.code, destination.code)
        # A low-cost airline would leave the route without the dearer cabins.
        flying = [airline for airline in self.airlines.values() if airline.alliance]
        ends = origin, destination
        at_a_hub = [a for a in flying if any(hub in ends for hub in a.hubs)]
        at_home = [a for a in flying if any(a.hubs[0].region == end.region for end in ends)]
        number = dice.between(*_NUMBERS_TO_OTHER if origin.is_main else _NUMBERS_FROM_OTHER)
        services = []
        for slot in range(_OTHER_FLIGHTS_A_DAY):
            airline, departs = (
                dice.pick(at_a_hub or at_home),
                _departure(dice, slot, _OTHER_FLIGHTS_A_DAY),
            )
            number += dice.between(1, 30)
            services.append(self._service(dice, airline, number, origin, destination, departs))
        return services

    def _flights_a_day(self, dice: Dice, airline: Airline, hub: Place, place: Place) -> int:
        distance = kilometres(hub, place)
        if place.region not in airline.regions or not _SHORTEST_KM < distance < _LONGEST_KM:
            return 0
        at_home = place.region == hub.region
        if self.size == "small":
            return dice.between(1, 2)
        if not dice.chance((_SERVED_AT_HOME if at_home else _SERVED_ABROAD)[place.size - 1]):
            return 0
        if not at_home:
            return dice.between(1, 2 if place.size == 3 else 1)
        return place.size + dice.below(2)

    def _service(
        self,
        dice: Dice,
        airline: Airline,
        number: int,
        origin: Place,
        destination: Place,
        departs: time,
    ) -> Service:
        eastward = (destination.airport.longitude - origin.airport.longitude) % 360 < 180
        speed = 880 if eastward else 790  # km/h, with or against the jet stream
        rests = self.size == "full" and dice.chance(15)
        return Service(
            airline,
            f"{airline.code}{number}",
            origin,
            destination,
            departs,
            minutes=35 + kilometres(origin, destination) * 60 // speed + dice.below(16),
            day_off=dice.below(7) if rests else None,
            demand_percent=dice.between(82, 132),
            grams_per_km=dice.between(62, 92),
        )


def _departure(dice: Dice, slot: int, count: int) -> time:
    """A time in this one of the day's equal parts, on a multiple of five minutes."""
    length = (_LAST_DEPARTURE - _FIRST_DEPARTURE) // count
    minute = _FIRST_DEPARTURE + slot * length + dice.below(length)
    return time(minute // 60, minute % 60 // 5 * 5)


@per_variant
def _timetable(variant: Variant, size: Size) -> Timetable:
    return Timetable(variant, size)


def timetable_of(world: World) -> Timetable:
    """It never changes, so the worlds of a variant read the same one."""
    return _timetable(world.variant, world.size)
