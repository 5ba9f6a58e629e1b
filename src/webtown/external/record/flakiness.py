"""Run drafts several times, loosen what varies, and drop what stays unsteady."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace

from webtown.base.dice import Dice
from webtown.browser.errors import ActionError, ProtocolError
from webtown.browser.tree import Node
from webtown.external.record.drafts import Draft
from webtown.external.record.loosening import masks_in, matching, patterns_between
from webtown.external.record.private_copy import PrivateCopy
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases import visual
from webtown.rebuild.cases.definitions import Case, Checkpoint, Read, ReadUrl
from webtown.rebuild.cases.readings import agree, ignoring
from webtown.rebuild.cases.recordings import Recording
from webtown.rebuild.cases.reference import recording_of
from webtown.rebuild.cases.visitors import Visitor
from webtown.sandbox.limits import CandidateError, Limits

_SAME = 0.999  # a checkpoint that only just passes would fail one day


@dataclass(frozen=True)
class _Run:
    recording: Recording
    pages: list[Node]  # at its checkpoints


@dataclass(frozen=True)
class DraftResult:
    draft: Draft
    recording: Recording | None = None  # None if it is dropped
    why: str = ""


class FlakinessCheck:
    """What one case has shown to vary is loosened in every later one that shows it."""

    def __init__(self, copy: PrivateCopy, runs: int) -> None:
        self.patterns: dict[str, None] = {}
        self._copy = copy
        self._runs = runs

    async def results(self, drafts: Sequence[Draft], *, may_mask: bool = True) -> list[DraftResult]:
        runs = await self._run([draft.case for draft in drafts])
        for ended in (each for each in runs if not isinstance(each, str)):
            for index in ended[0].recording.values:
                values = [run.recording.values[index] for run in ended]
                self.patterns |= dict.fromkeys(patterns_between(values))
        results, masked = list[DraftResult](), {}
        for draft, each in zip(drafts, runs, strict=True):
            if isinstance(each, str):
                results.append(DraftResult(draft, why=each))
            elif may_mask and (case := self._masked(draft.case, each)) != draft.case:
                masked[len(results)] = replace(draft, case=case)
                results.append(DraftResult(draft))
            else:
                results.append(self._result(draft, [run.recording for run in each]))
        if masked:
            again = await self.results([*masked.values()], may_mask=False)
            for index, result in zip(masked, again, strict=True):
                results[index] = result
        return results

    async def _run(self, cases: list[Case]) -> list[list[_Run] | str]:
        """Each case's runs, or why one failed. Each round has new copies and another order."""
        found: list[list[_Run] | str] = [[] for _ in cases]

        async def run_one(index: int, deployment: Deployment) -> None:
            async def look(visitor: Visitor) -> None:
                pages.append(await visitor.page())

            if isinstance(runs := found[index], str):
                return
            pages: list[Node] = []
            try:
                async with (
                    self._copy.visit(deployment, cases[index]) as player,
                    asyncio.timeout(Limits().case_seconds),
                ):
                    runs.append(_Run(await recording_of(cases[index], player, look), pages))
            except (ActionError, CandidateError, ProtocolError, TimeoutError) as error:
                found[index] = f"run {len(runs) + 1} failed: {error or 'it took too long'}"

        for number in range(self._runs):
            await self._copy.share(Dice("record", number).shuffled(range(len(cases))), run_one)
        return found

    def _masked(self, case: Case, runs: list[_Run]) -> Case:
        steps = [*case.steps]
        for number, index in enumerate(case.checkpoints):
            checkpoint = steps[index]
            assert isinstance(checkpoint, Checkpoint)
            shots = [run.recording.shots[index] for run in runs]
            in_view = " ".join(word[0] for word in shots[0].words)
            if not _look_alike(shots) or matching(self.patterns, in_view):
                masks = masks_in([run.pages[number] for run in runs], self.patterns)
                steps[index] = replace(checkpoint, masks=(*checkpoint.masks, *masks))
        return replace(case, steps=(*steps,))

    def _result(self, draft: Draft, recordings: list[Recording]) -> DraftResult:
        steps, first, values = [*draft.case.steps], recordings[0], {}
        for index, step in enumerate(steps):
            if isinstance(step, Checkpoint):
                if not _look_alike([each.shots[index] for each in recordings]):
                    return DraftResult(draft, why=f"its look varies in step {index + 1}")
            elif index in first.values:
                ignore = matching(self.patterns, first.values[index])
                if isinstance(step, Read | ReadUrl):
                    steps[index] = replace(step, ignore=(*step.ignore, *ignore))
                else:
                    ignore = ()
                values[index], *others = (ignoring(r.values[index], ignore) for r in recordings)
                if not all(agree(values[index], other) for other in others):
                    return DraftResult(draft, why=f"{step} varies in step {index + 1}")
        if draft.shows and draft.shows not in json.dumps([*values.values()][-1]).lower():
            return DraftResult(draft, why="its last page does not show what it should")
        loosened = replace(draft, case=replace(draft.case, steps=(*steps,)))
        return DraftResult(loosened, Recording(values, first.shots))


def _look_alike(shots: Sequence[visual.Shot]) -> bool:
    likenesses = (visual.compare(shots[0], other) for other in shots[1:])
    return all(each.passes and each.ssim >= _SAME for each in likenesses)
