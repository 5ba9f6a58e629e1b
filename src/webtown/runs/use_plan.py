"""What a run of the use benchmark is to do, and one attempt of it, on whichever machine."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import get_args

from webtown.agents.attempt import Attempt, LogCalls
from webtown.agents.baselines import BASELINES
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.agents.registry import AgentMaker, agent_named
from webtown.hosting.town import Town
from webtown.kit.errors import UserError, unknown
from webtown.runs.disk import Json
from webtown.runs.episodes import AGENT_SECONDS, DRIVER_MINUTES, Observe, play
from webtown.sites.dataset import DatasetItem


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
    minutes: float = DRIVER_MINUTES
    max_cost: float | None = None
    max_cost_per_attempt: float | None = None
    ray: str | None = None  # the address of a cluster
    observe: Observe = "both"
    realtime: bool = False
    conditions: list[str] = field(default_factory=list)

    def budget(self, spent: float = 0) -> Budget:
        return Budget(self.max_cost, self.max_cost_per_attempt, spent)

    def agent_maker(self, budget: Budget | None = None) -> AgentMaker:
        settings = self.agent_settings | ({"model": self.model} if self.model else {})
        if self.observe != "both":
            settings = self._seeing_less(settings)
        return agent_named(self.agent, settings, budget or self.budget(), self.agent_command)

    async def play(
        self,
        town: Town,
        make_agent: AgentMaker,
        item: DatasetItem,
        repeat: int,
        folder: Path,
        log_calls: LogCalls,
    ) -> Json:
        """`folder` is the attempt's, inside a run's."""
        agent = make_agent(Attempt(item, repeat, folder, log_calls))
        screenshots = folder.parent.parent / "screenshots"
        town, times = replace(town, realtime=self.realtime), (self.agent_seconds, self.minutes)
        return await play(town, item, agent, folder, screenshots, *times, self.observe)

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
