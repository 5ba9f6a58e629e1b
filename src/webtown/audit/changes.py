"""Plant each of a site file's `changes` in a copy, and see that the cases point at it."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from webtown.audit.findings import Finding
from webtown.audit.mutants.replay import words_in
from webtown.audit.scope import Scope
from webtown.audit.trials import Trials
from webtown.external.external_site import ExternalSite
from webtown.external.installation import APP
from webtown.external.site_file import Change
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.recordings import Recordings

_TRIED = (8, 40, None)  # cases, until one is lost


async def changed(scope: Scope, trials: Trials, cases: Sequence[Case]) -> Finding:
    """The cases that show a word which the change takes away are tried first."""
    assert isinstance(scope.site, ExternalSite)
    finding = Finding("changed", "loses cases, and the first cause points at it")
    shown = {case.id: _shown(case, scope.recordings) for case in cases}
    finding.details["changes"] = rows = []
    for change in scope.site.file.changes:
        old, new = {*words_in(change.old)}, {*words_in(change.new)}
        likeliest = sorted(cases, key=lambda case: -_likelihood(change, shown[case.id]))
        name, write = f"{change.file} changed", partial(_write, scope, change)
        for size in [None] if scope.exhaustive else _TRIED:
            tried = likeliest[:size]
            marks = await trials.marks(name, write, tried, (change.old, change.new))
            if lost := [mark for mark in marks.values() if not mark.passed]:
                break
        causes = Counter(mark.cause for mark in lost)
        first = max(lost, key=lambda mark: causes[mark.cause], default=None)
        said = {*words_in(str(first))} if first else set()
        fault = f"its first cause does not show it: {first}" if first else "it loses no case"
        # A case of a small sample need not show it.
        is_excused = not first and len(cases) < len(scope.subject.written_cases)
        finding.note(name, None if said & (old ^ new) or is_excused else fault)
        rows.append(
            {"file": change.file, "tried": len(tried), "lost": len(lost), "cause": f"{first}"}
        )
    finding.got = ", ".join(f"{row['lost']} of {row['tried']} lost" for row in rows)
    return finding


def _likelihood(change: Change, shown: list[str]) -> int:
    """How many of the words that it takes away are shown, weighted by how often its phrase is."""
    old = [*words_in(change.old)]
    taken = {*old} - {*words_in(change.new)}
    return len(taken.intersection(shown)) * (1 + " ".join(shown).count(" ".join(old)))


def _shown(case: Case, recordings: Recordings) -> list[str]:
    recording = recordings.load(case)
    assert recording is not None
    return [*words_in(json.dumps([*recording.values.values()], ensure_ascii=False))]


async def _write(scope: Scope, change: Change, to: Path) -> None:
    scope.subject.package(to)
    path = to / APP / change.file
    path.write_bytes(path.read_bytes().replace(change.old.encode(), change.new.encode()))
