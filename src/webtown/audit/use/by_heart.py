"""The probe that solves a task in the public variant, and does just the same in another."""

from webtown.agents.baselines import Oracle, solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.base.variant import PUBLIC, Variant
from webtown.catalog.dataset import drawn_item
from webtown.use.episode import Senses
from webtown.use.episodes import Episodes
from webtown.use.tasks import Family

MOST_SOLVED = 0.05
_NO_PICTURES = Senses(screenshot=False)


async def replayed(scope: Scope, episodes: Episodes) -> Finding:
    """One task of each family. An action that cannot be taken is passed over."""
    site = scope.kit_site
    other = Variant(1) if scope.variant == PUBLIC else scope.variant
    tasks = scope.every(
        [(f, n) for f in site.families for n in range(f.count if scope.exhaustive else 1)]
    )

    async def solved_by_heart(task: tuple[Family, int]) -> str | None:
        known, new = (drawn_item(site, *task, variant) for variant in (PUBLIC, other))
        oracle = Oracle(solution_of(known))
        async with episodes.start(known.ready(), _NO_PICTURES) as first:
            while not first.ending:
                await first.step(await oracle.act(first.observation))
        async with episodes.start(new.ready(), _NO_PICTURES) as second:
            for action in first.snapshot().actions:
                if not second.ending:
                    await second.step(action)
        return new.task_id if second.evaluator.explain().success else None

    solved = [name for name in await scope.map("replayed", solved_by_heart, tasks) if name]
    finding = Finding(
        "replayed", f"under {MOST_SOLVED:.0%} solved", len(tasks), f"{len(solved)} solved"
    )
    if len(solved) >= MOST_SOLVED * max(1, len(tasks)):
        finding.faults.append(f"variant 0's actions solve {', '.join(solved)}")
    return finding
