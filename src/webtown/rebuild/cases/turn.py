"""What an operation has at hand when a walk comes to it: the state, the actor, and fresh values."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from typing import Any, Protocol, TypeVar

from webtown.base.dice import Dice
from webtown.browser.steps import Do, Step, back
from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.kit.domains.people import Person
from webtown.kit.world.world import Row, World
from webtown.rebuild.cases.definitions import CaseStep, IfThere

T = TypeVar("T")

# In percent, of each value or form.
_SLIPS, _ON_AN_EDGE, _AWKWARD, _DOUBLE_CLICKS, _SENT_AGAIN = 8, 35, 20, 12, 12
_WORDS = (  # noqa: SIM905 - a list would take a line a word
    "amber annex atlas autumn basket birch bridge candle canvas cedar cellar clover copper cotton "
    "denim dune ember fern ferry garden granite harbor hazel indigo ivory jasmine kettle ladder "
    "lantern lemon linen maple marble meadow nutmeg olive orchard pebble pepper picnic quarry "
    "quilt ribbon river saddle spruce summit thistle timber tulip velvet walnut willow winter"
).split()
_AWKWARD_FORMS = ("<b>{}</b> & co", '"{}" O\'Neil', "Café {} ñ", "  {}  ", "50% {}_x", "={}+1")


@dataclass(frozen=True)
class Walker:
    """One of a walk's actors. A guest has a name and an email too, to type into forms."""

    name: str
    person: Person
    is_member: bool


class Sight(Protocol):
    """The reference as it is at this moment."""

    @property
    def world(self) -> World: ...

    def find(self, target: Target) -> list[Node]: ...


@dataclass
class Turn:
    """Each step that an operation yields has been taken by the time the operation goes on."""

    walker: Walker
    dice: Dice
    _sight: Sight
    memory: dict[str, Any] = field(default_factory=dict)  # lasts as long as the walk

    @property
    def world(self) -> World:
        """A copy of the reference's data as it is now."""
        return self._sight.world

    @property
    def person(self) -> Person:
        return self.walker.person

    @property
    def user(self) -> Row:
        """The row of a member."""
        (row,) = self.world.all("users", email=self.person.email)
        return row

    def sees(self, target: Target) -> bool:
        return len(self._sight.find(target)) > target.nth

    def names_of(self, target: Target) -> list[str]:
        """Of all the elements that match, such as a list's options."""
        return [node.name for node in self._sight.find(target)]

    def slips(self) -> bool:
        """Whether to get this one thing wrong."""
        return self.dice.chance(_SLIPS)

    def either(self, right: T, *wrong: T) -> T:
        return self.dice.pick(wrong) if self.slips() else right

    def number(self, least: int, most: int, *edges: int) -> int:
        """Often an end, or on or beside an edge where a rule changes. Now and then just outside."""
        if most < least or self.slips():
            return self.dice.pick([least - 1, max(least, most + 1)])
        if self.dice.chance(_ON_AN_EDGE):
            near = [edge + by for edge in edges for by in (-1, 0, 1) if least <= edge + by <= most]
            return self.dice.pick([least, most, *near])
        return self.dice.between(least, most)

    def day(self, first: date, last: date, *edges: date) -> date:
        return date.fromordinal(self.number(*(each.toordinal() for each in (first, last, *edges))))

    def text(self, longest: int | None = None) -> str:
        """A few words: at times with awkward characters, or as long as allowed, or one longer."""
        words = " ".join(self.dice.sample(_WORDS, self.dice.between(2, 3))).capitalize()
        if longest and self.dice.chance(2 * _SLIPS):
            length = longest + self.dice.below(2)
            return (f"{words} " * length)[: length - 1] + "s"
        if self.dice.chance(_AWKWARD):
            words = self.dice.pick(_AWKWARD_FORMS).format(words)
        return words[:longest]

    def send(self, flow: Sequence[Step], *readings: CaseStep) -> Iterator[CaseStep]:
        """A flow that ends in the click on a form that must act once, and what to read then.

        The click may be double, or be made again after Back, so go on with a `goto`.
        """
        *filling, sending = flow
        assert isinstance(sending, Do)
        yield from filling
        before = _state_of(self.world)
        is_double = self.dice.chance(_DOUBLE_CLICKS)
        yield replace(sending, verb="double_click") if is_double else sending
        yield from readings
        if self.dice.chance(_SENT_AGAIN) and (after := _state_of(self.world)) != before:
            yield from (back(), IfThere(sending))
            if _state_of(self.world) != after:
                raise BrokenLawError(f"the {sending.target} acted again after Back")


class BrokenLawError(Exception):
    """The reference has a fault, which no candidate should be asked to copy."""


def _state_of(world: World) -> int:
    """A digest of all that its own tables hold."""
    return hash(repr([world.all(table) for table in world.tables()]))
