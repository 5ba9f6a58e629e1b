"""Fictional people, with addresses and numbers that can reach nobody."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from pathlib import Path

from webtown.base.dice import Dice
from webtown.base.files import read_table


@dataclass(frozen=True)
class Person:
    first_name: str
    last_name: str
    born: date
    email: str
    phone: str
    password: str

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}"


def age_on(day: date, born: date) -> int:
    return day.year - born.year - ((day.month, day.day) < (born.month, born.day))


@cache
def _words() -> list[dict[str, str]]:
    return read_table(Path(__file__).parent / "data" / "people.csv")


def draw_person(
    dice: Dice, today: date, *, ages: tuple[int, int] = (22, 68), last_name: str = ""
) -> Person:
    """Someone whose age stays within `ages` for the coming year."""

    def word(column: str) -> str:
        return dice.pick(_words())[column]

    first, last = word("first_name"), last_name or word("last_name")
    youngest, oldest = ages
    return Person(
        first_name=first,
        last_name=last,
        born=today - timedelta(days=dice.between(youngest * 366 + 1, oldest * 365 - 1)),
        email=f"{first}.{last}{dice.between(10, 99)}@example.com".lower(),
        phone=f"{word('area_code')}-555-01{dice.below(100):02}",
        password=f"{word('word')}-{word('word')}-{dice.between(10, 99)}",
    )
