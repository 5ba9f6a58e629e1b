"""The private copy of an application that is explored, and what is said when it fails."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import TypeVar

from webtown.base.errors import UserError
from webtown.base.temporary import private_folder
from webtown.base.workers import default_workers, share_out
from webtown.browser.pool import WindowPool
from webtown.external.external_site import ExternalSite
from webtown.external.record.purposes import Purposes
from webtown.external.record.survey import Survey, survey
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import InvalidRunError, Settings
from webtown.rebuild.cases.definitions import Case, CaseStep
from webtown.rebuild.cases.player import Player, playing
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.visitors import visitors_from
from webtown.sandbox.limits import CandidateError, EndedEarlyError

T = TypeVar("T")


@dataclass(frozen=True)
class PrivateCopy:
    site: ExternalSite
    subject: Subject
    settings: Settings
    reference: Reference
    windows: WindowPool

    @property
    def purposes(self) -> Purposes:
        return Purposes(self.site.file.purposes)

    def error(self, cause: str, fix: str = "") -> UserError:
        output = self.reference.last_output or "(It printed nothing.)"
        return UserError(f"{self.site.name}: {cause}", fix, wrong_call=False, output=output)

    @asynccontextmanager
    async def visit(
        self, deployment: Deployment, case: Case | None = None
    ) -> AsyncIterator[Player]:
        """A new visitor, on the starting data."""
        try:
            await deployment.refresh()
        except CandidateError as error:
            raise self.failure(error) from None
        visitors = visitors_from(self.windows)
        async with playing(case or Case(()), self.site.hostname, deployment, visitors) as player:
            yield player

    def failure(self, error: CandidateError) -> UserError:
        """The launcher's last line is the cause."""
        cause = (error.last_line if isinstance(error, EndedEarlyError) else "") or error
        return self.error(f"it did not start: {cause}.", f"Check `start` in {self.site.path}.")

    async def share(
        self, jobs: Sequence[T], do: Callable[[T, Deployment], Awaitable[None]]
    ) -> None:
        """Each worker has a new deployment."""

        async def work(waiting: Iterable[T]) -> None:
            async with await self.reference.deployment() as deployment:
                for job in waiting:
                    await do(job, deployment)

        await share_out(jobs, self.settings.workers or default_workers(), work)


@asynccontextmanager
async def private_copy(site: ExternalSite, settings: Settings) -> AsyncIterator[PrivateCopy]:
    subject = site.with_cases([])
    with private_folder() as folder:
        reference = Reference(subject, folder, settings)
        try:
            await reference.deployment()  # builds it, before several workers would
        except InvalidRunError as error:
            raise UserError(f"{site.name}: {error}.", wrong_call=False) from None
        async with WindowPool() as windows:
            yield PrivateCopy(site, subject, settings, reference, windows)


async def after(player: Player, steps: Iterable[CaseStep]) -> Survey:
    for step in steps:
        await player.take(step)
    return await survey(player.visitor)
