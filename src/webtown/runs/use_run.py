"""Run an agent on tasks, several episodes at a time, from the start or from where a run stopped."""

from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, fields, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from webtown.agents.attempt import Attempt, HaltError, OutageError
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.agents.registry import BASELINES, PERSON, AgentMaker, agent_named, solution_of
from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.tab import DESKTOP
from webtown.browser.workers import share_out
from webtown.hosting.town import Town, open_town
from webtown.runs.disk import Json, claimed
from webtown.runs.episodes import AGENT_SECONDS, DRIVER_MINUTES, play
from webtown.runs.folder import Key, RunFolder
from webtown.runs.gates import Gates
from webtown.runs.halt import Halt
from webtown.runs.model_calls import abandon_calls, log_calls, spent_in, usage_in
from webtown.runs.replay import write_replay
from webtown.runs.report import summing_up
from webtown.runs.sameness import check_sameness
from webtown.runs.sampling import spread
from webtown.sites.dataset import DatasetItem
from webtown.sites.selectors import select_tasks

_OUR_FAULTS = (BrowserError, ProtocolError, ActionError)
_TRIES = 2
# Called once before the first result, and after each.
OnResult = Callable[[RunFolder], None]


@dataclass(frozen=True)
class UsePlan:
    selectors: list[str]
    agent: str
    limit: int | None = None
    repeats: int = 1
    workers: int = 1
    variant: int = 0
    model: str | None = None
    agent_settings: Json = field(default_factory=dict)
    agent_seconds: float = AGENT_SECONDS
    agent_command: str | None = None
    minutes: float = DRIVER_MINUTES
    max_cost: float | None = None
    max_cost_per_attempt: float | None = None

    def agent_maker(self, spent: float = 0) -> AgentMaker:
        model = {"model": self.model} if self.model else {}
        budget = Budget(self.max_cost, self.max_cost_per_attempt, spent)
        return agent_named(self.agent, self.agent_settings | model, budget, self.agent_command)


async def run_tasks(
    plan: UsePlan,
    out: Path | None,
    on_result: OnResult = lambda run: None,
    gates: Gates | None = None,
    make_agent: AgentMaker | None = None,
) -> RunFolder:
    """With `make_agent`, the plan's agent is only a name for the record."""
    make_agent = make_agent or plan.agent_maker()
    selected, left_out = select_tasks(*plan.selectors, variant=plan.variant)
    items = spread(selected, plan.limit)
    for item in items if plan.agent == "oracle" else []:
        if not item.is_drawn:
            solution_of(item)  # refuse now if there is none
    async with open_town() as town:
        settings = {
            "benchmark": "use",
            **asdict(plan),
            "variant": max(item.variant.seed for item in items),  # a file's rows have their own
            "gates": asdict(gates or Gates()),
            **await _surroundings(town, items),
            "viewport": asdict(DESKTOP),
            "sandbox": None,
            "planned": len(items) * plan.repeats,
            "partial": len(items) < len(selected),
            "left_out": left_out,
            "tasks": [item.model_dump() for item in items],
        }
        with claimed(out, "use") as path:
            run = RunFolder.create(path, settings)
            await _finish(run, plan, make_agent, items, town, on_result)
    return run


async def resume_tasks(
    run: RunFolder, workers: int | None, on_result: OnResult, *, anyway: bool = False
) -> None:
    stored = {f.name: run.settings[f.name] for f in fields(UsePlan) if f.name in run.settings}
    plan = replace(UsePlan(**stored), workers=workers or stored["workers"])
    items = [DatasetItem(**item) for item in run.settings["tasks"]]
    make_agent = plan.agent_maker(spent_in(run.path))
    async with open_town() as town:
        check_sameness(run, await _surroundings(town, items), anyway=anyway)
        await _finish(run, plan, make_agent, items, town, on_result)


async def _surroundings(town: Town, items: list[DatasetItem]) -> Json:
    sites = dict.fromkeys(item.site for item in items)
    return {"browser": await town.windows.build(), "sites": {s.name: s.version for s in sites}}


async def _finish(
    run: RunFolder,
    plan: UsePlan,
    make_agent: AgentMaker,
    items: list[DatasetItem],
    town: Town,
    on_result: OnResult,
) -> None:
    attempts = {(item.task_id, n): item for item in items for n in range(plan.repeats)}
    crashes, halt = run.reopen(attempts), Halt()

    async def attempt(key: Key) -> Json:
        item, folder = attempts[key], run.folder_of(key)
        folder.mkdir(parents=True, exist_ok=True)
        for _ in range(_TRIES):
            abandon_calls(folder)
            (folder / "agent-error.txt").unlink(missing_ok=True)
            agent = make_agent(Attempt(item, key[1], folder, partial(log_calls, folder)))
            times = plan.agent_seconds, plan.minutes
            try:
                with halt.watching(folder):
                    return await play(town, item, agent, folder, run.path / "screenshots", *times)
            except (*_OUR_FAULTS, OutageError) as error:
                crashes[key] = [*crashes[key], str(error)]
                if isinstance(error, OutageError):
                    break  # the provider has had its retries
        return _unscored(item, folder, crashes[key][-1])

    async def work(waiting: Iterator[Key]) -> None:
        for key in takewhile(lambda _: not halt.error, waiting):
            try:
                result = await attempt(key)
            except HaltError:
                return
            if plan.agent not in (*BASELINES, LLM, PERSON) and not result["model_calls"]:
                result["cost"] = None  # it may have called a model without telling us
            run.add(key, {**result, "crashes": crashes[key], **_groups_of(attempts[key])})
            on_result(run)

    with summing_up(run, attempts):
        on_result(run)
        await share_out(list(crashes), plan.workers, work)
    halt.tell(run)


def _groups_of(item: DatasetItem) -> Json:
    return {
        "site": item.site.name,
        "family": f"{item.site.name}/{item.l2_category or 'custom'}",
        "difficulty": item.suggested_difficulty,
        "split": item.suggested_split,
    }


def _unscored(item: DatasetItem, folder: Path, reason: str) -> Json:
    abandon_calls(folder)
    result = {
        "status": "error",
        "score": None,
        "success": False,
        "goals": [],
        "faults": [],
        "reason": reason,
        "steps": 0,
        "seconds": 0,
        **usage_in(folder),
        "task": item.generate_task_config().task,
    }
    write_replay(folder, result)
    return result
