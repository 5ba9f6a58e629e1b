"""What a visitor is looking for: where, when and for whom. It travels in the URL."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any
from urllib.parse import urlencode

from webtown.kit import CABINS, Form, Leg, Place, World, counted, places
from webtown.sites.travel.app.rules import Rules, rules_of

OLDEST_CHILD = 17
FLIGHTS_ALONE = ("round", "oneway")


@dataclass(frozen=True)
class Party:
    """Those who share a room, or all who fly."""

    adults: int = 2
    children: tuple[int, ...] = ()  # their ages, youngest first

    @property
    def size(self) -> int:
        return self.adults + len(self.children)

    def beds_needed(self, rules: Rules) -> int:
        return self.adults + sum(age >= rules.crib_age for age in self.children)

    def __str__(self) -> str:
        adults, ages = counted(self.adults, "adult"), ", ".join(map(str, self.children))
        children = counted(len(self.children), "child", "children")
        return f"{adults}, {children} (aged {ages})" if self.children else adults


@dataclass(frozen=True)
class Search:
    trip: str  # stay, package, round or oneway
    place: Place
    start: date
    end: date
    parties: tuple[Party, ...] = (Party(),)
    origin: Place | None = None
    cabin: str = "economy"

    @property
    def has_stay(self) -> bool:
        return self.trip not in FLIGHTS_ALONE

    @property
    def nights(self) -> list[date]:
        return [self.start + timedelta(days=n) for n in range((self.end - self.start).days)]

    @property
    def headcount(self) -> int:
        return sum(party.size for party in self.parties)

    @property
    def legs(self) -> list[Leg]:
        if self.origin is None:
            return []
        home, away = self.origin.gateway, self.place.gateway
        both = [Leg(home, away, self.start), Leg(away, home, self.end)]
        return both[:1] if self.trip == "oneway" else both

    @property
    def params(self) -> dict[str, str]:
        """`guests=2,1-5-9` is a room for two adults, and one for an adult and two children."""
        guests = ",".join("-".join(map(str, (p.adults, *p.children))) for p in self.parties)
        flying = {"from": self.origin.name, "cabin": self.cabin} if self.origin else {}
        days = {"start": str(self.start), "end": str(self.end)}
        return {"trip": self.trip, "to": self.place.name, **days, "guests": guests, **flying}

    def url(self, path: str = "", **more: object) -> str:
        """By default, of its results."""
        path = path or ("/search/stays" if self.has_stay else "/search/flights")
        return f"{path}?{urlencode(self.params | more)}"

    def facts(self) -> dict[str, Any]:
        """As events and bookings hold it."""
        return {
            "trip": self.trip,
            "origin": self.origin.code if self.origin else None,
            "destination": self.place.code,
            "starts": str(self.start),
            "ends": str(self.end),
            "guests": [{"adults": p.adults, "children": list(p.children)} for p in self.parties],
            "cabin": self.cabin,
        }


def sample_stay(world: World, place: Place) -> Search:
    """For prices where no dates were given: two weeknights, in a week or two."""
    monday = world.today + timedelta(days=7 + -world.today.weekday() % 7)
    return Search("stay", place, monday, monday + timedelta(days=2))


def read_search(world: World, form: Form) -> Search | None:
    """None if anything is wrong with it, which the form then says."""
    trip = form.get("trip") if form.get("trip") in ("package", *FLIGHTS_ALONE) else "stay"
    place, origin, cabin = places(world.size).named(form.get("to")), None, "economy"
    if trip != "stay":
        origin = places(world.size).named(form.get("from"))
        form.require("from", origin, "Choose the city that you are leaving from.")
        is_same = origin and place and origin.gateway is place.gateway
        form.require("to", not is_same, "Choose two different cities.")
        cabin = form.get("cabin") if form.get("cabin") in CABINS else cabin
    form.require("to", place, "Choose a destination from the list.")
    days, parties = _read_days(world, form, trip), _read_parties(world, form, trip)
    if place and days and form.valid:
        return Search(trip, place, *days, parties, origin, cabin)
    return None


def _read_days(world: World, form: Form, trip: str) -> tuple[date, date] | None:
    rules = rules_of(world.variant)
    start = form.day("start", "Choose your dates.")
    end = start if trip == "oneway" or not start else form.day("end", "Choose an end date too.")
    if not start or not end:
        return None
    nights, ahead = (end - start).days, (end - world.today).days
    form.require("start", start > world.today, "Trips can start from tomorrow.")
    form.require("end", nights > 0 or trip == "oneway", "The end must come after the start.")
    too_far = f"We take bookings up to {rules.horizon_days} days ahead."
    form.require("end", ahead <= rules.horizon_days, too_far)
    too_long = f"A stay can last up to {rules.most_nights} nights."
    form.require("end", nights <= rules.most_nights or trip in FLIGHTS_ALONE, too_long)
    return start, end


def _read_parties(world: World, form: Form, trip: str) -> tuple[Party, ...]:
    rules, alone = rules_of(world.variant), trip in FLIGHTS_ALONE
    rooms = (form.get("guests") or ("1" if alone else "2")).split(",")
    parties, unaged = [], "Tell us the age of each child."
    for room in rooms:
        if not re.fullmatch(r"[0-9]{1,2}(-[0-9]{1,2})*", room):
            form.require("guests", False, unaged)
            return ()
        adults, *ages = map(int, room.split("-"))
        form.require("guests", adults, "Children cannot travel without an adult.")
        form.require("guests", all(age <= OLDEST_CHILD for age in ages), unaged)
        parties.append(Party(adults, tuple(sorted(ages))))
    flyers = 0 if trip == "stay" else sum(party.size for party in parties)
    too_many = f"Up to {rules.most_flyers} travelers can fly on one booking."
    form.require("guests", flyers <= rules.most_flyers, too_many)
    too_many_rooms = f"You can book up to {rules.most_rooms} rooms at a time."
    form.require("guests", len(rooms) <= rules.most_rooms, too_many_rooms)
    too_full = f"A room can be searched for up to {rules.most_in_room} guests."
    form.require("guests", alone or all(p.size <= rules.most_in_room for p in parties), too_full)
    return tuple(parties)
