"""The probe that solves tasks by coordinates and keys, and checks that their limits leave room."""

import math
from pathlib import Path

from webtown.agents import baselines
from webtown.agents.baselines import PixelOracle, solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.audit.use.audited_task import why_not
from webtown.base.files import digest_of_folders
from webtown.browser.errors import ActionError
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.use.episode import Senses
from webtown.use.episodes import Episodes
from webtown.use.tasks import MOST_STEPS, Family


def least_limit(steps: int) -> int:
    """An agent that does not know the way needs more steps than the oracle."""
    return math.ceil(1.5 * steps) + 5


async def pixels(scope: Scope, episodes: Episodes) -> Finding:
    site = scope.kit_site
    items = scope.every([item for family in site.families for item in _tasks_of(family, scope)])
    key = *scope.key, site.digest, digest_of_folders(Path(baselines.__file__).parent), "pixels"

    async def played(item: DatasetItem) -> tuple[int, str | None]:
        if scope.journal.get(*key, item.task_id) is None:
            scope.journal.put(await _play(episodes, item), *key, item.task_id)
        steps, fault = scope.journal.get(*key, item.task_id)
        return steps, fault

    finding = Finding("pixels", "1.0, with steps to spare", details={"steps": {}})
    for item, (steps, fault) in zip(items, await scope.map("pixels", played, items), strict=True):
        limit = item.generate_task_config().max_steps
        if not fault and limit < least_limit(steps):
            fault = (
                f"it takes {steps} steps, so max_steps must be {least_limit(steps)}, not {limit}"
            )
        finding.note(item.task_id, fault)
        finding.details["steps"][item.task_id] = steps
    return finding


def _tasks_of(family: Family, scope: Scope) -> list[DatasetItem]:
    """The one with the longest solution, which the family's limit must also fit."""
    items = [drawn_item(scope.kit_site, family, n, scope.variant) for n in range(family.count)]
    longest = max(items, key=lambda item: len(solution_of(item).steps))
    return items if scope.exhaustive else [longest]


async def _play(episodes: Episodes, item: DatasetItem) -> tuple[int, str | None]:
    """The steps that it takes with no limit, and why it failed, if it did."""
    task, oracle = item.ready().with_config(max_steps=MOST_STEPS), PixelOracle(solution_of(item))
    async with episodes.start(task, Senses(screenshot=False, boxes=True)) as episode:
        try:
            while not episode.ending:
                await episode.step(await oracle.act(episode.observation))
        except ActionError as error:
            return episode.steps, f"step {episode.steps + 1} cannot be taken: {error}"
    return episode.steps, why_not(episode.evaluator.explain())
