"""Run an agent on tasks, several episodes at a time, from the start or from where a run stopped."""

import os
import warnings
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass, fields, replace
from functools import partial
from itertools import takewhile
from pathlib import Path

from webtown.agents.attempt import HaltError, OutageError
from webtown.agents.baselines import BASELINES, solution_of
from webtown.agents.given_secrets import refuse_secrets
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.agents.registry import PERSON, AgentMaker
from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.sampling import spread
from webtown.base.variant import Variant
from webtown.base.workers import default_workers, share_out
from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.tab import DESKTOP
from webtown.catalog.dataset import DatasetItem
from webtown.catalog.lookup import versions_of
from webtown.catalog.selectors import select_tasks
from webtown.hosting.conditions import conditions_named
from webtown.hosting.host import SiteError
from webtown.hosting.remote import HostError
from webtown.runs.cluster.attempts import play_on
from webtown.runs.cluster.pool import ClusterError, open_cluster
from webtown.runs.disk import claimed
from webtown.runs.folder import RunFolder, place_of
from webtown.runs.gates import Gates
from webtown.runs.halt import Halt
from webtown.runs.model_calls import abandon_calls, log_calls, spent_in, usage_in
from webtown.runs.replay import write_replay
from webtown.runs.report import summing_up
from webtown.runs.result import AttemptOutcome, Key, Result
from webtown.runs.sameness import check_sameness
from webtown.runs.use_plan import UsePlan as UsePlan
from webtown.use.episodes import open_episodes

_OUR_FAULTS = (BrowserError, ProtocolError, ActionError, HostError, SiteError, ClusterError)
_TRIES = 2
# Called once before the first result, and after each.
OnResult = Callable[[RunFolder], None]


@dataclass(frozen=True)
class _Workers:
    """This machine's, or a cluster's."""

    count: int
    surroundings: Json
    play: Callable[[DatasetItem, int, Path], Awaitable[AttemptOutcome]]  # with repeat and folder


async def run_tasks(
    plan: UsePlan,
    out: Path | None,
    on_result: OnResult = lambda run: None,
    gates: Gates | None = None,
    make_agent: AgentMaker | None = None,
) -> RunFolder:
    """With `make_agent`, the plan's agent is only a name for the record."""
    refuse_secrets(plan.agent_settings, plan.agent_command, plan.model)
    if make_agent and plan.ray:
        raise UserError("A cluster's workers make the agent by its name.", "Leave out make_agent.")
    plan = replace(
        plan,
        variant=Variant.named(plan.variant).seed,
        conditions=[*conditions_named(plan.conditions)],
        mounts=[str(Path(path).expanduser().absolute()) for path in plan.mounts],
    )
    budget = plan.budget()
    make_agent = make_agent or plan.agent_maker(budget)
    selected, left_out = select_tasks(
        *plan.selectors, variant=plan.variant, conditions=plan.conditions
    )
    items, gates = spread(selected, plan.limit), gates or Gates()
    gates.check_selection([item.task_id for item in items], (item.site for item in items))
    variants = {item.variant.seed for item in items}  # a file's rows have their own
    if plan.agent.startswith("oracle") and plan.agent in BASELINES:
        for item in items:
            if not item.is_drawn:
                solution_of(item)  # refuse now if there is none
    async with _workers(plan, budget, make_agent, items) as workers:
        settings = {
            "benchmark": "use",
            **asdict(plan),
            "variant": variants.pop() if len(variants) == 1 else None,
            "gates": asdict(gates),
            "workers": workers.count,
            **workers.surroundings,
            "viewport": asdict(DESKTOP),
            "sandbox": plan.sandbox_kind,
            "planned": len(items) * plan.repeats,
            "partial": len(items) < len(selected),
            "left_out": left_out,
            "adapted": [item.task_id for item in items if item.adapted],
            "tasks": [item.model_dump() for item in items],
        }
        with claimed(out, "use") as path:
            run = RunFolder.create(path, settings)
            await _finish(run, plan, items, workers, on_result)
    return run


async def resume_tasks(
    run: RunFolder,
    workers: int | None,
    on_result: OnResult,
    *,
    anyway: bool = False,
    ray: str | None = None,
) -> None:
    """On this machine unless `ray` is given, wherever the run began."""
    stored = {f.name: run.settings[f.name] for f in fields(UsePlan) if f.name in run.settings}
    if stored.get("agent_command") and not stored.get("sandbox"):
        stored["sandbox"] = "none"  # it began before programs had one
    as_before = None if ray or stored.get("ray") else stored["workers"]
    plan = replace(UsePlan(**stored), workers=workers or as_before, ray=ray)
    items = run.tasks()
    budget = plan.budget(spent_in(run.path))
    async with _workers(plan, budget, plan.agent_maker(budget), items) as at_hand:
        check_sameness(run, at_hand.surroundings, anyway=anyway)
        await _finish(run, plan, items, at_hand, on_result)


@asynccontextmanager
async def _workers(
    plan: UsePlan, budget: Budget, make_agent: AgentMaker, items: list[DatasetItem]
) -> AsyncIterator[_Workers]:
    versions = versions_of(item.site for item in items)
    if plan.ray:
        if os.environ.get("WEBTOWN_URL"):
            warnings.warn("Ray's workers use the WEBTOWN_URL of their own node.", stacklevel=1)
        async with open_cluster(plan.ray, [*versions["sites"]], plan.workers) as cluster:
            yield _Workers(
                cluster.size, cluster.surroundings, partial(play_on, cluster, plan, budget)
            )
        return

    def play(item: DatasetItem, repeat: int, folder: Path) -> Awaitable[AttemptOutcome]:
        log, hidden = partial(log_calls, folder), plan.hidden_from_agent(folder.parent.parent)
        return plan.play(episodes, make_agent, item, repeat, folder, log, hidden)

    async with open_episodes(realtime=plan.realtime) as episodes:
        surroundings = {"browser": await episodes.town.windows.build(), **versions}
        yield _Workers(plan.workers or default_workers(), surroundings, play)


async def _finish(
    run: RunFolder, plan: UsePlan, items: list[DatasetItem], workers: _Workers, on_result: OnResult
) -> None:
    attempts = {(item.task_id, n): item for item in items for n in range(plan.repeats)}
    crashes, halt = run.reopen(attempts), Halt()

    async def attempt(key: Key) -> AttemptOutcome:
        item, folder = attempts[key], run.folder_of(key)
        folder.mkdir(parents=True, exist_ok=True)
        for _ in range(_TRIES):
            abandon_calls(folder)
            (folder / "agent-error.txt").unlink(missing_ok=True)
            try:
                with halt.watching(folder):
                    return await workers.play(item, key[1], folder)
            except (*_OUR_FAULTS, OutageError) as error:
                crashes[key] = [*crashes[key], str(error)]
                if isinstance(error, OutageError):
                    break  # the provider has had its retries
        return _unscored(item, folder, crashes[key][-1])

    async def work(waiting: Iterator[Key]) -> None:
        for key in takewhile(lambda _: not halt.error, waiting):
            try:
                outcome = await attempt(key)
            except HaltError:
                return
            if plan.agent not in (*BASELINES, LLM, PERSON) and not outcome.model_calls:
                outcome = outcome.changed(cost=None)  # it may have called a model and not told us
            outcome = outcome.changed(crashes=[*crashes[key], *outcome.crashes])
            run.add(_result(attempts[key], key, outcome))
            on_result(run)

    with summing_up(run, attempts):
        on_result(run)
        await share_out(list(crashes), workers.count, work)
    halt.tell(run)


def _result(item: DatasetItem, key: Key, outcome: AttemptOutcome) -> Result:
    site = item.site.name
    return Result(
        task_id=item.task_id,
        repeat=key[1],
        **outcome.as_json(),
        site=site,
        family=f"{site}/{item.l2_category or 'custom'}",
        difficulty=item.suggested_difficulty,
        split=item.suggested_split,
        folder=place_of(key),
    )


def _unscored(item: DatasetItem, folder: Path, reason: str) -> AttemptOutcome:
    abandon_calls(folder)
    outcome = AttemptOutcome(
        status="error",
        score=None,
        success=False,
        goals=[],
        faults=[],
        reason=reason,
        steps=0,
        seconds=0,
        **vars(usage_in(folder)),
        task=item.generate_task_config().task,
    )
    write_replay(folder, outcome)
    return outcome
