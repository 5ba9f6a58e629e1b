"""Record the cases on the reference if need be, replay them on a candidate, and judge."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.pool import WindowPool
from webtown.browser.workers import default_workers, share_out
from webtown.rebuild import readings, visual
from webtown.rebuild.build import build
from webtown.rebuild.cases import Case, Reading
from webtown.rebuild.deployment import Deployment
from webtown.rebuild.limits import CandidateError, Limits
from webtown.rebuild.player import Player, playing
from webtown.rebuild.recordings import Recording, Recordings
from webtown.rebuild.sandbox.log import Log
from webtown.rebuild.sandbox.walls import Sandbox
from webtown.rebuild.subject import Subject
from webtown.rebuild.trees import private_folder
from webtown.rebuild.verdicts import Failure, Outcome, Verdict

# Told what is being done, how many cases of it are done, and how many there are.
Progress = Callable[[str, int, int], None]
_OUR_FAULTS = (BrowserError, ProtocolError, OSError)


class _InvalidRunError(Exception):
    """A fault of the verifier's own, which happened twice."""


@dataclass(frozen=True)
class Settings:
    sandbox: Sandbox = field(default_factory=Sandbox)
    limits: Limits = field(default_factory=Limits)
    workers: int = field(default_factory=default_workers)
    progress: Progress = lambda stage, done, total: None


async def verify(
    subject: Subject, cases: Sequence[Case], candidate: Path, out: Path, settings: Settings
) -> Outcome:
    """Writes the logs, and images of what failed, into `out`."""
    async with WindowPool() as windows:
        recordings = Recordings(subject.name, subject.version, await windows.build())
        run = _Run(subject, settings, windows, recordings, out)
        try:
            await run.record([case for case in cases if not recordings.has(case)])
            return await run.judge(cases, candidate)
        except _InvalidRunError as error:
            return Outcome([], 0, str(error), valid=False)


async def build_reference(subject: Subject, folder: Path, settings: Settings, log: Log) -> Path:
    """Returns the built tree, inside `folder`."""
    (folder / "source").mkdir()
    subject.package(folder / "source")
    await build(folder / "source", folder / "tree", settings.sandbox, Limits(), log)
    return folder / "tree"


@dataclass
class _Run:
    subject: Subject
    settings: Settings
    windows: WindowPool
    recordings: Recordings
    out: Path
    _given_up: str | None = None  # why no further case is tried

    async def record(self, cases: Sequence[Case]) -> None:
        async def record_one(case: Case, deployment: Deployment, attempt: int) -> None:
            await deployment.refresh()
            recording = Recording({}, {})
            async with playing(case, self.subject.hostname, deployment, self.windows) as player:
                for index, step in enumerate(case.steps):
                    seen = await player.take(step, measuring=True)
                    if isinstance(seen, visual.Shot):
                        recording.shots[index] = seen
                    elif isinstance(step, Reading):
                        recording.values[index] = seen
            self.recordings.save(case, recording)

        if not cases:
            return
        with private_folder() as folder:
            log = Log(folder / "reference.log", 1)
            try:
                tree = await build_reference(self.subject, folder, self.settings, log)
            except CandidateError as error:
                raise _InvalidRunError(f"the reference could not be built: {error}") from error
            faults = (*_OUR_FAULTS, ActionError, CandidateError)
            await self._each(
                "Recording the reference", cases, tree, Limits(), log, record_one, faults
            )

    async def judge(self, cases: Sequence[Case], candidate: Path) -> Outcome:
        started, limits = time.monotonic(), self.settings.limits
        verdicts: dict[str, Verdict] = {}

        async def judge_one(case: Case, deployment: Deployment, attempt: int) -> None:
            began = time.monotonic()
            if began > deadline:
                self._given_up = f"verifying took more than {limits.verify_seconds:g} s"
            verdict = await self._verdict(case, deployment, is_first=not verdicts)
            verdicts[case.id] = replace(verdict, seconds=time.monotonic() - began, attempts=attempt)

        with private_folder() as folder:
            build_log = Log(self.out / "build.log", limits.candidate.log_mb)
            runtime_log = Log(self.out / "runtime.log", limits.candidate.log_mb)
            self.settings.progress("Building the candidate", 0, 1)
            try:
                await build(candidate, folder / "tree", self.settings.sandbox, limits, build_log)
            except CandidateError as error:
                self._given_up = f"the candidate could not be built: {error}"
            self.settings.progress("Building the candidate", 1, 1)
            deadline = time.monotonic() + limits.verify_seconds
            await self._each("Verifying", cases, folder / "tree", limits, runtime_log, judge_one)
        in_order = [verdicts[case.id] for case in cases]
        return Outcome(in_order, time.monotonic() - started, self._given_up)

    async def _each(
        self,
        stage: str,
        cases: Sequence[Case],
        tree: Path,
        limits: Limits,
        log: Log,
        take: Callable[[Case, Deployment, int], Awaitable[None]],
        our_faults: tuple[type[Exception], ...] = _OUR_FAULTS,
    ) -> None:
        """Share the cases among the workers, each with a deployment of its own."""
        done = 0

        async def take_with_retry(case: Case, deployment: Deployment) -> None:
            with suppress(*our_faults):
                return await take(case, deployment, 1)
            try:
                return await take(case, deployment, 2)
            except our_faults as error:
                raise _InvalidRunError(f"{stage} failed twice at {case.id}: {error}") from error

        async def work(waiting: Iterator[Case]) -> None:
            nonlocal done
            async with Deployment(tree, self.settings.sandbox, limits, log) as deployment:
                for case in waiting:
                    await take_with_retry(case, deployment)
                    done += 1
                    self.settings.progress(stage, done, len(cases))

        self.settings.progress(stage, 0, len(cases))
        await share_out(cases, self.settings.workers, work)

    async def _verdict(self, case: Case, deployment: Deployment, *, is_first: bool) -> Verdict:
        recording = self.recordings.load(case)
        if recording is None:
            raise OSError("its recording has gone from the cache")
        shots: dict[int, visual.Shot] = {}
        failure, last_look = await self._start(deployment, is_first=is_first), None
        if failure is None:
            async with playing(case, self.subject.hostname, deployment, self.windows) as player:
                if failure := await self._replay(case, recording, player, shots):
                    last_look = await player.last_look()
            if failure and (death := await deployment.death()):
                failure = Failure(death, failure.step)
        checkpoints = [
            await asyncio.to_thread(visual.compare, recording.shots[step], shots.get(step))
            for step in case.checkpoints
        ]
        images = {"candidate": last_look} if last_look else {}
        for step, likeness in zip(case.checkpoints, checkpoints, strict=True):
            if not likeness.passes and (theirs := shots[step].png if step in shots else last_look):
                ours = recording.shots[step].png
                difference = await asyncio.to_thread(visual.difference_image, ours, theirs)
                images = {"reference": ours, "candidate": theirs, "difference": difference}
                break
        return Verdict(case, failure, checkpoints, images=self._save(case, images))

    async def _start(self, deployment: Deployment, *, is_first: bool) -> Failure | None:
        if self._given_up:
            return Failure(self._given_up)
        try:
            await deployment.refresh()
        except CandidateError as error:
            failure = Failure(f"the candidate could not be started: {error}")
            self._given_up = failure.cause if is_first else None
            return failure
        return None

    async def _replay(
        self, case: Case, recording: Recording, player: Player, shots: dict[int, visual.Shot]
    ) -> Failure | None:
        """Stops at the first step that fails, and collects the shots on the way."""
        seconds, index = self.settings.limits.case_seconds, 0
        try:
            async with asyncio.timeout(seconds):
                for index, step in enumerate(case.steps):
                    seen = await player.take(step)
                    if isinstance(seen, visual.Shot):
                        shots[index] = seen
                    elif not readings.agree(expected := recording.values.get(index), seen):
                        return Failure(f"{step} differs", index + 1, expected, seen)
        except (ActionError, CandidateError) as error:
            return Failure(str(error), index + 1)
        except TimeoutError:
            return Failure(f"the case took more than {seconds:g} s", index + 1)
        return None

    def _save(self, case: Case, images: dict[str, bytes]) -> dict[str, str]:
        paths = {name: f"failures/{case.id.replace('/', '-')}-{name}.png" for name in images}
        for name, png in images.items():
            (self.out / "failures").mkdir(exist_ok=True)
            (self.out / paths[name]).write_bytes(png)
        return paths
