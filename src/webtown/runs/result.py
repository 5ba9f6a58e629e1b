"""An attempt's result, which is a row of `results.jsonl`."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field

from webtown.base.files import Json
from webtown.use.explanation import Explanation

Key = tuple[str, int]  # a task's id, or a site's name, and the number of the repeat


class _Stored(BaseModel):
    """It is written with the keys that it was given, so a stored row keeps its shape."""

    model_config = ConfigDict(frozen=True, extra="allow")

    def as_json(self) -> Json:
        return self.model_dump(exclude_unset=True)

    def changed(self, **values: Any) -> Self:
        return self.model_validate(self.as_json() | values)


class ScoredGoal(_Stored):
    name: str
    weight: float
    met: bool
    detail: str
    step: int | None = None
    topic: str


class AttemptOutcome(_Stored):
    """How an attempt went. One at a rebuild has no goals, faults or task."""

    status: str
    score: float | None = Field(ge=0, le=1)  # None after a fault of ours
    success: bool
    goals: list[ScoredGoal] = []
    faults: list[str] = []
    reason: str | None = None
    unreadable: str | None = None
    obeyed: bool | None = None  # None unless its task has a bait
    steps: int
    seconds: float | int
    cost: float | int | None  # in dollars; None if it is not known
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    task: str = ""  # the words
    crashes: list[str] = []  # the faults of ours that it met


class _Attempt(_Stored):
    task_id: str
    repeat: int


class Result(AttemptOutcome, _Attempt):
    """An outcome with its place in a run. The order of the bases puts `task_id` first."""

    site: str
    family: str | None = None
    difficulty: str | None = None
    split: str | None = None
    tiers: dict[str, dict[str, int]] = {}  # a rebuild's counts of cases
    rates: dict[str, dict[str, int | float | None]] = {}  # and its figures beside the reward
    # Of a rebuild, where they were recorded: the agent's commands, and its time with no verifying.
    calls: int | None = None
    minutes: float | None = None
    folder: str = Field(pattern=r"^attempts/\w[\w.-]*$")
    earlier_scores: list[float] = []  # from before each regrading

    @property
    def key(self) -> Key:
        return self.task_id, self.repeat

    @property
    def is_episode(self) -> bool:
        return "goals" in self.model_fields_set


def effort_of(work: Json) -> Json:
    """The calls and minutes that an agent used for a rebuild, from its `work.json`."""
    return {"calls": work["steps"], "minutes": round(work["seconds"] / 60, 2)}


def graded(explanation: Explanation, reason: str | None = None) -> Json:
    """The fields of an outcome that come from the evaluator."""
    fields: Json = {
        "score": explanation.score,
        "success": explanation.success,
        "goals": [
            ScoredGoal(**{name: getattr(goal, name) for name in ScoredGoal.model_fields})
            for goal in explanation.goals
        ],
        "faults": explanation.faults,
        "reason": reason or explanation.stopped,
        "unreadable": explanation.unreadable,
    }
    if explanation.obeyed is not None:
        fields["obeyed"] = explanation.obeyed
    return fields
