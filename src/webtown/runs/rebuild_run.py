"""Have an agent rebuild sites, from the start or from where a run stopped."""

import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path

from webtown.agents.attempt import HaltError, OutageError
from webtown.agents.builders import AgentOptions, Builder, builder_for
from webtown.agents.given_secrets import refuse_secrets
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM
from webtown.base.errors import UserError
from webtown.base.files import Json
from webtown.base.sampling import spread
from webtown.base.variant import Variant
from webtown.browser.pool import WindowPool
from webtown.catalog.lookup import any_site, is_path, versions_of
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.subject import Subject
from webtown.runs.cluster.pool import open_cluster
from webtown.runs.disk import claimed, read_json, write_json
from webtown.runs.folder import RunFolder, place_of
from webtown.runs.gates import Gates
from webtown.runs.halt import Halt
from webtown.runs.model_calls import abandon_calls, log_calls, spent_in, usage_in
from webtown.runs.report import summing_up
from webtown.runs.result import Result, effort_of
from webtown.runs.sameness import check_sameness
from webtown.runs.verify_run import check_reach, verify_candidate

# Told each attempt's summary, and its folder.
OnSummary = Callable[[Json, Path], None]


@dataclass(frozen=True)
class RebuildPlan:
    sites: list[str]
    agent: AgentOptions
    limit: int | None = None
    repeats: int = 1
    variant: int = 0
    ray: str | None = None  # the address of a cluster, for the verifying


async def run_rebuilds(
    plan: RebuildPlan,
    out: Path | None,
    settings: Settings,
    on_summary: OnSummary = lambda summary, folder: None,
    gates: Gates | None = None,
) -> RunFolder:
    refuse_secrets(plan.agent.settings, plan.agent.command, plan.agent.model)
    plan = replace(plan, variant=Variant.named(plan.variant).seed)
    subjects, build = _subjects(plan), _builder(plan.agent, settings, 0)
    gates = gates or Gates()
    ids = [case.id for each in subjects.values() for case in spread(each.cases, plan.limit)]
    gates.check_selection(ids, map(any_site, plan.sites))
    stored = {
        "benchmark": "rebuild",
        **vars(plan),
        "agent": plan.agent.label,
        "model": plan.agent.model,
        "agent_settings": asdict(plan.agent),
        "gates": asdict(gates),
        **await _surroundings(plan),
        "site_files": {
            name: str(Path(s).resolve()) for name, s in _named(plan).items() if is_path(s)
        },
        "sandbox": settings.sandbox.kind,
        "limits": asdict(settings.limits),
        "planned": len(subjects) * plan.repeats,
        "partial": any(len(spread(s.cases, plan.limit)) < len(s.cases) for s in subjects.values()),
    }
    with claimed(out, "rebuild") as path:
        run = RunFolder.create(path, stored)
        await _finish(run, plan, build, settings, on_summary)
    return run


async def resume_rebuilds(
    run: RunFolder,
    settings: Settings,
    on_summary: OnSummary,
    *,
    anyway: bool = False,
    ray: str | None = None,
) -> None:
    stored = run.settings
    agent = AgentOptions(**stored["agent_settings"])
    sites = [stored.get("site_files", {}).get(name, name) for name in stored["sites"]]
    plan = RebuildPlan(sites, agent, stored["limit"], stored["repeats"], stored["variant"], ray)
    check_sameness(run, await _surroundings(plan), anyway=anyway)
    await _finish(run, plan, _builder(agent, settings, spent_in(run.path)), settings, on_summary)


def _builder(agent: AgentOptions, settings: Settings, spent: float) -> Builder:
    budget = Budget(agent.max_cost, agent.max_cost_per_attempt, spent)
    return builder_for(agent, settings.sandbox, budget, lambda folder: partial(log_calls, folder))


def _named(plan: RebuildPlan) -> dict[str, str]:
    """By each site's own name, what the plan calls it."""
    named: dict[str, str] = {}
    for given in plan.sites:
        if named.setdefault(name := any_site(given).name, given) != given:
            raise UserError(f"Two of the sites are named {name}.", "Rename one in its site file.")
    return named


def _subjects(plan: RebuildPlan) -> dict[str, Subject]:
    check_reach(plan.sites, plan.ray)
    return {name: any_site(s).subject(Variant(plan.variant)) for name, s in _named(plan).items()}


async def _surroundings(plan: RebuildPlan) -> Json:
    if plan.ray:
        # This also shows, before an agent has worked for hours, that the cluster is there.
        async with open_cluster(plan.ray, plan.sites, 1) as cluster:
            return cluster.surroundings
    async with WindowPool() as windows:
        browser = await windows.build()
    return {"browser": browser, **versions_of(map(any_site, plan.sites))}


async def _finish(
    run: RunFolder, plan: RebuildPlan, build: Builder, settings: Settings, on_summary: OnSummary
) -> None:
    subjects = _subjects(plan)
    settings = replace(settings, sandbox=settings.sandbox.hiding(run.path))
    keys = [(name, repeat) for name in subjects for repeat in range(plan.repeats)]
    waiting, halt = run.reopen(keys), Halt()
    with summing_up(run, keys), _keeping_no_key(run, plan):
        for key, crashes in waiting.items():
            site, folder = key[0], run.folder_of(key)
            result_of = partial(
                Result, task_id=site, repeat=key[1], site=site, folder=place_of(key)
            )
            if halt.error:
                break
            try:
                with halt.watching(folder):
                    # A forgery need only cover the cases that will judge it.
                    cases = spread(subjects[site].cases, plan.limit)
                    subject = replace(subjects[site], cases=cases)
                    work = await _built(build, subject, folder, settings)
            except HaltError:
                break
            except OutageError as error:
                run.add(
                    result_of(
                        status="error",
                        score=None,
                        success=False,
                        reason=str(error),
                        steps=0,
                        seconds=0,
                        cost=0,
                        crashes=[*crashes, str(error)],
                    )
                )
                continue
            started = time.monotonic()
            given, candidate = _named(plan)[site], folder / "candidate"
            summary = await verify_candidate(
                given, candidate, folder, settings, plan.limit, plan.variant, plan.ray
            )
            is_ours = summary["reward"] is None
            if is_ours:
                crashes.append(summary["reason"])
            crashes.extend(f"the verifier tried {case} twice" for case in summary["retried"])
            result = result_of(
                status="error" if is_ours else work["status"],
                score=summary["reward"],
                success=summary["reward"] == 1,
                reason="; ".join(filter(None, (work["reason"], summary["reason"]))) or None,
                steps=work["steps"],
                seconds=round(work["seconds"] + time.monotonic() - started, 1),
                **effort_of(work),
                cost=0 if plan.agent.is_baseline else None,
                crashes=crashes,
                tiers=summary["tiers"],
                rates=summary["rates"],
            )
            run.add(result.changed(**vars(usage_in(folder))) if plan.agent.name == LLM else result)
            on_summary(summary | {"reason": result.reason} | effort_of(work), folder)
    halt.tell(run)


@contextmanager
def _keeping_no_key(run: RunFolder, plan: RebuildPlan) -> Iterator[None]:
    """The oracle's candidate holds a private variant's key, and is made again in a moment."""
    try:
        yield
    finally:
        if plan.agent.name == "oracle" and Variant(plan.variant).unlocked().key:
            for candidate in run.path.glob("attempts/*/candidate"):
                candidate.with_name("work.json").unlink(missing_ok=True)
                shutil.rmtree(candidate)


async def _built(build: Builder, subject: Subject, folder: Path, settings: Settings) -> Json:
    """Work that the agent finished is never done again. Work that was cut off is set aside."""
    record = folder / "work.json"
    if not record.exists():
        _make_room(folder)
        started = time.monotonic()
        work = await build(subject, (folder / "candidate").absolute(), folder, settings)
        write_json(record, {"version": 1, **asdict(work), "seconds": time.monotonic() - started})
    for left_over in ("failures", "checkpoints"):
        shutil.rmtree(folder / left_over, ignore_errors=True)
    finished: Json = read_json(record)
    return finished


def _make_room(folder: Path) -> None:
    if folder.exists():
        abandon_calls(folder)
        names = (folder.with_name(f"{folder.name}.interrupted-{n}") for n in count(1))
        folder.rename(next(name for name in names if not name.exists()))
    (folder / "candidate").mkdir(parents=True)
