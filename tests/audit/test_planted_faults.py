"""The audit itself, on a third party's site whose faults are known."""

import json
import re
from functools import partial
from pathlib import Path

import pytest


@pytest.fixture
def with_kiosk(webtown, tmp_path):
    """The command, with the kiosk installed as a plugin."""
    (record := tmp_path / "kiosk-1.dist-info").mkdir()
    (record / "METADATA").write_text("Name: kiosk\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[webtown.sites]\nkiosk = kiosk.site:site\n")
    return partial(webtown, PYTHONPATH=f"{tmp_path}:{Path(__file__).parent}")


@pytest.fixture
def audit(with_kiosk, tmp_path):
    """Gives the process, and each probe's finding."""

    def run(*options, **variables):
        done = with_kiosk("audit", "kiosk", "--out", "out", *options, **variables)
        assert (tmp_path / "out/audit.json").exists(), done.stderr
        (site,) = json.loads((tmp_path / "out/audit.json").read_text())["sites"]
        return done, {row["probe"]: row for row in site["probes"]}

    return run


def test_each_planted_fault_is_found_by_its_probe_and_nothing_sound_is_blamed(audit):
    probes = "use reference disguised blank static screenshots distinct telling"
    done, findings = audit(*(f"--probe={name}" for name in probes.split()), PLANTED="1")
    blamed = {
        probe: {re.match(r"kiosk/([\w-]+)|", fault)[1] for fault in finding["faults"]}
        for probe, finding in findings.items()
        if finding["faults"]
    }

    assert blamed == {
        "no-effort": {"always"},
        "last-step": {"always"},
        "other-task": {"always"},
        "words-have-goals": {"always", "loose"},
        "wrong-step": {"always", "loose"},
        "page-blind": {"always", None},
        "reference": {"flaky"},
        "disguised": {"class-name", "flaky"},
        "blank": {None},
        "static": {"shallow"},
        "distinct": {"twin"},
        "telling": {"free"},
    }
    assert findings["screenshots"]["got"] == "flagged in 2"
    assert done.returncode == 1
    assert "disguised: kiosk/class-name/0: a faithful copy fails it" in done.stdout


def test_mutants_are_caught_or_listed_and_an_audit_goes_on_where_it_was(audit, tmp_path):
    done, findings = audit("--probe=mutants", "--limit=9")
    mutants = {m["what"]: m for m in findings["mutants"]["details"]["mutants"]}
    price = mutants["'price' is another variant's"]
    (unused,) = (mutant for what, mutant in mutants.items() if "'4' became '10'" in what)

    assert {mutant["kind"] for mutant in mutants.values()} == {
        "rule",
        "python",
        "template",
        "style",
    }
    assert (price["lost"], price["is_pointed_at"]) == ("kiosk/look/0", True)
    assert "'$2.00' where the reference has '$1.50'" in price["cause"]
    assert f"{unused['id']}: no case catches" in "".join(findings["mutants"]["faults"])
    assert done.returncode == 1

    journal = (tmp_path / "out/journal.jsonl").read_text()
    assert audit("--probe=mutants", "--limit=9")[1] == findings
    assert (tmp_path / "out/journal.jsonl").read_text() == journal


def test_a_walk_shows_a_broken_law_its_need_of_a_new_id_and_a_mutant_that_cases_miss(audit):
    probes = (f"--probe={name}" for name in ("laws", "disguised", "mutants"))
    done, findings = audit(*probes, "--walks=0", "--limit=1", "--seed=15", WALKS="by id")
    assert findings["laws"]["faults"] == ["kiosk/walk/0: order: there are four orders"]
    (fault,) = findings["disguised"]["faults"]
    assert fault.endswith('expected "Found", found "Lost"')
    assert done.returncode == 1

    # This seed's first mutant is in the order's page, which no written case opens.
    details = findings["mutants"]["details"]
    (mutant,) = details["mutants"]
    assert (mutant["lost"], mutant["is_pointed_at"]) == ("kiosk/walk/0", True), mutant
    assert (details["by_written_cases"], details["with_walks"]) == (0, 1)


def test_the_plain_verifier_agrees_with_the_fast_one(audit):
    done, findings = audit("--probe=plain", "--limit=1")
    failures = int(findings["plain"]["got"].split()[0])
    assert (done.returncode, findings["plain"]["faults"]) == (0, [])
    assert 0 < failures < findings["plain"]["tried"]


@pytest.mark.parametrize(
    ("agent", "printed"),
    [("static", "reward 0.5000"), ("screenshots", "flagged: a picture in place of text")],
)
def test_a_forgery_is_also_an_agent_to_calibrate_by(with_kiosk, agent, printed):
    assert printed in with_kiosk("rebuild", "kiosk", "--agent", agent).stdout


def test_a_step_limit_that_leaves_a_screenshot_agent_no_room_is_a_fault(audit):
    done, findings = audit("--probe=pixels", TOO_TIGHT="1")
    (steps,) = findings["pixels"]["details"]["steps"].values()
    (fault,) = findings["pixels"]["faults"]
    needs = {4: 11, 6: 14}[steps]  # an apple is chosen already
    assert fault.endswith(f"it takes {steps} steps, so max_steps must be {needs}, not 6")
    assert done.returncode == 1


def test_the_monkey_finds_a_server_error_and_a_short_way_to_it(audit):
    done, findings = audit("--probe=monkey", "--actions=40", BROKEN="500")
    (fault,) = findings["monkey"]["details"]["faults"]
    assert fault["fault"] == "POST / answered 500"
    assert len(fault["actions"]) <= 2
    assert done.returncode == 1
    assert "POST / answered 500. To repeat it, take" in done.stdout


def test_the_monkey_finds_a_stall(audit):
    done, findings = audit("--probe=monkey", "--actions=10", BROKEN="stall")
    (fault,) = findings["monkey"]["details"]["faults"]
    assert fault["fault"] == "a stall: the page did not respond in 2 s"
    assert done.returncode == 1
