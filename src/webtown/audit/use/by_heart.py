"""The probe that solves a task in the public variant, and does just the same in another."""

from collections.abc import Iterator

from webtown.agents.baselines import Oracle, solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.base.variant import PUBLIC, Variant
from webtown.base.workers import default_workers, share_out
from webtown.catalog.dataset import drawn_item
from webtown.use.episode import Senses
from webtown.use.episodes import Episodes
from webtown.use.tasks import Family

MOST_SOLVED = 0.05
_NO_PICTURES = Senses(screenshot=False)


async def replayed(scope: Scope, episodes: Episodes) -> Finding:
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
            async with episodes.start(known.ready(), _NO_PICTURES) as first:
                while not first.ending:
                    await first.step(await oracle.act(first.observation))
            async with episodes.start(new.ready(), _NO_PICTURES) as second:
                for action in first.snapshot().actions:
                    if not second.ending:
                        await second.step(action)
            if second.evaluator.explain().success:
                solved.append(new.task_id)
            scope.progress("replayed", done := done + 1, len(tasks))

    await share_out(tasks, scope.settings.workers or default_workers(), work)
    finding = Finding(
        "replayed", f"under {MOST_SOLVED:.0%} solved", len(tasks), f"{len(solved)} solved"
    )
    if len(solved) >= MOST_SOLVED * max(1, len(tasks)):
        finding.faults.append(f"variant 0's actions solve {', '.join(solved)}")
    return finding
