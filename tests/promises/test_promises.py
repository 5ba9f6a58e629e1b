"""Programs keep working, and what was stored keeps opening. No sample here is ever edited."""

import json
import shutil
from pathlib import Path

import pytest

from tests.promises.surface import gone_from_python, offered, pinned, shown
from webtown import instantiate, load_tasks, load_trajectory
from webtown.adapters.harbor.job import job_in
from webtown.catalog.lookup import external_site
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.cases.visual import compare
from webtown.service.keys import KeyFile

STORED = Path(__file__).with_name("stored")


@pytest.fixture
def stored(tmp_path):
    """A sample of format version 1 of each kind of file."""
    return shutil.copytree(STORED / "1", tmp_path / "stored")


def test_nothing_that_was_shown_has_gone():
    today = offered()
    for subject, words in pinned().items():
        if subject.startswith("webtown."):
            assert gone_from_python(subject, words) == [], subject
        else:
            assert set(words) <= set(today[subject]), subject


def test_each_new_flag_route_and_site_is_pinned():
    promised = pinned()
    new = [s for s, words in shown().items() if s not in promised or {*words} - {*promised[s]}]
    assert new == [], "run `python tests/promises/surface.py`"


def test_a_name_or_an_argument_that_goes_is_noticed():
    assert gone_from_python("webtown.Senses", ["tree", "smell"]) == ["smell"]
    assert gone_from_python("webtown.Finish()", ["answer=", "reply="]) == ["reply"]
    assert gone_from_python("webtown.Decision(action, calls)", []) == ["calls"]
    with pytest.raises(TypeError, match="folder"):
        gone_from_python("webtown.load_trajectory()", [])


def test_a_stored_use_run_is_reported_regraded_and_exported(webtown, stored):
    for command in (["report"], ["regrade"], ["export", "atif", "--out", "atif"]):
        done = webtown(*command, stored / "use")
        assert done.returncode == 0, done.stderr
    (result,) = map(json.loads, (stored / "use" / "results.jsonl").read_text().splitlines())
    attempt = stored / "use" / result["folder"]
    evaluator = instantiate(json.loads((attempt / "task.json").read_text())["evaluator"])
    for observation, action in load_trajectory(attempt):
        evaluator.update(observation, action)
    assert result["score"] == evaluator.compute() == 1


def test_a_stored_rebuild_is_reported_and_compared(webtown, stored):
    assert webtown("report", stored / "rebuild").returncode == 0
    assert "no more than noise" in webtown("compare", *[stored / "rebuild"] * 2).stdout
    assert "pinboard" in (stored / "rebuild" / "report.html").read_text()


def test_stored_files_of_tasks_cases_sites_keys_and_jobs_open(stored):
    (item,) = load_tasks(stored / "tasks.jsonl")
    assert item.task_id == "flights/one-way/0"
    site = external_site(str(stored / "site" / "site.yaml"))
    assert [len(case.steps) for case in site.cases] == [3]
    assert [key.name for key in KeyFile(stored / "keys.json").read()] == ["ada"]
    assert job_in(stored).limit == 3


@pytest.mark.parametrize("name", ["recording.json", "recording-2.json"])
def test_a_stored_recording_opens(stored, name):
    (case,) = external_site(str(stored / "site" / "site.yaml")).cases
    recordings = Recordings("pinboard")
    recordings.folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(stored / name, recordings.folder / f"{case.digest}.json")
    recording = recordings.load(case)
    assert recording.values == {1: ["Water the ferns", "Return the ladder"]}
    assert compare(recording.shots[2], recording.shots[2]).passes
