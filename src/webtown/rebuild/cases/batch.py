"""What recording and verifying share: their settings, and taking cases on several deployments."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from webtown.base.workers import default_workers, share_out
from webtown.browser.errors import BrowserError, ProtocolError
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.candidate.given_file import GivenFile
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.subject import Subject
from webtown.sandbox.limits import Limits
from webtown.sandbox.log import Log
from webtown.sandbox.sandbox import Sandbox

# Told what is being done, how many cases of it are done, and how many there are.
Progress = Callable[[str, int, int], None]
# Takes a case on a deployment, at the first attempt or the second.
Take = Callable[[Case, Deployment, int], Awaitable[None]]


class PausedError(Exception):
    """The verifier was paused during a case's first attempt, so that attempt cannot be trusted."""


OUR_FAULTS: tuple[type[Exception], ...] = (BrowserError, ProtocolError, OSError, PausedError)


class InvalidRunError(Exception):
    """A fault of the verifier's own, which happened twice."""


@dataclass(frozen=True)
class Settings:
    sandbox: Sandbox = field(default_factory=Sandbox)
    limits: Limits = field(default_factory=Limits)
    workers: int | None = None  # by default one a core
    progress: Progress = lambda stage, done, total: None
    # Verify in the obvious way: one case at a time, each on a new server, through Playwright.
    plain: bool = False
    watches_data: bool = False  # start a server anew whenever its data has changed
    data_file: GivenFile | None = None

    def for_subject(self, subject: Subject) -> "Settings":
        return replace(self, watches_data=subject.reads_may_write, data_file=subject.data_file)

    def deployment(self, tree: Path, log: Log) -> Deployment:
        return Deployment(
            tree,
            self.sandbox,
            self.limits,
            log,
            watches_data=self.watches_data,
            data_file=self.data_file,
        )


async def take_cases(
    stage: str,
    cases: Sequence[Case],
    take: Take,
    tree: Path,
    settings: Settings,
    log: Log,
    our_faults: tuple[type[Exception], ...] = OUR_FAULTS,
) -> None:
    """Share the cases among the workers, each with its own deployment of the built `tree`."""
    done = 0

    async def take_with_retry(case: Case, deployment: Deployment) -> None:
        with suppress(*our_faults):
            return await take(case, deployment, 1)
        try:
            return await take(case, deployment, 2)
        except our_faults as error:
            raise InvalidRunError(f"{stage} failed twice at {case.id}: {error}") from error

    async def work(waiting: Iterator[Case]) -> None:
        nonlocal done
        async with settings.deployment(tree, log) as deployment:
            for case in waiting:
                await take_with_retry(case, deployment)
                done += 1
                settings.progress(stage, done, len(cases))

    settings.progress(stage, 0, len(cases))
    await share_out(cases, settings.workers or default_workers(), work)
