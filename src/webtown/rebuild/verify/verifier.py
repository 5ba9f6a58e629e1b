"""Verify a candidate: record the reference, judge the candidate, and picture what failed."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import replace
from pathlib import Path

from webtown.base.temporary import private_folder
from webtown.browser.pool import WindowPool
from webtown.rebuild.cases.batch import InvalidRunError, Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.visitors import Visitors, visitors_from
from webtown.rebuild.verify.evidence import lacking_a_reference, save_images
from webtown.rebuild.verify.judge import Judge
from webtown.rebuild.verify.short_chains import with_short_chains
from webtown.rebuild.verify.verdicts import Outcome, Verdict
from webtown.rebuild.walks.drawn import draw_walks, with_steps


async def verify(
    subject: Subject,
    cases: Sequence[Case],
    candidate: Path,
    out: Path,
    settings: Settings,
    refusal: str | None = None,
) -> Outcome:
    """Records what is not in the cache. Writes the logs, and images of what failed, into `out`.

    With a `refusal`, every case fails for that reason, and the candidate is not run.
    """
    settings = settings.for_subject(subject)
    with private_folder() as folder:
        async with WindowPool() as windows:
            reference = Reference(subject, folder, settings)
            browser = await windows.build()
            recordings = Recordings(subject.name, subject.version, browser)
            try:
                cases = with_steps(cases, await draw_walks(cases, reference, recordings, windows))
                await reference.record(
                    [c for c in cases if not recordings.has(c)], recordings, windows
                )
                async with _visitors(settings, windows) as visitors:
                    judge = Judge(subject.hostname, settings, visitors, recordings, out)
                    outcome = await judge.judge(cases, candidate, folder / "candidate", refusal)
                    outcome = await with_short_chains(
                        outcome, reference, judge, folder / "candidate"
                    )
            except InvalidRunError as error:
                return Outcome([], 0, str(error), valid=False, browser=browser)
            with suppress(InvalidRunError):  # the verdicts stand without these
                await _add_reference_images(outcome.verdicts, reference, windows, out)
            settings.progress("Clearing up", 0, 1)
            return replace(outcome, browser=browser)


def _visitors(settings: Settings, windows: WindowPool) -> AbstractAsyncContextManager[Visitors]:
    if not settings.plain:
        return nullcontext(visitors_from(windows))
    from webtown.rebuild.verify.plain import plain_visitors  # it needs an extra

    return plain_visitors()


async def _add_reference_images(
    verdicts: list[Verdict], reference: Reference, windows: WindowPool, out: Path
) -> None:
    wanting = lacking_a_reference(verdicts)
    steps = {v.case.id: (v.failure.step or 1) - 1 for v in wanting if v.failure}
    pictures = await reference.pictures([verdict.case for verdict in wanting], steps, windows)
    for verdict in wanting:
        theirs = (out / verdict.images.pop("candidate")).read_bytes()
        verdict.images.update(save_images(out, verdict.case, theirs, pictures[verdict.case.id]))
