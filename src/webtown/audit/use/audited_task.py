"""A task as the probes see it, with what its oracle did."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from webtown.audit.use.mistakes import Fact, outcome_of
from webtown.audit.use.plays import Play, scored
from webtown.browser.actions import Finish
from webtown.catalog.registry import settings_of
from webtown.use.checks import Answered
from webtown.use.explanation import Explanation
from webtown.use.goals import Rubric
from webtown.use.tasks import HOW_TO_DECLINE, Solution, TaskConfig


@dataclass(frozen=True)
class AuditedTask:
    id: str
    config: TaskConfig
    solution: Solution
    oracle: Play

    @property
    def words(self) -> str:
        return self.config.task.removesuffix(HOW_TO_DECLINE)

    @cached_property
    def rubric(self) -> Rubric:
        return settings_of(self.config.evaluator).rubric()

    @property
    def question(self) -> Answered | None:
        return next((g.check for g in self.rubric.goals if isinstance(g.check, Answered)), None)

    @property
    def only_looks(self) -> bool:
        """Its outcome is what it says at the end."""
        return bool(self.question) or self.solution.finish.impossible

    @cached_property
    def outcome(self) -> Counter[Fact]:
        return outcome_of(self.oracle, self.rubric.may_change)

    def score(self, played: Play, finish: Finish | None = None) -> Explanation:
        return scored(self.config, played, finish or self.solution.finish)


def why_not(explanation: Explanation, most: int | None = 400) -> str | None:
    """What kept it from success, in a line."""
    unmet = [f"{goal.name}: {goal.detail}" for goal in explanation.goals if not goal.met]
    return "; ".join([*unmet, *explanation.faults])[:most] or None
