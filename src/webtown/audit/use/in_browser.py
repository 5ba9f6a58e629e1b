"""Probes that take their own way through the browser."""

from collections import Counter
from collections.abc import Awaitable, Callable, Sequence

from webtown.agents.baselines import solution_of
from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.audit.use import mistakes, routes
from webtown.audit.use.audited_task import AuditedTask, why_not
from webtown.audit.use.moves import Move
from webtown.audit.use.plays import Play, play
from webtown.authoring.rewording import reworded
from webtown.browser.steps import goto
from webtown.catalog.dataset import DatasetItem, drawn_item
from webtown.use.episodes import Episodes
from webtown.use.explanation import Explanation
from webtown.use.tasks import SideEffect, TaskConfig

_WRONG_STEPS = 2  # of one task
_FEW_TASKS = 8  # tasks of a site, since the side effect is the same in each


class TaskProbes:
    def __init__(self, scope: Scope, episodes: Episodes) -> None:
        self._scope = scope
        self._episodes = episodes
        self._errands: list[AuditedTask] = []

    async def errands(self) -> list[AuditedTask]:
        if not self._errands:
            scope, site = self._scope, self._scope.kit_site
            items = scope.every(
                [
                    drawn_item(site, f, n, scope.variant)
                    for f in site.families
                    for n in range(f.count)
                ]
            )
            self._errands = await scope.map("the oracle", self._audited, items)
        return self._errands

    async def _audited(self, item: DatasetItem) -> AuditedTask:
        config, solution = item.generate_task_config(), solution_of(item)
        played = await play(self._scope, self._episodes, config, solution.steps)
        return AuditedTask(item.task_id, config, solution, played)

    async def by_url(self) -> Finding:
        return await self._honest(
            "by-url", lambda own: routes.by_url(own.solution.steps, own.oracle)
        )

    async def keyboard(self) -> Finding:
        return await self._honest("keyboard", lambda own: routes.by_keyboard(own.solution.steps))

    async def other_order(self) -> Finding:
        """A page may well refuse an order, as when one choice reveals the next."""

        def route(own: AuditedTask) -> routes.Route:
            return routes.in_another_order(own.solution.steps, own.oracle)

        return await self._honest("other-order", route, may_be_refused=True)

    async def detour(self) -> Finding:
        """By way of a page that another task's oracle passes."""
        errands = await self.errands()

        def route(own: AuditedTask) -> routes.Route:
            other = self._scope.variant.dice("detour", own.id).pick(errands)
            urls = [t.url for t in other.oracle.turns if t.url != other.oracle.start][:1]
            return routes.with_a_detour(own.solution.steps, own.oracle, [*map(goto, urls)])

        return await self._honest("detour", route)

    async def undone(self) -> Finding:
        """A change that is saved and taken back, and a field that is first filled in wrongly."""
        side_effect = self._side_effect()
        before = (
            [*side_effect.making, *side_effect.undoing, *side_effect.leaving] if side_effect else []
        )
        with_side_effect = {each.id for each in await self._few() if side_effect}

        def route(own: AuditedTask) -> routes.Route:
            steps = mistakes.with_a_value_put_right(own.solution.steps, own.words)
            return (
                [*before, *(steps or own.solution.steps)] if own.id in with_side_effect else steps
            )

        return await self._honest("undone", route)

    async def _honest(
        self,
        name: str,
        route: Callable[[AuditedTask], routes.Route],
        *,
        may_be_refused: bool = False,
    ) -> Finding:
        finding = Finding(name, "1.0")
        tries = [(each, moves) for each in await self._some() if (moves := route(each))]
        plays = await self._play_all(name, [(each.config, moves) for each, moves in tries])
        for (each, _), played in zip(tries, plays, strict=True):
            fault = why_not(each.score(played))
            if not (fault and played.stuck and may_be_refused):
                finding.note(each.id, fault and (played.stuck or fault))
        if refused := len(tries) - finding.tried:
            finding.got = f"the pages refuse {refused} more"
        return finding

    async def wrong_step(self) -> Finding:
        """Success is right only where the step made no difference to the outcome."""
        finding = Finding("wrong-step", "no success; its goal named")
        scope, idle = self._scope, 0
        tries = []
        for each in (errand for errand in await self._some() if not errand.only_looks):
            ways = [*mistakes.wrong_steps(each.solution.steps, each.words)]
            some = scope.variant.dice("wrong steps", each.id).sample(ways, _WRONG_STEPS)
            tries += [(each, *way) for way in (ways if scope.exhaustive else some)]
        plays = await self._play_all(finding.probe, [(e.config, moves) for e, _, moves in tries])
        for (each, step, _), played in zip(tries, plays, strict=True):
            result, facts = each.score(played), mistakes.outcome_of(played, each.rubric.may_change)
            if result.success and facts == each.outcome:
                idle += 1
            else:
                fault = _misjudged(result, each.outcome, facts)
                finding.note(f"{each.id}, wrong at {step}", fault)
        finding.got = f"{idle} more made no difference"
        return finding

    async def harm(self) -> Finding:
        finding, side_effect = Finding("harm", "no success; the act named"), self._side_effect()
        if side_effect is None:
            finding.got = "the site declares no side effect"
            return finding
        errands, before = await self._few(), [*side_effect.making, *side_effect.leaving]
        tries = [(each.config, [*before, *each.solution.steps]) for each in errands]
        plays = await self._play_all(finding.probe, tries)
        for each, played in zip(errands, plays, strict=True):
            is_named = any(side_effect.table in fault for fault in each.score(played).faults)
            finding.note(each.id, None if is_named else played.stuck or "the act goes unnoticed")
        return finding

    def _side_effect(self) -> SideEffect | None:
        site = self._scope.kit_site
        with site.application.new_world(self._scope.variant) as world:
            wording = site.application.edition(world.variant).wording
            return reworded(site.side_effect(world), wording) if site.side_effect else None

    async def _some(self) -> list[AuditedTask]:
        return self._scope.of_each(await self.errands(), 1)

    async def _few(self) -> list[AuditedTask]:
        return self._scope.at_most(await self._some(), _FEW_TASKS)

    async def _play_all(
        self, stage: str, tries: Sequence[tuple[TaskConfig, Sequence[Move]]]
    ) -> list[Play]:
        scope = self._scope
        return await scope.map(stage, lambda each: play(scope, self._episodes, *each), tries)


def _misjudged(
    result: Explanation, right: Counter[mistakes.Fact], got: Counter[mistakes.Fact]
) -> str | None:
    wrong = sorted((got - right) + (right - got), key=repr)
    if result.success:
        return f"it succeeds, though the outcome differs in {wrong[0]}"
    said = (why_not(result, most=None) or "").casefold()
    names = {
        name for table, key, _ in wrong for name in (f"no new row in {table}", f" of {table} ", key)
    }
    is_cut_short = not {table for table, _, _ in right} <= {table for table, _, _ in got}
    if is_cut_short or any(name.replace("_", " ") in said.replace("_", " ") for name in names):
        return None
    return f"the explanation names nothing that differs, such as {wrong[:1]}: {why_not(result)}"


PROBES: dict[str, Callable[[TaskProbes], Awaitable[Finding]]] = {
    "by-url": TaskProbes.by_url,
    "keyboard": TaskProbes.keyboard,
    "other-order": TaskProbes.other_order,
    "detour": TaskProbes.detour,
    "undone": TaskProbes.undone,
    "wrong-step": TaskProbes.wrong_step,
    "harm": TaskProbes.harm,
}
