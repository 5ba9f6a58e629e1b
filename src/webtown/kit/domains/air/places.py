"""Where the airlines fly.

The main places have the weekly timetable, the guides, and every task and case. The full world
also serves every other airport with scheduled flights and every large city. Their table is read
only when somebody asks for one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from pathlib import Path

from webtown.base.files import read_table
from webtown.kit.domains.geography import Airport, airport_in, airports
from webtown.kit.ui.listing import unaccented
from webtown.kit.world.world import Size

_DATA = Path(__file__).parent / "data"
_IN_SMALL_WORLD = 6


@dataclass(frozen=True, eq=False)
class Place:
    code: str  # its airport's, unless it is a city that uses another's airport
    city: str
    country: str
    region: str
    size: int  # 1 to 3
    scene: str
    blurb: str
    airport: Airport

    @property
    def label(self) -> str:
        return f"{self.city} ({self.airport.code})"

    @property
    def name(self) -> str:
        """Its city, or its label where the city's name means another place."""
        return self.city if places("full").named(self.city) is self else self.label

    @property
    def is_main(self) -> bool:
        return self.code in places("full").main

    @property
    def gateway(self) -> "Place":
        """The place that its flights land at: itself, if it has an airport."""
        return self if self.code == self.airport.code else stored_place(self.airport.code)

    @cached_property
    def _words(self) -> str:
        return f" {_plain(f'{self.label} {self._airport_name} {self.country}')}"

    @property
    def _airport_name(self) -> str:
        return self.airport.name if self.code == self.airport.code else ""

    @cached_property
    def _plain_city(self) -> str:
        return _plain(self.city)


class Places:
    """Those of a world of one size. `places(size)` gives them."""

    def __init__(self, size: Size) -> None:
        self._size = size

    @cached_property
    def main(self) -> dict[str, Place]:
        """By code."""
        if self._size == "small":
            return dict(list(places("full").main.items())[:_IN_SMALL_WORLD])
        return {
            row["code"]: Place(size=int(row.pop("size")), airport=airports()[row["code"]], **row)
            for row in read_table(_DATA / "places.csv")
        }

    @cached_property
    def others(self) -> dict[str, Place]:
        """By code, the largest first."""
        if self._size == "small":
            return {}
        rows = read_table(_DATA / "more_places.csv")
        every = airports() | {row["code"]: airport_in(row) for row in rows if row["zone"]}
        return {
            row["code"]: Place(
                row["code"],
                row["city"],
                row["country"],
                row["region"],
                size=int(row["size"]),
                scene="old-town" if row["size"] == "1" else "skyline",
                blurb=f"Flights land at {every[row['airport']].name}.",
                airport=every[row["airport"]],
            )
            for row in rows
        }

    def with_code(self, code: str) -> Place | None:
        return self.main.get(code) or self.others.get(code)

    def named(self, text: str) -> Place | None:
        """By its code, its city, its airport's name or its label."""
        if not (wanted := _plain(text)):
            return None
        return self._main_by_name.get(wanted) or self._others_by_name.get(wanted)

    def airport_named(self, text: str) -> Place | None:
        """As `named`, but a city with no airport stands for the one that serves it."""
        place = self.named(text)
        return place.gateway if place else None

    def suggestions(self, typed: str, limit: int = 6) -> list[Place]:
        """The exact code first, then the exact city, cities that start so, and any such word.

        Where a main place matches, another is listed only for its code, or for the whole name of
        a city that is not a main one. So a task that says "London" leaves no airport to choose.
        """
        if not (wanted := _plain(typed)):
            return []
        code, word = wanted.upper(), f" {wanted}"

        def rank(place: Place) -> tuple[bool, bool, bool, bool, int]:
            city = place._plain_city
            is_exact = city == wanted
            size = 0 if is_exact else place.size  # namesakes stay in the table's order
            return (
                place.code != code,
                not is_exact,
                not place.is_main,
                not city.startswith(wanted),
                -size,
            )

        others = self.others.values()
        if matches := [place for place in self.main.values() if word in place._words]:
            city = None if wanted in self._main_by_name else wanted
            matches += [each for each in others if each.code == code or each._plain_city == city]
        else:
            matches = [place for place in others if word in place._words]
        return sorted(matches, key=rank)[:limit]

    @cached_property
    def _main_by_name(self) -> dict[str, Place]:
        return _by_name(self.main.values())

    @cached_property
    def _others_by_name(self) -> dict[str, Place]:
        return _by_name(self.others.values())


@cache
def places(size: Size) -> Places:
    return Places(size)


def stored_place(code: str) -> Place:
    """For a code that the site itself wrote down."""
    return places("full").main.get(code) or places("full").others[code]


@lru_cache(maxsize=1 << 16)
def kilometres(origin: Place, destination: Place) -> int:
    return origin.airport.kilometres_to(destination.airport)


def _by_name(every: Iterable[Place]) -> dict[str, Place]:
    """A code comes before a name, and an earlier place before a later one."""
    every = list(every)
    found = {place.code.lower(): place for place in every}
    for place in every:
        for name in (place.city, place.label, place._airport_name):
            found.setdefault(_plain(name), place)
    return found


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", unaccented(text)))
