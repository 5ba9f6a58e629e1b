"""The kinds of device on sale, with the specifications that tell one from another."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import Size, read_table, read_toml

DATA = Path(__file__).parent / "data"


@dataclass(frozen=True, eq=False)
class Spec:
    """One that can be filtered by."""

    key: str
    label: str
    graded: bool  # a better series has a later value
    phrase: str  # such as "a {} screen"
    factors: dict[str, int]  # what each value makes of the price, in percent

    @property
    def values(self) -> list[str]:
        return list(self.factors)


@dataclass(frozen=True)
class Measure:
    """A number that only a product's own page and a comparison show."""

    label: str
    unit: str
    low: float
    high: float
    follows: str  # the key of a specification that it grows with, if any


@dataclass(frozen=True, eq=False)
class Category:
    """`categories.toml` explains the fields."""

    slug: str
    specs: dict[str, Spec]
    measures: list[Measure]
    name: str
    noun: str
    department: str
    dollars: int
    title: str
    varies: str
    series: dict[str, int]
    brands: list[str]
    lines: list[str]
    finishes: list[str]
    aspects: list[str]
    pitch: str
    large: list[str] | None = None  # the sizes that cost extra to deliver

    @property
    def url(self) -> str:
        return f"/shop/{self.slug}"


@cache
def settings(name: str) -> dict[str, Any]:
    return read_toml(DATA / f"{name}.toml")


@cache
def categories(size: Size) -> dict[str, Category]:
    specs, measures = read_table(DATA / "specs.csv"), read_table(DATA / "measures.csv")
    return {
        slug: Category(
            slug,
            {row["key"]: _spec(row) for row in specs if row["category"] == slug},
            [_measure(row) for row in measures if row["category"] == slug],
            **fields,
        )
        for slug, fields in settings("categories").items()
        if fields["series"][size]
    }


def _spec(row: dict[str, str]) -> Spec:
    pairs = (pair.split("=") for pair in row["values"].split("|"))
    factors = {value: int(factor) for value, factor in pairs}
    return Spec(row["key"], row["label"], bool(row["graded"]), row["phrase"], factors)


def _measure(row: dict[str, str]) -> Measure:
    return Measure(row["label"], row["unit"], float(row["low"]), float(row["high"]), row["follows"])
