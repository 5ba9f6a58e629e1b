"""What a visitor searches for, read from the form or the URL and written back to both."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import pairwise
from typing import Any
from urllib.parse import urlencode

from webtown.kit import CABINS, Form, Leg, Place, World, counted, parse_int, places
from webtown.sites.flights.app.rules import rules_of

TRIPS = {"round": "Round trip", "oneway": "One way", "multi": "Multi-city"}


@dataclass(frozen=True)
class Party:
    adults: int = 1
    children: int = 0
    infants: int = 0  # on a lap

    @property
    def seated(self) -> int:
        return self.adults + self.children

    @property
    def kinds(self) -> list[str]:
        return ["adult"] * self.adults + ["child"] * self.children + ["infant"] * self.infants

    def __str__(self) -> str:
        counts = {"adult": self.adults, "child": self.children, "infant": self.infants}
        return ", ".join(say_travelers(count, kind) for kind, count in counts.items() if count)


@dataclass(frozen=True)
class Search:
    trip: str
    legs: tuple[Leg, ...]
    party: Party = Party()
    cabin: str = "economy"

    def params(self) -> dict[str, str]:
        """As in the URL."""
        return {
            name: value.code if isinstance(value, Place) else str(value)
            for name, value in self._values().items()
            if value
        }

    def fields(self) -> dict[str, str]:
        """As in the form."""
        return {name: _as_typed(value) for name, value in self._values().items()}

    @property
    def url(self) -> str:
        return f"/flights?{urlencode(self.params())}"

    def facts(self) -> dict[str, object]:
        """For the event log."""
        first = self.legs[0]
        return {
            "trip": self.trip,
            "origin": first.origin.code,
            "destination": first.destination.code,
            "depart": first.day,
            "return": self.legs[1].day if self.trip == "round" else None,
            "legs": [leg_facts(leg) for leg in self.legs],
            "adults": self.party.adults,
            "children": self.party.children,
            "infants": self.party.infants,
            "passengers": len(self.party.kinds),
            "cabin": self.cabin,
        }

    def _values(self) -> dict[str, object]:
        values: dict[str, object] = {"trip": self.trip}
        for index, leg in enumerate(self.legs):
            if self.trip == "round" and index:
                values["return"] = leg.day
            else:
                values[numbered("from", index)] = leg.origin
                values[numbered("to", index)] = leg.destination
                values[numbered("depart", index)] = leg.day
        return values | vars(self.party) | {"cabin": self.cabin}


def simple_search(
    leg: Leg, back: date | None = None, party: Party | None = None, cabin: str = "economy"
) -> Search:
    """One way, or a round trip if there is a day to fly back."""
    legs = (leg, Leg(leg.destination, leg.origin, back)) if back else (leg,)
    return Search("round" if back else "oneway", legs, party or Party(), cabin)


def say_travelers(count: int, kind: str) -> str:
    """`1 adult`, `2 children`"""
    return counted(count, kind, "children" if kind == "child" else "")


def leg_facts(leg: Leg) -> dict[str, Any]:
    return {"origin": leg.origin.code, "destination": leg.destination.code, "day": str(leg.day)}


def numbered(field: str, index: int) -> str:
    """`from`, `from2`, `from3`"""
    return f"{field}{index + 1}" if index else field


def last_bookable_day(world: World) -> date:
    return world.today + timedelta(days=rules_of(world.variant).horizon_days)


def read_search(world: World, form: Form) -> Search | None:
    """None if the form has errors."""
    trip = form.get("trip")
    if trip not in TRIPS:
        trip = "round" if form.get("return") else "oneway"
    count = 1
    if trip == "multi":
        more = range(2, rules_of(world.variant).max_legs)
        count = 2 + sum(numbered("from", index) in form.values for index in more)
    legs = [read_leg(world, form, index) for index in range(count)]
    back = read_day(world, form, "return", "Choose a return date.") if trip == "round" else None
    if legs[0] and back:
        form.require("return", back >= legs[0].day, "Return on or after the day you depart.")
    for index, (earlier, later) in enumerate(pairwise(legs), start=1):
        in_order = not earlier or not later or later.day >= earlier.day
        form.require(numbered("depart", index), in_order, "Flights must be in date order.")
    party = _read_party(world, form)
    cabin = form.get("cabin") if form.get("cabin") in CABINS else "economy"
    whole = tuple(leg for leg in legs if leg)
    if not form.valid:
        return None
    if trip == "multi":
        return Search(trip, whole, party, cabin)
    return simple_search(whole[0], back, party, cabin)


def read_leg(world: World, form: Form, index: int = 0) -> Leg | None:
    origin = read_place(world, form, numbered("from", index), "Enter where you are flying from.")
    to = numbered("to", index)
    destination = read_place(world, form, to, "Enter where you are flying to.")
    form.require(to, not origin or origin is not destination, "Choose two different airports.")
    day = read_day(world, form, numbered("depart", index), "Choose a departure date.")
    return Leg(origin, destination, day) if origin and destination and day else None


def read_place(world: World, form: Form, field: str, if_missing: str) -> Place | None:
    place = places(world.size).airport_named(form.text(field, if_missing))
    form.require(field, place, "Choose an airport from the list.")
    return place


def read_day(world: World, form: Form, field: str, if_missing: str) -> date | None:
    form.text(field, if_missing)
    if day := form.day(field, "Enter a date as MM/DD/YYYY."):
        horizon = rules_of(world.variant).horizon_days
        form.require(field, day >= world.today, "That date is in the past.")
        form.require(field, day <= last_bookable_day(world), f"Book up to {horizon} days ahead.")
    return None if field in form.errors else day


def _read_party(world: World, form: Form) -> Party:
    adults, children, infants = (parse_int(form.get(f)) for f in ("adults", "children", "infants"))
    party = Party(1 if adults is None else adults, children or 0, infants or 0)
    most = rules_of(world.variant).max_travelers
    form.require("party", party.adults, "At least one adult must travel.")
    form.require("party", party.seated + party.infants <= most, f"Book up to {most} travelers.")
    form.require("party", party.infants <= party.adults, "Each infant needs an adult's lap.")
    return party


def _as_typed(value: object) -> str:
    if isinstance(value, Place):
        return value.label
    return f"{value:%m/%d/%Y}" if isinstance(value, date) else str(value)
