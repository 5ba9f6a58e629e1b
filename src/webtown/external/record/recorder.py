"""`webtown record`: explore, try the forms, and write the cases and operations that are steady."""

import hashlib
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import count, islice
from pathlib import Path

from webtown.base.files import write_whole
from webtown.external.case_text import Flows, file_text
from webtown.external.external_site import ExternalSite
from webtown.external.record.drafts import Draft, in_order
from webtown.external.record.explorer import Explorer, Map
from webtown.external.record.flakiness import DraftResult, FlakinessCheck
from webtown.external.record.form_cases import FormTrials
from webtown.external.record.operations import operations_from, plan_text
from webtown.external.record.page_cases import page_drafts
from webtown.external.record.private_copy import PrivateCopy, private_copy
from webtown.external.record.signing_in import Persona, personas_of
from webtown.external.record.trial_walks import USUALLY_VARYING, TrialWalks
from webtown.external.schemas import WALKS, beside
from webtown.external.walk_file import ENDING, WalkPlan
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.recordings import Recording, Recordings

_BATCH = 60
_EXPLORING, _TRYING, _KEEPING = 0.15, 0.4, 0.85  # of the time, by when each must have ended
_LARGEST_FAMILY = 0.1


@dataclass(frozen=True)
class Bounds:
    pages: int  # for each persona
    cases: int
    minutes: float
    runs: int
    walks: int  # in a round of trials; with none, no operations are written


@dataclass
class Recorded:
    """What has been recorded so far. The file is written anew after each batch."""

    flows: Flows = field(default_factory=dict)
    cases: list[Case] = field(default_factory=list)
    dropped: list[str] = field(default_factory=list)
    unreached: list[str] = field(default_factory=list)
    pages: int = 0
    operations: int = 0

    def text(self) -> str:
        notes = []
        for title, lines in (("Dropped", self.dropped), ("Not reached", self.unreached)):
            if lines:
                notes += ["", f"# {title}:", *(f"#   {_one_line(line)}" for line in lines)]
        cases = sorted(self.cases, key=lambda case: case.id.rpartition("/")[0])
        return file_text(cases, self.flows) + "".join(f"{line}\n" for line in notes)


async def record(
    site: ExternalSite, out: Path, bounds: Bounds, settings: Settings, recorded: Recorded
) -> None:
    async with private_copy(site, settings) as copy:
        personas = await personas_of(copy)
        recorded.flows = {f"sign in as {each.name}": each.flow for each in personas if each.flow}
        started = time.monotonic()

        def deadline(share: float) -> float:
            return started + share * 60 * bounds.minutes

        maps = await _explored(copy, personas, bounds.pages, deadline(_EXPLORING))
        trials = FormTrials(copy, maps, bounds.cases)
        await trials.run(deadline(_TRYING))
        recorded.pages = sum(len(found.places) for found in maps)
        recorded.unreached += [f"{m.persona.name}: {each}" for m in maps for each in m.unreached]
        recorded.unreached += trials.unreached

        def save() -> None:
            if recorded.cases:
                write_whole(out, beside(out) + recorded.text())

        drafts = in_order([*page_drafts(maps, trials.narrowing), *trials.drafts])
        drafts = copy.purposes.in_shares(drafts, lambda draft: draft.address)
        keeper = _Keeper(copy, bounds, recorded)
        await keeper.keep(drafts, deadline(_KEEPING if bounds.walks else 1), save)
        if bounds.walks and recorded.cases and trials.learned:
            plan = WalkPlan(
                {each.name: each.flow for each in personas if each.flow},
                (*keeper.flakiness.patterns, *USUALLY_VARYING),
                (*operations_from(trials.learned, copy.purposes),),
            )
            walks = TrialWalks(copy, plan, recorded.dropped)
            await walks.run(bounds.walks, deadline(1))
            save()
            recorded.operations = len(walks.plan.operations)
            if recorded.operations:
                write_whole(walk_file_for(out), beside(out, WALKS) + plan_text(walks.plan))


def walk_file_for(out: Path) -> Path:
    return out.with_name(out.stem + ENDING)


async def _explored(
    copy: PrivateCopy, personas: list[Persona], pages: int, deadline: float
) -> list[Map]:
    visited = count(1)

    def on_page() -> None:
        copy.settings.progress("Exploring", next(visited), pages * len(personas))

    async def explore(explorer: Explorer, deployment: Deployment) -> None:
        await explorer.explore(deployment, deadline)

    explorers = [Explorer(copy, persona, pages, on_page) for persona in personas]
    # All at once, so that a deadline does not fall on the last alone.
    settings = replace(copy.settings, workers=len(personas))
    await replace(copy, settings=settings).share(explorers, explore)
    return [explorer.map for explorer in explorers]


class _Keeper:
    def __init__(self, copy: PrivateCopy, bounds: Bounds, recorded: Recorded) -> None:
        self.flakiness = FlakinessCheck(copy, bounds.runs)
        self._copy = copy
        self._bounds = bounds
        self._recorded = recorded
        self._families = Counter[str]()
        self._seen: set[str] = set()

    async def keep(self, drafts: list[Draft], deadline: float, save: Callable[[], None]) -> None:
        copy, recorded, wanted = self._copy, self._recorded, self._bounds.cases
        size = _BATCH // 6
        recordings = Recordings(copy.site.name, copy.subject.version, await copy.windows.build())
        waiting = (each for each in drafts if self._has_room(each))
        while batch := [*islice(waiting, min(size, wanted - len(recorded.cases)))]:
            copy.settings.progress("Running each case", len(recorded.cases), wanted)
            began = time.monotonic()
            for result in await self.flakiness.results(batch):
                if case := self._kept(result):
                    assert result.recording is not None
                    recordings.save(case, result.recording)
            pace = (time.monotonic() - began) / len(batch)
            size = max(0, min(_BATCH, int((deadline - time.monotonic()) / pace)))
            if not size and (left := min(sum(1 for _ in waiting), wanted - len(recorded.cases))):
                recorded.unreached.append(f"{left} more cases: past the limit on time")
            save()

    def _has_room(self, draft: Draft) -> bool:
        return self._families[draft.family] < max(5, _LARGEST_FAMILY * self._bounds.cases)

    def _kept(self, result: DraftResult) -> Case | None:
        draft, recorded = result.draft, self._recorded
        if result.recording is None:
            recorded.dropped.append(f"{draft.group} at {draft.address}: {result.why}")
            return None
        if (seen := _observed(draft.case, result.recording)) in self._seen:
            return None
        self._seen.add(seen)
        if not self._has_room(draft):
            return None
        self._families[draft.family] += 1
        name = f"{self._copy.site.name}/{draft.family}/{self._families[draft.family]}"
        recorded.cases.append(replace(draft.case, id=name))
        return recorded.cases[-1]


def _observed(case: Case, recording: Recording) -> str:
    """All that it looks at. Signing in and being seen to is part of that."""
    pictures = [shot.png for shot in recording.shots.values()]
    seen = case.level, case.kind == "cicd" and case.steps, [*recording.values.values()], pictures
    return hashlib.sha256(ascii(seen).encode()).hexdigest()


def _one_line(text: str) -> str:
    return "".join(c if c.isprintable() else " " for c in text[:200]).rstrip()
