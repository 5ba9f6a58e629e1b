"""Group failed cases by their first cause, less the values that a walk drew afresh."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from webtown.rebuild.verify.verdicts import Verdict
from webtown.rebuild.walks.telling import told

_QUOTED = re.compile(r"""(?<!\w)(?:'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+")""")
_PLACE = re.compile(r" number \d+")
_ID_IN_A_PATH = re.compile(r"(?<=/)[\w-]*\d[\w-]*")


def by_first_cause(verdicts: Sequence[Verdict]) -> dict[str, list[Verdict]]:
    """The failed ones, the commonest cause first. A cause that a whole group shares stays whole."""
    steady = _steady_names(verdicts)
    groups = defaultdict[str, list[tuple[str, Verdict]]](list)
    # The shortest chain is the easiest to follow, so it leads its group.
    for verdict in sorted(verdicts, key=lambda v: len(v.shrunk.walk.moves) if v.shrunk else 0):
        if fault := verdict.first_fault:
            kind = fault.cause
            if verdict.case.moves and fault.step:
                move = verdict.case.moves[verdict.case.move_at(fault.step)]
                kind = _without_values(kind, steady[move.operation])
            groups[kind].append((fault.cause, verdict))
    named = defaultdict[str, list[Verdict]](list)
    for kind, group in groups.items():
        causes, members = zip(*group, strict=True)
        named[causes[0] if len({*causes}) == 1 else kind] += members
    return dict(sorted(named.items(), key=lambda group: -len(group[1])))


def _steady_names(verdicts: Sequence[Verdict]) -> dict[str, set[str]]:
    """What most turns of each operation quote. That is the page's wording; the rest was drawn."""
    turns, quoted = Counter[str](), defaultdict[str, Counter[str]](Counter)
    for move in (move for verdict in verdicts for move in told(verdict.case)):
        turns[move["operation"]] += 1
        quoted[move["operation"]].update({*_QUOTED.findall("\n".join(move["steps"]))})
    return {
        operation: {name for name, count in quoted[operation].items() if count > total / 2}
        for operation, total in turns.items()
    }


def _without_values(cause: str, steady: set[str]) -> str:
    cause = _QUOTED.sub(lambda name: name[0] if name[0] in steady else "'…'", cause)
    return _ID_IN_A_PATH.sub("…", _PLACE.sub("", cause))
