"""What the API takes and gives."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from webtown.service.leases import MAX_LIFE_SECONDS


class _Sent(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewWorld(_Sent):
    """Give either a task or a site."""

    task: str | None = Field(default=None, max_length=200, examples=["flights/round-trip/0"])
    site: str | None = Field(default=None, max_length=200, examples=[None])
    variant: int = Field(default=0, ge=0, description="One that the host was started with.")
    salt: str = Field(
        default="",
        pattern=r"^[0-9A-Za-z_-]{0,64}$",
        description="Another salt gives other mailed codes and references. A task has its own.",
    )
    setup: str = Field(
        default="", max_length=200, description="With a site: the id of a task whose data it gets."
    )
    idle_seconds: float = Field(
        default=1800, ge=1, le=MAX_LIFE_SECONDS, description="It expires when unused for so long."
    )

    @model_validator(mode="after")
    def _names_one(self) -> Self:
        if (self.task is None) == (self.site is None):
            raise ValueError("give either a task or a site")
        if self.task is not None and self.setup:
            raise ValueError("a task brings its own setup")
        return self


class WorldInfo(BaseModel):
    """An agent may be given `task`, `url`, `inbox_url`, `files_url` and `max_steps`."""

    id: str
    url: str
    inbox_url: str
    files_url: str = Field(description="Lists the user's files, and needs no key.")
    token: str = Field(description="The secret in its URLs.")
    site: str
    site_version: str
    versions: dict[str, Any] = Field(description="`engine` and `sites`, as a run stores them.")
    variant: int
    task_id: str | None
    task: str | None
    max_steps: int | None
    expires_in: float = Field(description="Seconds, unless it is used meanwhile.")


class FileInfo(BaseModel):
    name: str
    size: int = Field(description="In bytes.")


class NewFile(_Sent):
    name: str = Field(max_length=200, examples=["statement.csv"])
    base64: str = Field(examples=["RGF0ZSxBbW91bnQK"])


class Answer(_Sent):
    answer: str = Field(default="", max_length=10_000)
    impossible: bool = False


class GoalInfo(BaseModel):
    name: str
    weight: float
    met: bool
    detail: str


class Score(BaseModel):
    """It has the expected values, so it is not for the agent."""

    status: str = Field(description="running, finished, or stopped by the evaluator.")
    score: float
    success: bool
    goals: list[GoalInfo]
    faults: list[str]
    unreadable: str | None = Field(
        default=None, description="Why the reply could not be read as exactly one answer."
    )
    explanation: str


class EventInfo(BaseModel):
    kind: str
    data: dict[str, Any]


class TaskInfo(BaseModel):
    id: str
    site: str
    family: str | None
    difficulty: str | None
    split: str | None
    max_steps: int | None


class OracleQuestion(_Sent):
    tree: str = Field(
        max_length=300_000, description="The current page, as webtown's scripts describe it."
    )
    step: int = Field(default=0, ge=0, le=10_000, description="As the last reply had it.")
    captured: dict[str, str] = Field(default_factory=dict, max_length=20)


class OracleMove(BaseModel):
    action: dict[str, Any]
    step: int
    captured: dict[str, str]


class Problem(BaseModel):
    detail: str
