"""The fictional airlines."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

from webtown.base.files import read_table
from webtown.kit.domains.air.cabins import Bags
from webtown.kit.domains.air.places import Place, places
from webtown.kit.world.world import Size


@dataclass(frozen=True, eq=False)
class Airline:
    code: str
    name: str
    color: str
    alliance: str  # empty for the low-cost airline, which sells economy alone
    hubs: tuple[Place, ...]
    regions: tuple[str, ...]
    price_percent: int
    bags: Bags
    founded: int
    blurb: str

    def connects_with(self, other: "Airline") -> bool:
        return self.alliance == other.alliance

    def sells(self, cabin: str) -> bool:
        return cabin == "economy" or bool(self.alliance)


@cache
def airlines(size: Size) -> dict[str, Airline]:
    """Those with a hub in a world of this size."""
    served = places(size).main
    every = [
        Airline(
            hubs=tuple(served[code] for code in row.pop("hubs").split() if code in served),
            regions=tuple(row.pop("regions").split(";")),
            price_percent=int(row.pop("price_percent")),
            bags=Bags(int(row.pop("bags"))),
            founded=int(row.pop("founded")),
            **row,
        )
        for row in read_table(Path(__file__).parent / "data" / "airlines.csv")
    ]
    return {airline.code: airline for airline in every if airline.hubs}
