"""What a run of the use benchmark is to do, and one attempt of it, on whichever machine."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import get_args

from webtown.agents.attempt import Attempt, LogCalls
from webtown.agents.baselines import BASELINES
from webtown.agents.launch import Access
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.agents.presets import PRESETS
from webtown.agents.registry import AgentMaker, agent_named
from webtown.base.errors import UserError, unknown
from webtown.base.files import Json
from webtown.catalog.dataset import DatasetItem
from webtown.runs.play import AGENT_SECONDS, DRIVER_MINUTES, Observe, play
from webtown.runs.result import AttemptOutcome
from webtown.sandbox.answers import answers_near
from webtown.use.episodes import Episodes


@dataclass(frozen=True)
class UsePlan:
    selectors: list[str]
    agent: str
    limit: int | None = None
    repeats: int = 1
    workers: int | None = 1  # None for one a core
    variant: int | str = 0  # a number, or a secret phrase, which is never stored
    model: str | None = None
    agent_settings: Json = field(default_factory=dict)
    agent_seconds: float = AGENT_SECONDS
    agent_command: str | None = None
    minutes: float | None = None  # None for the default, which for a preset depends on the task
    max_cost: float | None = None
    max_cost_per_attempt: float | None = None
    ray: str | None = None  # the address of a cluster
    observe: Observe = "both"
    realtime: bool = False
    conditions: list[str] = field(default_factory=list)
    # For an agent that is a program.
    sandbox: str | None = None  # None for bubblewrap
    allow_hosts: list[str] = field(default_factory=list)
    pass_env: list[str] = field(default_factory=list)  # names alone, never values
    mounts: list[str] = field(default_factory=list)

    @property
    def sandbox_kind(self) -> str | None:
        """None for an agent that runs in our own process."""
        is_program = self.agent in PRESETS or self.agent_command
        return self.sandbox or "bubblewrap" if is_program else None

    def budget(self, spent: float = 0) -> Budget:
        return Budget(self.max_cost, self.max_cost_per_attempt, spent)

    def agent_maker(self, budget: Budget | None = None) -> AgentMaker:
        settings = self.agent_settings | ({"model": self.model} if self.model else {})
        if self.observe != "both":
            settings = self._seeing_less(settings)
        access, kind = Access(self.allow_hosts, self.pass_env, self.mounts), self.sandbox_kind
        if not kind and (self.sandbox not in (None, "none") or any(vars(access).values())):
            cause = f"The agent {self.agent} runs inside webtown, with all your rights."
            fix = "--sandbox, --allow-host, --pass-env and --mount are for a program."
            raise UserError(cause, fix)
        budget = budget or self.budget()
        return agent_named(self.agent, settings, budget, self.agent_command, access, kind or "none")

    def hidden_from_agent(self, run: Path) -> list[Path]:
        return answers_near(run, self.selectors) if self.sandbox_kind else []

    async def play(
        self,
        episodes: Episodes,
        make_agent: AgentMaker,
        item: DatasetItem,
        repeat: int,
        folder: Path,
        log_calls: LogCalls,
        hidden: Sequence[Path] = (),
    ) -> AttemptOutcome:
        """`folder` is the attempt's, inside a run's."""
        agent = make_agent(Attempt(item, repeat, folder, log_calls, hidden))
        screenshots = folder.parent.parent / "screenshots"
        task, minutes = item.ready(), self.minutes or DRIVER_MINUTES
        if self.minutes is None and self.agent in PRESETS:  # a minute a step
            minutes = max(minutes, task.config.max_steps)
        return await play(
            episodes, task, agent, folder, screenshots, self.agent_seconds, minutes, self.observe
        )

    def _seeing_less(self, settings: Json) -> Json:
        if self.observe not in ("tree", "screenshot"):
            raise unknown("--observe", self.observe, get_args(Observe))
        if self.observe == "screenshot" and self.agent in BASELINES.keys() - {"noop"}:
            raise UserError(f"The agent {self.agent} reads the tree.", "Leave out --observe.")
        if self.agent != LLM:
            return settings
        if settings.get("see", self.observe) != self.observe:
            raise UserError("--observe and --set see disagree.", "Leave out one of them.")
        return settings | {"see": self.observe}
