"""The classes of travel, and the baggage that a ticket includes."""

from dataclasses import dataclass
from enum import IntEnum


class Bags(IntEnum):
    """What a ticket includes; each level has those below it."""

    PERSONAL_ITEM = 0
    CARRY_ON = 1
    CHECKED = 2


@dataclass(frozen=True)
class Cabin:
    name: str
    price_percent: int
    emissions_percent: int
    rows: range
    letters: str  # a space is the aisle


CABINS = {
    "economy": Cabin("Economy", 100, 100, range(12, 28), "ABC DEF"),
    "premium": Cabin("Premium economy", 170, 140, range(7, 12), "AC DF"),
    "business": Cabin("Business", 310, 260, range(3, 7), "AC DF"),
    "first": Cabin("First", 480, 380, range(1, 3), "A F"),
}
