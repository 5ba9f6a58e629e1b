"""The figures beside the reward: features that are wholly right, and each kind of check apart."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from webtown.base.files import Json
from webtown.rebuild.verify.verdicts import Verdict

_RESULTS = ("passed", "failed", "not_reached")


def with_rate(counts: Mapping[str, int]) -> Json:
    """Nothing has no rate."""
    return {**counts, "rate": counts["passed"] / counts["total"] if counts["total"] else None}


def rates_of(verdicts: Sequence[Verdict]) -> Json:
    """A feature that no walk reached is in the total, or failing early would raise the share."""
    features = [feature["result"] for feature in features_of(verdicts)]
    checks = {
        "written": [verdict.passed for verdict in verdicts if not verdict.case.is_walk],
        "walks": [verdict.passed for verdict in verdicts if verdict.case.is_walk],
        "checkpoints": [each.passes for verdict in verdicts for each in verdict.checkpoints],
    }
    counts = {"features": {r: features.count(r) for r in _RESULTS} | {"total": len(features)}}
    for name, passes in checks.items():
        counts[name] = {"passed": sum(passes), "failed": passes.count(False), "total": len(passes)}
    return {name: with_rate(each) for name, each in counts.items()}


def features_of(verdicts: Sequence[Verdict]) -> list[Json]:
    """Each family of written cases and each operation of walks, with how its tries went."""
    tries = defaultdict[tuple[str, str], Counter[str]](Counter)
    for verdict in verdicts:
        for kind, name, result in _tries_in(verdict):
            tries[kind, name][result] += 1
    return [
        {
            "kind": kind,
            "name": name,
            "result": next(r for r in ("failed", "passed", "not_reached") if counts[r]),
            **{result: counts[result] for result in _RESULTS},
        }
        for (kind, name), counts in sorted(tries.items())
    ]


def _tries_in(verdict: Verdict) -> Iterator[tuple[str, str, str]]:
    case, fault = verdict.case, verdict.first_fault
    if not case.is_walk:
        family = case.id.split("/")[:2][-1]  # of SITE/FAMILY/NAME
        yield "family", family, "failed" if fault else "passed"
        return
    stop = case.move_at(fault.step or 1) if fault else len(case.moves)
    for index, move in enumerate(case.moves):
        result = "passed" if index < stop else "failed" if index == stop else "not_reached"
        yield "operation", move.operation, result
