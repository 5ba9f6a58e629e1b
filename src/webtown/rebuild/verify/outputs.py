"""The verifier's files: WebsiteBench's, key for key, and our own `summary.json`."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from webtown.base.files import Json
from webtown.base.shortening import shortened
from webtown.rebuild.cases.readings import from_first_difference
from webtown.rebuild.verify import websitebench
from webtown.rebuild.verify.causes import by_first_cause
from webtown.rebuild.verify.rates import features_of, rates_of, with_rate
from webtown.rebuild.verify.verdicts import Failure, Outcome, Shrunk, Verdict
from webtown.rebuild.verify.websitebench import count, status_of
from webtown.rebuild.walks.telling import told

FORMAT_VERSION = 1
_SHOWN_CHARACTERS = 1200  # three of these fit in the 4,000 that a reason may have


def write_outputs(outcome: Outcome, out: Path, about: Json, flags: Sequence[str] = ()) -> Json:
    """Returns the summary, which starts with `about`."""
    reasons = [_reason(verdict) or "passed" for verdict in outcome.verdicts]
    summary = {"version": FORMAT_VERSION, **about, **_summary(outcome)}
    summary["flags"] += flags
    files = {
        "eval.json": websitebench.evaluation(outcome),
        "case-results.json": websitebench.case_results(outcome, reasons),
        "summary.json": summary,
    }
    for name, content in files.items():
        (out / name).write_text(json.dumps(content, indent=2) + "\n", encoding="utf-8")
    events = [
        websitebench.event(verdict, reason) | {"seconds": round(verdict.seconds, 3)}
        for verdict, reason in zip(outcome.verdicts, reasons, strict=True)
    ]
    (out / "events.jsonl").write_text("".join(json.dumps(event) + "\n" for event in events))
    junit = websitebench.junit(outcome, list(map(xml_text, reasons)))
    junit.write(out / "results.junit.xml", encoding="utf-8", xml_declaration=True)
    (out / "failures").mkdir(exist_ok=True)
    for log in ("build.log", "runtime.log"):
        (out / log).touch()
    if outcome.valid:
        (out / "reward.txt").write_text(f"{outcome.reward:.8f}\n")
    return summary


def _reason(verdict: Verdict) -> str | None:
    fault = verdict.first_fault
    if fault is None or fault.expected == fault.found:
        return shortened(fault.cause, _SHOWN_CHARACTERS) if fault else None
    expected, found = _shown(fault)
    values = f"expected {expected}, found {found}"
    return f"{shortened(fault.cause, _SHOWN_CHARACTERS)}: {values}"


def _shown(fault: Failure) -> list[str]:
    if fault.expected == fault.found:
        return ["the step can be taken", fault.cause]
    values = from_first_difference(fault.expected, fault.found)
    return [shortened(each, _SHOWN_CHARACTERS) for each in values]


def _summary(outcome: Outcome) -> Json:
    verdicts = outcome.verdicts
    functional = count(verdicts, lambda verdict: verdict.works)
    visual = count([v for v in verdicts if v.checkpoints], lambda verdict: verdict.looks_right)
    return {
        "status": status_of(outcome),
        "reason": outcome.reason,
        "reward": outcome.reward if outcome.valid else None,
        # As WebsiteBench would score it: SSIM alone, without our gate.
        "reward_plain_ssim": with_rate(count(verdicts, lambda v: v.passed_without_gate))["rate"],
        "flags": outcome.flags,
        "cases": count(verdicts),
        "functional": with_rate(functional),
        "visual": with_rate(visual),
        "rates": rates_of(verdicts),
        "tiers": {
            level: _by_kind_of_fault([v for v in verdicts if v.case.level == level])
            for level in ("T1", "L1", "L2", "L3", "T3")
        },
        "seconds": round(outcome.seconds, 1),
        "features": features_of(verdicts),
        "failures": [
            {"cause": cause, "count": len(group), "cases": list(map(_failure, group))}
            for cause, group in by_first_cause(verdicts).items()
        ],
        "checkpoints": [
            {
                "case_id": verdict.case.id,
                "step": step + 1,
                "ssim": likeness.ssim,
                "objection": likeness.objection,
                "passed": likeness.passes,
                "images": verdict.checkpoint_images.get(step, {}),
            }
            for verdict in verdicts
            for step, likeness in zip(verdict.case.checkpoints, verdict.checkpoints, strict=True)
        ],
    }


def _by_kind_of_fault(verdicts: list[Verdict]) -> Json:
    broken = sum(not verdict.works for verdict in verdicts)
    counts = count(verdicts)
    return counts | {"functional_failures": broken, "visual_failures": counts["failed"] - broken}


def _failure(verdict: Verdict) -> Json:
    fault = verdict.first_fault
    assert fault is not None
    expected, found = _shown(fault)
    return {
        "case_id": verdict.case.id,
        "step": fault.step,
        "cause": fault.cause,
        "expected": expected,
        "found": found,
        "images": verdict.images,
        **({"chain": _chain(verdict.shrunk)} if verdict.shrunk else {}),
    }


def _chain(shrunk: Shrunk) -> Json:
    """Its last step is the one that failed."""
    expected, found = _shown(shrunk.failure)
    *before, last = shrunk.walk.moves
    taken = (shrunk.failure.step or 1) - sum(len(move.steps) for move in before)
    chain = shrunk.walk.of_moves([*before, replace(last, steps=last.steps[:taken])])
    return {"moves": told(chain), "expected": expected, "found": found}


def xml_text(text: str) -> str:
    """Without the characters that XML cannot hold, even escaped."""
    return re.sub("[\0-\x1f\ud800-\udfff\ufffe\uffff]", " ", text)
