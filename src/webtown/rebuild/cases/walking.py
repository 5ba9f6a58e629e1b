"""All that a site says about its walks."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, Literal

from webtown.base.dice import Dice
from webtown.kit.world.world import World
from webtown.rebuild.cases.definitions import Case, CaseStep
from webtown.rebuild.cases.turn import Turn, Walker

PUBLISHED_WALKS = 200

Steps = Callable[[Turn], Iterable[CaseStep]]  # none at all, where it does not apply
# Given the data at the start of the walk and now, it says how it is broken, if it is.
Law = Callable[[World, World], Iterable[str]]
By = Literal["member", "guest", "anyone"]


@dataclass(frozen=True)
class Operation:
    name: str
    steps: Steps
    weight: int = 1
    by: By = "member"

    def suits(self, walker: Walker) -> bool:
        return self.by in ("anyone", "member" if walker.is_member else "guest")


@dataclass(frozen=True)
class Walking:
    version: str  # changes whenever the operations do
    dice: Callable[[str, int], Dice]
    operations: Sequence[Operation]
    walkers: Callable[[Dice], Sequence[Walker]]
    arrive: Steps  # before a walker's first operation, and again when time has passed
    waits: Sequence[timedelta] = ()  # how much time may pass at once
    generated: tuple[str, ...] = ()  # patterns of what a copy may choose, such as order numbers
    laws: Sequence[Law] = ()
    world_in: Callable[[Path], World] | None = None  # a copy of what a data folder holds
    reworded: Callable[[Any], Any] = lambda steps: steps


def undrawn_walks(site: str, numbers: Iterable[int] = range(PUBLISHED_WALKS)) -> list[Case]:
    """A walk gets its steps when it is first taken on the reference."""
    return [Case((), id=f"{site}/walk/{number}", level="L3", walk=number) for number in numbers]
