"""An outcome in WebsiteBench's result files. Each key here is one of its own."""

import hashlib
from collections.abc import Callable, Sequence
from xml.etree import ElementTree

from webtown.base.files import Json
from webtown.rebuild.candidate.deployment import SEED
from webtown.rebuild.verify.verdicts import Outcome, Verdict

TIERS, LEVELS = ("T1", "T2", "T3"), ("L1", "L2", "L3")
_PLACES, _EVENT_PLACES = 8, 12
_SHARDS = 8
_LONGEST_REASON = 4000


def status_of(outcome: Outcome) -> str:
    return "VALID_RUN" if outcome.valid else "INVALID_RUN"


def count(verdicts: list[Verdict], holds: Callable[[Verdict], bool] = lambda v: v.passed) -> Json:
    passed = sum(map(holds, verdicts))
    return {"passed": passed, "failed": len(verdicts) - passed, "total": len(verdicts)}


def evaluation(outcome: Outcome) -> Json:
    """`eval.json`"""
    verdicts = outcome.verdicts if outcome.valid else []
    counts = count(verdicts)
    counts |= {tier: count([v for v in verdicts if v.case.tier == tier]) for tier in TIERS}
    counts |= {level: _level([v for v in verdicts if v.case.level == level]) for level in LEVELS}
    rates = {
        name: _rate(counts[name]["passed"], counts[name]["total"]) for name in ("T1", "T3", *LEVELS)
    }
    reward = outcome.reward if outcome.valid else 0.0
    score100 = round(reward * 100, _PLACES)
    return {
        "schema": "websitebench.harbor.eval",
        "status": status_of(outcome),
        "scorable": outcome.valid,
        "reward": round(reward, _PLACES),
        "score100": score100 if outcome.valid else None,
        "case_points": counts["passed"] if outcome.valid else None,
        "rates": rates,
        "tie_break": [score100, rates["T1"], rates["T3"]],
        "counts": counts,
        "scoring_version": "equal-case-v1",
        **_why(outcome),
    }


def case_results(outcome: Outcome, reasons: Sequence[str]) -> Json:
    """`case-results.json`, with a reason for each verdict."""
    return {
        "schema": "websitebench.harbor.case-result",
        "status": status_of(outcome),
        "trial_id": f"seed-{SEED}",
        "seed": SEED,
        **_why(outcome),
        "results": list(map(_case_result, outcome.verdicts, reasons)),
    }


def event(verdict: Verdict, reason: str) -> Json:
    """A line of `events.jsonl`."""
    visual = round(_visual(verdict), _EVENT_PLACES)
    return {
        **_case(verdict),
        "shard": _hash(verdict.case.id) % _SHARDS,
        "status": _passed_if(verdict.passed),
        "result_status": _passed_if(verdict.works),
        "functional": verdict.works,
        "visual": visual,
        "journey": visual if verdict.works else 0.0,
        "score": int(verdict.passed),
        "reason": reason,
    }


def junit(outcome: Outcome, reasons: Sequence[str]) -> ElementTree.ElementTree:
    """`results.junit.xml`. The reasons must hold nothing that XML cannot."""
    root, suites = ElementTree.Element("testsuites"), {}
    for tier in TIERS:
        counts = count([v for v in outcome.verdicts if v.case.tier == tier])
        suites[tier] = ElementTree.SubElement(
            root, "testsuite", name=tier, tests=str(counts["total"]), failures=str(counts["failed"])
        )
    for verdict, reason in zip(outcome.verdicts, reasons, strict=True):
        case, seconds = verdict.case, f"{verdict.seconds:.3f}"
        test = ElementTree.SubElement(
            suites[case.tier], "testcase", name=case.id, classname=case.tier, time=seconds
        )
        if not verdict.passed:
            ElementTree.SubElement(test, "failure", type="candidate", message=reason).text = reason
    return ElementTree.ElementTree(root)


def _case_result(verdict: Verdict, reason: str) -> Json:
    case = verdict.case
    in_browser = case.kind == "journey"
    return {
        **_case(verdict),
        "kind": case.kind,
        "status": _passed_if(verdict.works),
        "functional": {
            "direct": None if in_browser else verdict.works,
            "playwright": verdict.works if in_browser else None,
            "browser_use": None,  # the format's second executor, which we do not have
        },
        "visuals": [
            {"checkpoint_id": f"{case.id}/step-{step + 1}", "area": each.area, "ssim": each.ssim}
            for step, each in zip(case.checkpoints, verdict.checkpoints, strict=True)
            if each.area
        ],
        **({} if verdict.works else {"failure_kind": "candidate"}),
        "reason": reason,
    }


def _case(verdict: Verdict) -> Json:
    case = verdict.case
    return {
        "case_id": case.id,
        "tier": case.tier,
        **({"level": case.level} if case.tier == "T2" else {}),
        "seed": _hash(f"{SEED}:{case.id}") % 2**63,
        "attempts": verdict.attempts,
    }


def _level(verdicts: list[Verdict]) -> Json:
    counts, working = count(verdicts), sum(verdict.works for verdict in verdicts)
    visuals = [_visual(verdict) for verdict in verdicts if verdict.checkpoints]
    return counts | {
        "functional_passed": working,
        "functional_rate": _rate(working, len(verdicts)),
        "visual_sum": round(sum(visuals), _PLACES),
        "visual_total": len(visuals),
        "visual_rate": _rate(sum(visuals), len(visuals)),
        "full_pass_rate": _rate(counts["passed"], len(verdicts)),
    }


def _visual(verdict: Verdict) -> float:
    """The mean SSIM of its checkpoints by area, or 1 if it has none."""
    area = sum(each.area for each in verdict.checkpoints)
    return sum(each.area * each.ssim for each in verdict.checkpoints) / area if area else 1.0


def _why(outcome: Outcome) -> Json:
    return {"reason": outcome.reason[:_LONGEST_REASON]} if outcome.reason else {}


def _rate(part: float, whole: int) -> float:
    return round(part / max(1, whole), _PLACES)


def _passed_if(holds: bool) -> str:
    return "passed" if holds else "failed"


def _hash(text: str) -> int:
    return int.from_bytes(hashlib.sha256(text.encode()).digest()[:8])
