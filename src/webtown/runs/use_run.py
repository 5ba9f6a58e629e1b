"""Run an agent on tasks, several episodes at a time."""

import asyncio
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from webtown.agents.registry import agent_named
from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.workers import share_out
from webtown.hosting.town import Town, open_town
from webtown.runs.folder import Json, RunFolder, claim_folder
from webtown.runs.sampling import spread
from webtown.sites.dataset import DatasetItem
from webtown.sites.registry import instantiate
from webtown.sites.selectors import load_tasks
from webtown.use.episode import Agent, open_episode
from webtown.use.trajectory import save_trajectory

_OUR_FAULTS = (BrowserError, ProtocolError, ActionError)


@dataclass(frozen=True)
class UsePlan:
    selectors: list[str]
    agent: str
    limit: int | None = None
    repeats: int = 1
    workers: int = 1
    variant: int = 0


async def run_tasks(
    plan: UsePlan, out: Path | None, on_result: Callable[[RunFolder], None] = lambda run: None
) -> RunFolder:
    """`on_result` is also called once before the first."""
    make_agent = agent_named(plan.agent)
    selected = load_tasks(*plan.selectors, variant=plan.variant)
    items = spread(selected, plan.limit)
    for item in items if plan.agent == "oracle" else []:
        if item.l2_category == "custom":
            make_agent(item, 0)  # refuse now if it knows no solution
    attempts = [(item, repeat) for item in items for repeat in range(plan.repeats)]

    async def work(waiting: Iterator[tuple[DatasetItem, int]]) -> None:
        for item, repeat in waiting:
            folder = run.new_attempt(item.task_id, repeat)
            result = await _attempt(town, item, partial(make_agent, item, repeat), folder)
            run.add({"task_id": item.task_id, "repeat": repeat, **result}, folder)
            on_result(run)

    async with open_town() as town:
        settings = {
            "benchmark": "use",
            **vars(plan),
            "browser": await town.windows.build(),
            "sites": {site.name: site.application.version for site in {i.site for i in items}},
            "tasks": [item.model_dump() for item in items],
        }
        path, is_sample = claim_folder(out, "use"), len(items) < len(selected)
        with RunFolder(path, settings, planned=len(attempts), partial=is_sample) as run:
            on_result(run)
            await share_out(attempts, plan.workers, work)
    return run


async def _attempt(
    town: Town, item: DatasetItem, new_agent: Callable[[], Agent], folder: Path
) -> Json:
    """A fault of ours is retried once."""
    with suppress(*_OUR_FAULTS):
        return await play(town, item, new_agent(), folder)
    try:
        return await play(town, item, new_agent(), folder)
    except _OUR_FAULTS as error:
        unscored = {"status": "error", "score": None, "success": False, "steps": 0, "seconds": 0}
        task = item.generate_task_config().task
        return unscored | {"task": task, "goals": [], "faults": [], "reason": str(error)}


async def play(town: Town, item: DatasetItem, agent: Agent, folder: Path) -> Json:
    """One episode. Stores its trajectory, and returns its result."""
    started, config, failure = time.monotonic(), item.generate_task_config(), None
    evaluator = instantiate(config.evaluator)
    async with open_episode(
        town, item.site.application, config, evaluator, item.variant
    ) as episode:
        while not episode.ending:
            try:
                action = await agent.act(episode.observation)
            except Exception as error:  # the agent's, so it keeps the score that it has earned
                failure = f"the agent raised {type(error).__name__}: {error}"
                (folder / "agent-error.txt").write_text(traceback.format_exc(), encoding="utf-8")
                break
            await episode.step(action)
    await asyncio.to_thread(save_trajectory, episode.trajectory, folder)
    explanation = evaluator.explain()
    return {
        "status": episode.ending or "agent_error",
        "score": explanation.score,
        "success": explanation.success,
        "steps": episode.steps,
        "seconds": round(time.monotonic() - started, 3),
        "task": config.task,
        "goals": [
            {"name": goal.name, "weight": goal.weight, "met": goal.met, "detail": goal.detail}
            for goal in explanation.goals
        ],
        "faults": list(explanation.faults),
        "reason": failure or explanation.stopped,
    }
