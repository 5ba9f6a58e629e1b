"""Run the reference, under the contract that a candidate runs under."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from webtown.base.pauses import Stopwatch
from webtown.browser.errors import ActionError
from webtown.browser.pool import WindowPool
from webtown.rebuild.candidate.build import build
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import (
    OUR_FAULTS,
    InvalidRunError,
    PausedError,
    Settings,
    Take,
    take_cases,
)
from webtown.rebuild.cases.definitions import Case, Reading
from webtown.rebuild.cases.player import Player, playing
from webtown.rebuild.cases.recordings import Recording, Recordings
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.visitors import Visitor, visitors_from
from webtown.rebuild.cases.visual import Shot
from webtown.sandbox.limits import CandidateError, Limits
from webtown.sandbox.log import Log


async def recording_of(
    case: Case, player: Player, at_checkpoint: Callable[[Visitor], Awaitable[None]] | None = None
) -> Recording:
    recording = Recording({}, {})
    for index, step in enumerate(case.steps):
        seen = await player.take(step, measuring=True)
        if isinstance(seen, Shot):
            recording.shots[index] = seen
            if at_checkpoint:
                await at_checkpoint(player.visitor)
        elif isinstance(step, Reading):
            recording.values[index] = seen
    return recording


class Reference:
    """It is built when first needed, inside `folder`. Any fault of its own is ours."""

    def __init__(self, subject: Subject, folder: Path, settings: Settings) -> None:
        self.subject = subject
        self._folder = folder
        self._settings = replace(settings, limits=Limits()).for_subject(subject)
        self._log = Log(folder / "reference.log", 1)
        self._tree = folder / "reference"

    @property
    def last_output(self) -> str:
        return self._log.tail

    async def deployment(self) -> Deployment:
        return self._settings.deployment(await self._built(), self._log)

    async def record(
        self, cases: Sequence[Case], recordings: Recordings, windows: WindowPool
    ) -> None:
        visitors = visitors_from(windows)

        async def record_one(case: Case, deployment: Deployment, attempt: int) -> None:
            await deployment.refresh(unseen=case.unseen)
            async with playing(case, self.subject.hostname, deployment, visitors) as player:
                with Stopwatch() as stopwatch:
                    recording = await recording_of(case, player)
                if stopwatch.paused and attempt == 1:
                    raise PausedError
                recordings.save(case, recording)

        await self.take("Recording the reference", cases, record_one)

    async def pictures(
        self, cases: Sequence[Case], steps: Mapping[str, int], windows: WindowPool
    ) -> dict[str, bytes | None]:
        """By case id: the page after so many of its steps."""
        found, visitors = {}, visitors_from(windows)

        async def picture_one(case: Case, deployment: Deployment, attempt: int) -> None:
            await deployment.refresh(unseen=case.unseen)
            async with playing(case, self.subject.hostname, deployment, visitors) as player:
                for step in case.steps[: steps[case.id]]:
                    await player.take(step)
                found[case.id] = await player.last_look()

        await self.take("Picturing the reference", cases, picture_one)
        return found

    async def take(self, stage: str, cases: Sequence[Case], take: Take) -> None:
        if cases:
            faults = (*OUR_FAULTS, ActionError, CandidateError)
            await take_cases(
                stage, cases, take, await self._built(), self._settings, self._log, faults
            )

    async def _built(self) -> Path:
        if not self._tree.exists():
            self._settings.progress("Building the reference", 0, 1)
            source = self._folder / "reference-source"
            source.mkdir()
            self.subject.package(source)
            try:
                await build(source, self._tree, self._settings.sandbox, Limits(), self._log)
            except CandidateError as error:
                raise InvalidRunError(f"the reference could not be built: {error}") from error
        return self._tree
