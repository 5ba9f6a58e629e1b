"""Take some walks twice, pass over what varies, and drop the operations that stay unsteady."""

import re
import time
from dataclasses import dataclass, replace

from webtown.browser.errors import ActionError, ProtocolError
from webtown.browser.steps import Do
from webtown.external.record.loosening import patterns_between
from webtown.external.record.private_copy import PrivateCopy
from webtown.external.walk_file import WalkPlan
from webtown.external.walking import walking_of
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import Case, Reading
from webtown.rebuild.cases.readings import Value, agree, ignoring
from webtown.rebuild.cases.walking import undrawn_walks
from webtown.rebuild.walks.drawing import Drawing, Drawn
from webtown.sandbox.limits import CandidateError

# Times of day, ages and long ids. A long walk may show them to vary where no case did.
USUALLY_VARYING = (
    r"\b\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?:\s*[ap]\.?m\b\.?)?",
    r"\b(?:\d+|an?)\s*(?:second|minute|hour)s?\s*ago|\bjust now",
    r"\b[0-9a-f]{8}[0-9a-f-]{4,}\b",
)
_ROUNDS = 4
_FAILURES = ActionError, CandidateError, ProtocolError


@dataclass
class TrialWalks:
    _copy: PrivateCopy
    plan: WalkPlan
    dropped: list[str]

    async def run(self, count: int, deadline: float) -> None:
        """In rounds of `count` walks, until one of them changes nothing."""
        done = 0

        async def try_one(walk: Case, deployment: Deployment) -> None:
            nonlocal done
            if self.plan.operations and time.monotonic() < deadline:
                await self._try(walk, deployment)
                done += 1
                self._copy.settings.progress("Trying walks", done, first + count)

        for first in range(0, _ROUNDS * count, count):
            before = self.plan
            walks = undrawn_walks(self._copy.site.name, range(first, first + count))
            await self._copy.share(walks, try_one)
            if self.plan == before and done == first + count:
                return
        self.dropped.append("walks: the trials ended before a round of them was steady")

    async def _try(self, walk: Case, deployment: Deployment) -> None:
        copy = self._copy
        walking = walking_of(copy.site.name, copy.site.home, self.plan)
        walk = replace(walk, generated=walking.generated)
        try:
            async with copy.visit(deployment, walk) as player:
                drawn = await Drawing(walk, walking, player, deployment).draw()
        except _FAILURES as error:
            return self.dropped.append(f"{walk.id} could not be drawn: {error}")
        async with copy.visit(deployment, drawn.case) as player:
            for index, step in enumerate(drawn.case.steps):
                try:
                    seen = await player.take(step)
                except _FAILURES as error:
                    return self._drop(drawn.case, index, str(error))
                if isinstance(step, Reading) and not self._agrees(drawn, index, seen):
                    self._drop(drawn.case, index, f"{step} varies")
        return None

    def _agrees(self, drawn: Drawn, index: int, seen: Value) -> bool:
        """If need be by new patterns, but none that is tied to a word which this walk typed."""
        values = [drawn.recording.values[index], seen]
        if agree(*values):
            return True
        fills = (s.text for s in drawn.case.steps if isinstance(s, Do) and s.verb == "fill")
        typed = {*re.findall(r"[a-z]{4,}", " ".join(fills).lower())}
        found = [
            pattern
            for pattern in patterns_between(values)
            if typed.isdisjoint(re.findall(r"[a-z]+", re.sub(r"\\.", " ", pattern.lower())))
        ]
        if not agree(*(ignoring(value, found) for value in values)):
            return False
        self.plan = replace(self.plan, ignore=(*dict.fromkeys([*self.plan.ignore, *found]),))
        return True

    def _drop(self, walk: Case, index: int, why: str) -> None:
        """What follows signing in is read by every walk of that account, so all of its go."""
        move = walk.moves[walk.move_at(index + 1)]
        kept = []
        for each in self.plan.operations:
            by = (*(name for name in each.by if not (move.is_arrival and name == move.walker)),)
            if by and each.name != move.operation:
                kept.append(replace(each, by=by))
            else:
                self.dropped.append(f"the operation {each.name}: {why}")
        self.plan = replace(self.plan, operations=(*kept,))
