"""The cities that the airlines serve, one airport each."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from webtown.kit.files import read_table
from webtown.kit.geography import Airport, airports
from webtown.kit.listing import unaccented
from webtown.kit.world import Size

_IN_SMALL_WORLD = 6


@dataclass(frozen=True, eq=False)
class Place:
    code: str
    city: str
    country: str
    region: str
    size: int  # 1 to 3
    scene: str
    blurb: str
    airport: Airport

    @property
    def label(self) -> str:
        return f"{self.city} ({self.code})"


@cache
def places(size: Size) -> dict[str, Place]:
    if size == "small":
        return dict(list(places("full").items())[:_IN_SMALL_WORLD])
    return {
        row["code"]: Place(size=int(row.pop("size")), airport=airports()[row["code"]], **row)
        for row in read_table(Path(__file__).parent / "data" / "places.csv")
    }


@cache
def kilometres(origin: Place, destination: Place) -> int:
    return origin.airport.kilometres_to(destination.airport)


def place_named(size: Size, text: str) -> Place | None:
    """By its code, its city, its airport's name or its label."""
    wanted = _plain(text)
    for place in places(size).values():
        if wanted in map(_plain, (place.code, place.city, place.label, place.airport.name)):
            return place
    return None


def suggestions(size: Size, typed: str, limit: int = 6) -> list[Place]:
    """The exact code first, then cities that start so, then any other word that does."""
    wanted = _plain(typed)

    def rank(place: Place) -> tuple[bool, bool, int]:
        return _plain(place.code) != wanted, not _plain(place.city).startswith(wanted), -place.size

    matches = [
        place
        for place in places(size).values()
        if f" {wanted}" in f" {_plain(f'{place.label} {place.airport.name} {place.country}')}"
    ]
    return sorted(matches, key=rank)[:limit] if wanted else []


def _plain(text: str) -> str:
    return " ".join(re.findall(r"\w+", unaccented(text)))
