"""Units and currencies: how they are spelled, and how one converts to another."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from pathlib import Path

from webtown.base.files import read_toml

THINGS = "things"


@dataclass(frozen=True)
class Unit:
    name: str
    dimension: str  # units of one dimension convert to each other, but for `THINGS`
    spellings: frozenset[str]
    size: Decimal = Decimal(1)

    @property
    def is_currency(self) -> bool:
        return self.dimension.isupper()

    def may_be_the_letter_in(self, text: str) -> bool:
        """As in "200K", which is 200 KB or 200,000 of them."""
        letter = self.name[0].lower()
        is_known = self.dimension == THINGS or letter in self.spellings
        return not is_known and bool(re.search(rf"\d ?{letter}\b", text, re.IGNORECASE))

    def converts_to(self, other: "Unit") -> bool:
        return self.dimension == other.dimension != THINGS


def _unit(name: str, dimension: str, spellings: list[str], size: float = 1) -> Unit:
    return Unit(name, dimension, frozenset([name.lower(), *spellings]), Decimal(str(size)))


@cache
def _by_spelling() -> dict[str, list[Unit]]:
    tables = read_toml(Path(__file__).with_name("units.toml"))
    units = [
        _unit(name, dimension, spellings, size)
        for dimension, table in tables["measures"].items()
        for name, (size, *spellings) in table.items()
    ]
    units += [_unit(code, code, spellings) for code, spellings in tables["currencies"].items()]
    units += [_unit(name, THINGS, spellings) for name, spellings in tables[THINGS].items()]
    spelled = {unit.name.lower(): [unit] for unit in units}
    for unit in units:
        for spelling in unit.spellings:
            spelled.setdefault(spelling, []).append(unit)
    return spelled


def unit_spelled(spelling: str, expected: Unit | None = None) -> Unit | None:
    """A spelling that units share, such as "pounds", is taken as what is expected if it can be."""
    if expected and spelling in expected.spellings:
        return expected
    units = _by_spelling().get(spelling, [])
    fitting = [unit for unit in units if expected and unit.converts_to(expected)]
    return next(iter(fitting or units), None)


@cache
def currency_words() -> frozenset[str]:
    """Such as "canadian"."""
    spellings = [each for each, units in _by_spelling().items() if units[0].is_currency]
    return frozenset(word for each in spellings for word in each.split())


def unit_named(name: str) -> Unit:
    """As a task names it. Any noun that we do not know is a thing to count."""
    spelling = {"in": "inches", "s": "seconds"}.get(name, name.lower())
    return unit_spelled(spelling) or _unit(name, THINGS, [spelling.removesuffix("s")])
