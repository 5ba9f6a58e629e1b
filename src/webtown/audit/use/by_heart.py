"""The probe that solves a task in the public variant, and does just the same in another."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager

from webtown.agents.baselines import Oracle, solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.base.variant import PUBLIC, Variant
from webtown.base.workers import default_workers, share_out
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.catalog.registry import instantiate
from webtown.hosting.town import Town
from webtown.use.episode import Episode, Senses, open_episode
from webtown.use.tasks import Family

MOST_SOLVED = 0.05


async def replayed(scope: Scope, town: Town) -> Finding:
    """One task of each family. An action that cannot be taken is passed over."""
    site, solved, done = scope.kit_site, list[str](), 0
    other = Variant(1) if scope.variant == PUBLIC else scope.variant
    tasks = scope.every(
        [(f, n) for f in site.families for n in range(f.count if scope.exhaustive else 1)]
    )

    async def work(waiting: Iterator[tuple[Family, int]]) -> None:
        nonlocal done
        for family, index in waiting:
            known, new = (drawn_item(site, family, index, each) for each in (PUBLIC, other))
            oracle = Oracle(solution_of(known))
            async with _episode(town, known) as first:
                while not first.ending:
                    await first.step(await oracle.act(first.observation))
            async with _episode(town, new) as second:
                for action in first.snapshot().actions:
                    if not second.ending:
                        await second.step(action)
            solved.extend([new.task_id] * second.evaluator.explain().success)
            scope.progress("replayed", done := done + 1, len(tasks))

    await share_out(tasks, scope.settings.workers or default_workers(), work)
    finding = Finding(
        "replayed", f"under {MOST_SOLVED:.0%} solved", len(tasks), f"{len(solved)} solved"
    )
    if len(solved) >= MOST_SOLVED * max(1, len(tasks)):
        finding.faults.append(f"variant 0's actions solve {', '.join(solved)}")
    return finding


@asynccontextmanager
async def _episode(town: Town, item: DatasetItem) -> AsyncIterator[Episode]:
    config = item.generate_task_config()
    setting = item.site.application, config, instantiate(config.evaluator), item.variant
    async with open_episode(town, *setting, Senses(screenshot=False)) as episode:
        yield episode
