"""Draw walks on the reference, and report what went wrong there."""

from collections import Counter

from webtown.audit.findings import Finding
from webtown.audit.scope import Scope
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.walks.drawn import drawn_walks


async def laws(scope: Scope, settings: Settings) -> Finding:
    subject, finding = scope.subject, Finding("laws", "no walk meets a fault")
    assert subject.walking is not None
    drawn = await drawn_walks(subject, scope.undrawn_walks or subject.walks([0]), settings)
    for walk_id, walk in drawn.items():
        faults = walk.faults or ([] if walk.recording.values else ["it reads nothing"])
        finding.note(walk_id, "; ".join(dict.fromkeys(faults)))
    taken = Counter(move.operation for walk in drawn.values() for move in walk.case.moves)
    counts = {each.name: taken[each.name] for each in subject.walking.operations}
    finding.got = f"{sum(map(bool, counts.values()))} of {len(counts)} operations taken"
    finding.details = {"operations": counts}
    return finding
