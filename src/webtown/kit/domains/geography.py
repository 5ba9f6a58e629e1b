"""Real airports and time zones, from copies that ship with webtown and so never drift."""

import math
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zipfile import ZipFile
from zoneinfo import ZoneInfo

from webtown.base.files import read_table

_DATA = Path(__file__).parent / "data"
_EARTH_RADIUS_KM = 6371
_KM_PER_MILE = 1.609344


@dataclass(frozen=True)
class Spot:
    latitude: float
    longitude: float

    def kilometres_to(self, other: "Spot") -> int:
        return round(self._distance_to(other))

    def miles_to(self, other: "Spot") -> float:
        """To a tenth."""
        return round(self._distance_to(other) / _KM_PER_MILE, 1)

    def _distance_to(self, other: "Spot") -> float:
        """Along the great circle."""
        north, other_north = math.radians(self.latitude), math.radians(other.latitude)
        east = math.radians(other.longitude - self.longitude)
        haversine = (
            math.sin((other_north - north) / 2) ** 2
            + math.cos(north) * math.cos(other_north) * math.sin(east / 2) ** 2
        )
        return 2 * _EARTH_RADIUS_KM * math.asin(math.sqrt(haversine))


@dataclass(frozen=True)
class Airport(Spot):
    code: str
    name: str
    zone_name: str

    @property
    def zone(self) -> ZoneInfo:
        return time_zone(self.zone_name)


@cache
def time_zone(name: str) -> ZoneInfo:
    with ZipFile(_DATA / "zones.zip") as zones, zones.open(name) as rules:
        return ZoneInfo.from_file(rules, key=name)


@cache
def airports() -> dict[str, Airport]:
    return {row["code"]: airport_in(row) for row in read_table(_DATA / "airports.csv")}


def airport_in(row: dict[str, str]) -> Airport:
    latitude, longitude = float(row["latitude"]), float(row["longitude"])
    return Airport(latitude, longitude, row["code"], row["name"], row["zone"])
