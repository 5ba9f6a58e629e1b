"""Each destination's invented neighborhoods and sights, and where they lie on its map."""

from dataclasses import dataclass
from math import isqrt

from webtown.kit import Place, Variant, per_variant
from webtown.sites.travel.app.words import words

# The map is 1000 by 660. Each thing has a cell of its own, so that no pin hides another.
_COLUMNS, _ROWS = 10, 7
_NEIGHBORHOOD_CELLS = ((4, 3), (1, 1), (7, 1), (2, 5), (8, 5))
_SIGHTS = 4


@dataclass(frozen=True)
class Point:
    x: int
    y: int

    def distance_to(self, other: "Point") -> int:
        return isqrt((self.x - other.x) ** 2 + (self.y - other.y) ** 2)


@dataclass(frozen=True)
class Feature:
    name: str
    spot: Point
    text: str


@dataclass(frozen=True)
class Scene:
    view: str
    theme: str
    has_coast: bool
    season: str
    intro: str


@dataclass(frozen=True, eq=False)
class City:
    place: Place
    scene: Scene
    neighborhoods: tuple[Feature, ...]  # the first is the center
    sights: tuple[Feature, ...]
    lots: tuple[Point, ...]  # where hotels can stand
    river: int  # how far down the map it runs
    price_percent: int
    fee: int  # for each adult and night


def scenes() -> dict[str, Scene]:
    return {key: Scene(**scene) for key, scene in words("cities")["scenes"].items()}


@per_variant
def city_of(variant: Variant, place: Place) -> City:
    dice, said = variant.dice("city", place.code), words("cities")
    river_row = dice.pick([2, 3, 5])

    def spot(column: int, row: int) -> Point:
        x, y = 62 + 88 * column, 52 + 86 * row + (34 if row >= river_row else 0)
        return Point(x + dice.between(-11, 11), y + dice.between(-17, 17))

    cells = [(column, row) for column in range(_COLUMNS) for row in range(_ROWS)]
    free = [spot(*cell) for cell in dice.shuffled(cells) if cell not in _NEIGHBORHOOD_CELLS]
    heads, texts = dice.shuffled(said["neighborhood_heads"]), dice.shuffled(said["neighborhoods"])
    neighborhoods = tuple(
        Feature(f"{head} {dice.pick(said['neighborhood_tails'])}", spot(*cell), text)
        for cell, head, text in zip(_NEIGHBORHOOD_CELLS, heads, texts, strict=False)
    )
    kinds, patrons = dice.sample(said["sights"], _SIGHTS), dice.shuffled(said["sight_heads"])
    sights = tuple(
        Feature(f"{patron} {kind}", at, said["sights"][kind])
        for kind, patron, at in zip(kinds, patrons, free, strict=False)
    )
    return City(
        place,
        scenes()[place.scene],
        neighborhoods,
        sights,
        lots=tuple(free[_SIGHTS:]),
        river=26 + 86 * river_row,
        price_percent=dice.between(78, 108) + 7 * place.size,
        fee=dice.pick([0, 0, 150, 250, 375, 500]),
    )
