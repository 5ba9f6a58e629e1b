"""Whole episodes: beside BrowserGym, on more workers, and very many in one process."""

import asyncio
import json
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench import peers
from bench.figures import Figure, core_seconds, memory_mb, ratio
from bench.steps import FLIGHTS, for_browsergym
from webtown import DatasetItem, Episodes, Observation, instantiate, load_tasks
from webtown.agents.baselines import Oracle
from webtown.base.sampling import spread
from webtown.base.workers import share_out
from webtown.browser.actions import Press
from webtown.kit.world.world import World
from webtown.runs.folder import RunFolder
from webtown.runs.use_run import UsePlan, run_tasks

BESIDE = 4
FOR_SCALING = 30
SOAK, USUAL = 2000, 200


async def beside_browsergym() -> list[Figure]:
    items, ours, plans = spread(load_tasks(FLIGHTS.name), BESIDE), 0.0, []
    async with Episodes() as episodes:
        for item in items:  # this notes the elements for BrowserGym, and warms up
            agent = Oracle(item.solution())
            async with episodes.start(item) as episode:
                plans.append([])
                while not episode.ending:
                    action = await agent.act(episode.observation)
                    plans[-1].append(await for_browsergym(episode, action))
                    await episode.step(action)
        for item in items:
            agent, started = Oracle(item.solution()), time.perf_counter()
            async with episodes.start(item) as episode:
                while not episode.ending:
                    await episode.step(await agent.act(episode.observation))
            ours += time.perf_counter() - started
    async with peers.worlds_for_a_peer() as new_world:
        origins, worlds = zip(*(new_world(FLIGHTS.application) for _ in items), strict=True)
        pairs = zip(origins, plans, strict=True)
        played = await peers.browsergym([{"url": url, "actions": plan} for url, plan in pairs])
    if not all(map(_is_solved, items, worlds)):
        sys.exit("The oracle's actions did not solve every task in BrowserGym.")
    theirs = sum(sum(episode["seconds"]) for episode in played)
    sides = ("theirs s", theirs / BESIDE), ("ours s", ours / BESIDE)
    return [ratio("oracle episode with reset, against BrowserGym", *sides, at_least=10)]


def _is_solved(item: DatasetItem, world: World) -> bool:
    evaluator = instantiate(item.generate_task_config().evaluator)
    evaluator.update(
        Observation("", FLIGHTS.url, events=(*world.events(),)), item.solution().finish
    )
    return evaluator.explain().success


async def scaling() -> list[Figure]:
    async def run(workers: int, *prefix: str) -> dict[str, float]:
        command = *prefix, sys.executable, "-m", "bench.episodes", str(workers)
        process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
        return dict(json.loads((await process.communicate())[0]))

    one, two = (
        await run(1, "taskset", "--cpu-list", "0"),
        await run(2, "taskset", "--cpu-list", "0,1"),
    )
    rates = ("2 workers", two["a minute"]), ("1 worker", one["a minute"])
    return [
        ratio("episodes a minute, on 2 cores against 1", *rates, at_least=1.7),
        Figure(
            "core-seconds an episode", two["core-seconds"], "s", made_of={"steps": two["steps"]}
        ),
        Figure("a worker and its browser, at most", one["memory"], "MB"),
        Figure("stored for an episode", two["stored"], "MB"),
    ]


def _run_oracle(workers: int) -> dict[str, float]:
    """Tasks of every site, as `webtown run` plays and stores them."""
    readings: list[tuple[float, float, int]] = []

    def on_result(run: RunFolder) -> None:
        readings.append((time.perf_counter(), core_seconds(), memory_mb()))

    with tempfile.TemporaryDirectory() as folder:
        plan = UsePlan(["all"], "oracle", FOR_SCALING, workers=workers)
        run = asyncio.run(run_tasks(plan, Path(folder), on_result))
        stored = sum(path.stat().st_size for path in run.path.rglob("*") if path.is_file())
    return {
        "a minute": 60 * FOR_SCALING / (readings[-1][0] - readings[0][0]),
        "core-seconds": (readings[-1][1] - readings[0][1]) / FOR_SCALING,
        "steps": sum(result.steps for result in run.results) / FOR_SCALING,
        "stored": stored / FOR_SCALING / 2**20,
        "memory": max(memory for _, _, memory in readings),
    }


async def soak() -> list[Figure]:
    """Short episodes, since what leaks most likely does so with each world and tab."""
    items, steps = spread(load_tasks(FLIGHTS.name), 10), list[float]()
    memory, spent = list[int](), {0: core_seconds()}

    async def work(waiting: Iterator[int]) -> None:
        for number in waiting:
            async with episodes.start(items[number % len(items)]) as episode:
                started = time.perf_counter()
                await episode.step(Press(key="Tab"))
                steps.append(time.perf_counter() - started)
                spent[len(steps)] = core_seconds()
                if len(steps) % (USUAL // 10) == 0:
                    memory.append(memory_mb())

    async with Episodes() as episodes:
        await share_out(range(SOAK), 2, work)
    first, last = (1000 * median(part) for part in (steps[:USUAL], steps[-USUAL:]))
    many, few = ((spent[count] - spent[0]) / count for count in (SOAK, USUAL))
    late, early = median(memory[-10:]), median(memory[:10])
    ends = f"last {USUAL} of {SOAK} episodes over the first"
    return [
        ratio(f"memory, {ends}", ("last MB", late), ("first MB", early), at_most=1.1),
        ratio(f"step time, {ends}", ("last ms", last), ("first ms", first), at_most=1.1),
        ratio(
            "cost of an episode at ten times the count",
            ("many s", many),
            ("few s", few),
            at_most=1.1,
        ),
    ]


if __name__ == "__main__":
    print(json.dumps(_run_oracle(int(sys.argv[1]))))
