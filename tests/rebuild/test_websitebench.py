"""The result files suit WebsiteBench's own readers, and its candidates run here."""

import hashlib
import json
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from webtown.rebuild.cases.definitions import Checkpoint, case
from webtown.rebuild.cases.visual import Likeness
from webtown.rebuild.verify.outputs import write_outputs
from webtown.rebuild.verify.verdicts import Failure, Outcome, Verdict
from webtown.sandbox.limits import Limits


def verdict(name, level, kind="journey", failure=None, checkpoints=()):
    steps = case(*[Checkpoint()] * len(checkpoints))
    return Verdict(replace(steps, id=name, level=level, kind=kind), failure, list(checkpoints))


VERDICTS = [
    verdict("s/route/0", "T1", "http"),
    verdict("s/look/0", "L1", checkpoints=[Likeness(300, 1.0), Likeness(100, 0.6)]),
    verdict("s/sign/0", "L1", failure=Failure("no <button>\0")),
]


def read(folder, name):
    return json.loads((folder / name).read_text())


def test_the_evaluation_has_points_and_rounded_rates(tmp_path):
    write_outputs(Outcome(VERDICTS, 1), tmp_path, {})
    evaluation = read(tmp_path, "eval.json")
    counts = evaluation.pop("counts")
    assert evaluation == {
        "schema": "websitebench.harbor.eval",
        "scoring_version": "equal-case-v1",
        "status": "VALID_RUN",
        "scorable": True,
        "case_points": 1,
        "reward": 0.33333333,
        "score100": 33.33333333,
        "rates": {"T1": 1, "T3": 0, "L1": 0, "L2": 0, "L3": 0},
        "tie_break": [33.33333333, 1, 0],
    }
    assert (counts["total"], counts["T2"]) == (3, {"passed": 0, "failed": 2, "total": 2})
    assert counts["L1"] == counts["T2"] | {
        "functional_passed": 1,
        "functional_rate": 0.5,
        "visual_sum": 0.9,
        "visual_total": 1,
        "visual_rate": 0.9,
        "full_pass_rate": 0,
    }


def test_results_have_the_functional_verdict_and_events_the_final_one(tmp_path):
    write_outputs(Outcome(VERDICTS, 1), tmp_path, {})
    results = read(tmp_path, "case-results.json")
    events = list(map(json.loads, (tmp_path / "events.jsonl").read_text().splitlines()))
    assert results["trial_id"] == "seed-0"
    assert [each["status"] for each in results["results"]] == ["passed", "passed", "failed"]
    seed = int(hashlib.sha256(b"0:s/route/0").hexdigest()[:16], 16) % 2**63
    assert results["results"][0]["seed"] == events[0]["seed"] == seed
    keys = ("tier", "level", "status", "functional", "visual", "journey", "score")
    assert [[event.get(key) for key in keys] for event in events] == [
        ["T1", None, "passed", True, 1, 1, 1],
        ["T2", "L1", "failed", True, 0.9, 0.9, 0],
        ["T2", "L1", "failed", False, 1, 0, 0],
    ]


def test_junit_has_a_suite_for_each_tier(tmp_path):
    write_outputs(Outcome(VERDICTS, 1), tmp_path, {})
    root = ElementTree.parse(tmp_path / "results.junit.xml").getroot()
    assert root.tag == "testsuites"
    suites = [(each.get("name"), each.get("tests"), each.get("failures")) for each in root]
    assert suites == [("T1", "1", "0"), ("T2", "2", "2"), ("T3", "0", "0")]
    assert root.findall("*/testcase/failure")[1].text == "no <button> "


def test_an_invalid_run_has_a_reason_and_no_points(tmp_path):
    write_outputs(Outcome([], 1, "the browser died", valid=False), tmp_path, {})
    evaluation = read(tmp_path, "eval.json")
    assert [evaluation[key] for key in ("scorable", "case_points", "score100")] == [
        False,
        None,
        None,
    ]
    assert evaluation["reason"] == read(tmp_path, "case-results.json")["reason"]
    assert not (tmp_path / "reward.txt").exists()


@pytest.mark.anyio
async def test_a_candidate_finds_its_tree_as_it_does_there(candidate, faults):
    launcher = '#!/bin/sh\nexec python3 "${WEBSITEBENCH_BUILD_ROOT:?}/server.py"\n'
    (candidate / "launcher").write_text(launcher)
    (candidate / "compile.sh").write_text("install launcher executable")
    assert await faults("api") == {}


@pytest.mark.anyio
async def test_a_candidate_has_the_room_and_the_time_that_it_has_there(edit, faults, sweep):
    if not sweep:
        pytest.skip("it holds gigabytes and waits 12 s")
    edit("import os\n", "import os, time\nHELD = b'x' * (2200 << 20)\n")
    hoarding = (
        "os.posix_fallocate(os.open(f'{ENTRIES}.big', os.O_CREAT | os.O_RDWR), 0, 1100 << 20)"
    )
    edit("        ticket =", f"        {hoarding}; time.sleep(12)\n        ticket =")
    assert await faults("mail", limits=Limits()) == {}
