"""Give walks their steps, from the cache or by drawing them."""

from collections.abc import Sequence
from dataclasses import replace

from webtown.base.pauses import Stopwatch
from webtown.base.temporary import private_folder
from webtown.browser.pool import WindowPool
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import InvalidRunError, PausedError, Settings
from webtown.rebuild.cases.definitions import Case, Reading
from webtown.rebuild.cases.player import playing
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.cases.reference import Reference
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.cases.visitors import visitors_from
from webtown.rebuild.walks.drawing import Drawing, Drawn
from webtown.rebuild.walks.stored import StoredWalks


async def draw_walks(
    cases: Sequence[Case], reference: Reference, recordings: Recordings, windows: WindowPool
) -> dict[str, Drawn]:
    """By id, each of these cases that is a walk with no steps yet."""
    subject, walking = reference.subject, reference.subject.walking
    walks = [case for case in cases if case.is_walk and not case.steps]
    if not walks:
        return {}
    assert walking is not None
    walks = [
        replace(walk, generated=walking.generated, unseen=subject.draws_unseen(walk))
        for walk in walks
    ]
    stored, visitors = StoredWalks(recordings, walking.version), visitors_from(windows)
    found = {walk.id: drawn for walk in walks if (drawn := stored.load(walk))}

    async def draw(walk: Case, deployment: Deployment, attempt: int) -> None:
        await deployment.refresh(unseen=walk.unseen)
        async with playing(walk, subject.hostname, deployment, visitors) as player:
            with Stopwatch() as stopwatch:
                drawn = await Drawing(walk, walking, player, deployment).draw()
        if stopwatch.paused and attempt == 1:
            raise PausedError
        stored.save(drawn)
        found[walk.id] = drawn

    await reference.take("Drawing walks", [walk for walk in walks if walk.id not in found], draw)
    return {walk.id: found[walk.id] for walk in walks}


def with_steps(cases: Sequence[Case], walks: dict[str, Drawn]) -> list[Case]:
    for drawn in walks.values():
        if not any(isinstance(step, Reading) for step in drawn.case.steps):
            raise InvalidRunError(f"{drawn.case.id} reads nothing: {'; '.join(drawn.faults)}")
    return [walks[case.id].case if case.id in walks else case for case in cases]


async def drawn_walks(
    subject: Subject, cases: Sequence[Case], settings: Settings
) -> dict[str, Drawn]:
    """As `draw_walks`, with a reference and a browser of its own."""
    with private_folder() as folder:
        async with WindowPool() as windows:
            recordings = Recordings(subject.name, subject.version, await windows.build())
            reference = Reference(subject, folder, settings)
            return await draw_walks(cases, reference, recordings, windows)


async def ready_cases(subject: Subject, cases: Sequence[Case], settings: Settings) -> list[Case]:
    """The same cases, each with its steps."""
    if all(case.steps for case in cases):
        return [*cases]
    return with_steps(cases, await drawn_walks(subject, cases, settings))
