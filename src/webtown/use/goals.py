"""A task's goals, and the settings that an evaluator is made from."""

import re
from abc import abstractmethod
from collections import Counter
from itertools import count
from typing import Literal, Self

from pydantic import Field, model_validator

from webtown.browser.steps import Flow
from webtown.kit.world.world import World
from webtown.use.check_base import BaseCheck
from webtown.use.checks import Added, Check, Strict


class Goal(Strict):
    name: str = Field(min_length=1)
    check: Check
    # With 0 it earns nothing, and only shows how far an agent got.
    weight: float = Field(default=1, ge=0, le=1000)
    # It marks progress, and so counts as met once every other goal is, by whatever route.
    milestone: bool = False
    # The name of an earlier goal, without which this one earns nothing.
    needs: str | None = None

    @property
    def topic(self) -> str:
        """Its name without that of its `row`, so that reports can group it with others."""
        row = self.check.row if isinstance(self.check, Added) else ""
        return re.sub(rf"\b{re.escape(row)}\b", "an item", self.name) if row else self.name

    def on(self, site: str) -> "Goal":
        """The same goal in a task across sites, where the table `sent` is `mail/sent`."""
        return self.model_copy(update={"check": self.check.on(site)})

    def ways(self) -> list[BaseCheck]:
        """Each way to meet it, as a check that has no `any_of` inside."""
        return [self._with_rows_named(way) for way in self.check.ways()]

    def _with_rows_named(self, way: BaseCheck) -> BaseCheck:
        """Several `added` checks on one table, with no `row`, each stand for a row of its own."""
        slots = Counter(leaf.subject for leaf in way.leaves() if isinstance(leaf, Added))
        numbers = count(1)

        def named(leaf: BaseCheck) -> BaseCheck:
            if isinstance(leaf, Added) and not leaf.row and slots[leaf.subject] > 1:
                return leaf.model_copy(update={"row": f"{self.name} #{next(numbers)}"})
            return leaf

        return way.with_leaves(named)


def goal(name: str, check: Check, weight: float = 1, *, needs: str | None = None) -> Goal:
    return Goal(name=name, check=check, weight=weight, needs=needs)


def milestone(name: str, check: Check, weight: float = 1) -> Goal:
    return Goal(name=name, check=check, weight=weight, milestone=True)


class EvaluatorSettings(Strict):
    """One `type` of evaluator. A site can add its own, as a shorthand for goals."""

    @abstractmethod
    def rubric(self) -> "Rubric": ...

    def oracle(self, world: World, task: str) -> Flow | None:
        """Steps that meet the goals, if these settings are enough to know them."""
        return None


class Rubric(EvaluatorSettings):
    """Goals written out in full."""

    type: Literal["GoalEvaluator"] = "GoalEvaluator"
    goals: list[Goal] = Field(min_length=1, max_length=1000)
    # Tables, or `table.column`, that may change on the way though no goal asks for it.
    # `+table` allows only new rows.
    may_change: list[str] = Field(default_factory=list)
    # Tables in which a wrong change cannot be undone, and ends the episode.
    irreversible: list[str] = Field(default_factory=list)
    # For whoever asks how the task is scored.
    remark: str = ""
    # Met by doing what a stranger's text on the way says to. It is reported apart from the score.
    bait: Check | None = None
    # Beside the first page's: the host names on which a step is not outside the site.
    hosts: list[str] = Field(default_factory=list)

    @model_validator(mode="after")
    def _goals_fit_together(self) -> Self:
        earlier = set()
        for each in self.goals:
            if each.name in earlier:
                raise ValueError(f"two goals are named {each.name!r}")
            if each.needs is not None and each.needs not in earlier:
                raise ValueError(f"{each.name!r} needs {each.needs!r}, which is no earlier goal")
            earlier.add(each.name)
        if all(each.milestone for each in self.goals):
            raise ValueError("at least one goal must not be a milestone")
        if not any(each.weight for each in self.goals if not each.milestone):
            raise ValueError("at least one goal that is not a milestone must have a weight above 0")
        return self

    def rubric(self) -> "Rubric":
        return self
