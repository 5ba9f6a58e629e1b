"""Replay cases on a candidate, and judge it by the reference's recordings."""

import asyncio
import errno
import os
import shutil
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from webtown.base import pauses
from webtown.browser.errors import ActionError, BrowserError, CrashError
from webtown.rebuild.candidate.build import build
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases import readings, visual
from webtown.rebuild.cases.batch import PausedError, Settings, take_cases
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.player import Player, playing
from webtown.rebuild.cases.recordings import Recording, Recordings
from webtown.rebuild.cases.visitors import Visitors
from webtown.rebuild.verify.evidence import save_checkpoint, save_images
from webtown.rebuild.verify.verdicts import Failure, Outcome, Verdict
from webtown.sandbox.limits import CandidateError
from webtown.sandbox.log import Log

_LEAST_ROOM_BYTES = 16 << 20
_MOVES_OF_A_CASE = 5  # a walk gets a case's time for each so many


def _check_room(folder: Path) -> None:
    """A candidate that has failed on a full disk of ours is not to blame."""
    if shutil.disk_usage(folder).free < _LEAST_ROOM_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC), str(folder.parent))


@dataclass
class Judge:
    """For one candidate."""

    hostname: str
    settings: Settings
    visitors: Visitors
    recordings: Recordings
    out: Path
    keeps_images: bool = True
    # Told each verdict. If it returns True, no further case is begun or reported.
    has_seen_enough: Callable[[Verdict], bool] = lambda verdict: False
    _has_stopped: bool = False
    _verdicts: dict[str, Verdict] = field(default_factory=dict)
    # Both by whether the data file is the unseen one.
    _started_on: set[bool] = field(default_factory=set)
    _not_starting: dict[bool, str] = field(default_factory=dict)
    _given_up: str | None = None  # why no further case is tried

    async def judge(
        self, cases: Sequence[Case], candidate: Path, tree: Path, refusal: str | None = None
    ) -> Outcome:
        started, limits = time.monotonic(), self.settings.limits
        build_log = Log(self.out / "build.log", limits.candidate.log_mb)
        runtime_log = Log(self.out / "runtime.log", limits.candidate.log_mb)
        self.settings.progress("Building the candidate", 0, 1)
        self._given_up = refusal
        try:
            if not refusal:
                await build(candidate, tree, self.settings.sandbox, limits, build_log)
        except CandidateError as error:
            self._given_up = f"the candidate could not be built: {error}"
        self.settings.progress("Building the candidate", 1, 1)

        async def judge_one(case: Case, deployment: Deployment, attempt: int) -> None:
            if self._has_stopped:
                return
            began = time.monotonic()
            if whole.seconds > limits.verify_seconds and not self.settings.plain:
                self._given_up = f"verifying took more than {limits.verify_seconds:g} s"
            with pauses.Stopwatch() as stopwatch:
                verdict = await self._verdict(case, deployment, attempt)
            is_final = verdict.passed or self._given_up or case.unseen in self._not_starting
            if stopwatch.paused and attempt == 1 and not is_final:
                raise PausedError  # a page's own timers, or the candidate's, ran on meanwhile
            if verdict.failure:
                _check_room(tree.parent)
            self._verdicts[case.id] = replace(
                verdict, seconds=time.monotonic() - began, attempts=attempt
            )
            self._has_stopped |= self.has_seen_enough(self._verdicts[case.id])

        settings = replace(self.settings, workers=1) if self.settings.plain else self.settings
        with pauses.Stopwatch() as whole:
            await take_cases("Verifying", cases, judge_one, tree, settings, runtime_log)
        in_order = [self._verdicts[case.id] for case in cases if case.id in self._verdicts]
        reason = self._given_up or self._not_starting.get(False)
        return Outcome(in_order, time.monotonic() - started, reason)

    async def _verdict(self, case: Case, deployment: Deployment, attempt: int) -> Verdict:
        recording = self.recordings.load(case)
        if recording is None:
            raise OSError("its recording has gone from the cache")
        shots: dict[int, visual.Shot] = {}
        failure, ours, theirs = await self._start(case, deployment), None, None
        if failure is None:
            async with playing(case, self.hostname, deployment, self.visitors) as player:
                failure = await self._replay(case, recording, player, shots, attempt)
                if failure and self.keeps_images:
                    theirs = await player.last_look()
            if failure and (death := await deployment.death()):
                failure = Failure(death, failure.step)
        checkpoints = [
            await asyncio.to_thread(visual.compare, recording.shots[step], shots.get(step))
            for step in case.checkpoints
        ]
        if not self.keeps_images:
            return Verdict(case, failure, checkpoints)
        missed = [
            s for s, each in zip(case.checkpoints, checkpoints, strict=True) if not each.passes
        ]
        if missed and not failure:
            ours, theirs = recording.shots[missed[0]].png, shots[missed[0]].png
        images = (
            await asyncio.to_thread(save_images, self.out, case, theirs, ours) if theirs else {}
        )
        pairs = {
            step: await asyncio.to_thread(
                save_checkpoint, self.out, recording.shots[step].png, s.png
            )
            for step, s in shots.items()
        }
        return Verdict(case, failure, checkpoints, images=images, checkpoint_images=pairs)

    async def failure_in(
        self, case: Case, recording: Recording, deployment: Deployment
    ) -> Failure | None:
        """For a case that is not among those judged, and has no checkpoint."""
        await deployment.refresh(unseen=case.unseen)
        async with playing(case, self.hostname, deployment, self.visitors) as player:
            return await self._replay(case, recording, player, {}, attempt=2)

    async def _start(self, case: Case, deployment: Deployment) -> Failure | None:
        """One that has never started on a data file is not waited for again on that file."""
        if cause := self._given_up or self._not_starting.get(case.unseen):
            return Failure(cause)
        try:
            await deployment.refresh(always=self.settings.plain, unseen=case.unseen)
        except CandidateError as error:
            failure = Failure(f"the candidate could not be started: {error}")
            if case.unseen not in self._started_on:
                self._not_starting[case.unseen] = failure.cause
            return failure
        self._started_on.add(case.unseen)
        return None

    async def _replay(
        self,
        case: Case,
        recording: Recording,
        player: Player,
        shots: dict[int, visual.Shot],
        attempt: int,
    ) -> Failure | None:
        """Stops at the first step that fails, and collects the shots on the way."""
        failure = await self._first_failure(case, recording, player, shots, attempt)
        if failure and case.moves:
            move = case.moves[case.move_at(failure.step or 1)]
            return replace(failure, cause=f"{move.operation}: {failure.cause}")
        return failure

    async def _first_failure(
        self,
        case: Case,
        recording: Recording,
        player: Player,
        shots: dict[int, visual.Shot],
        attempt: int,
    ) -> Failure | None:
        seconds = self.settings.limits.case_seconds * max(1, len(case.moves) // _MOVES_OF_A_CASE)
        index = 0
        try:
            async with pauses.timeout(seconds):
                for index, step in enumerate(case.steps):
                    seen = await player.take(step)
                    if isinstance(seen, visual.Shot):
                        shots[index] = seen
                    elif not readings.agree(expected := recording.values.get(index), seen):
                        return Failure(f"{step} differs", index + 1, expected, seen)
        except (ActionError, CandidateError) as error:
            if isinstance(error, CrashError) and attempt == 1:
                # If the page crashed itself, and was not killed, it will do so again.
                raise BrowserError("A tab crashed.") from error
            return Failure(str(error), index + 1)
        except TimeoutError:
            return Failure(f"the case took more than {seconds:g} s", index + 1)
        return None
