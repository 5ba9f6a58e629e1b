"""What the release 55f4127 wrote still opens. No sample here is ever edited."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from webtown import load_tasks
from webtown.catalog.lookup import external_site
from webtown.cli.main import app
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.cases.visual import compare

STORED = Path(__file__).with_name("stored")


@pytest.fixture
def released(tmp_path):
    return shutil.copytree(STORED / "55f4127", tmp_path / "released")


def webtown(*arguments):
    done = CliRunner().invoke(app, [*map(str, arguments)], catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.stdout


@pytest.mark.parametrize("name", ["use-variant", "use-town"])
def test_a_run_keeps_its_score_when_regraded_and_can_be_compared(released, name):
    assert "1 of 1 attempt succeeded" in webtown("report", released / name)
    # The town's errands have since brought their own data, which today's goals may name.
    is_by_stored_goals = "the goals stored with the run" in webtown("regrade", released / name)
    assert is_by_stored_goals == (name == "use-town")
    assert json.loads((released / name / "results.jsonl").read_text())["score"] == 1
    compared = webtown("compare", STORED / "55f4127" / name, released / name, "--json")
    assert json.loads(compared)["shared"] == 1


def test_a_run_is_compared_with_one_of_today_and_the_versions_are_named(released):
    settings = json.loads((path := released / "use-variant" / "run.json").read_text())
    path.write_text(json.dumps(settings | {"engine": 1, "sites": {"market": 1}}))
    said = webtown("compare", STORED / "55f4127" / "use-variant", path.parent)
    assert "the version of the engine differs (unknown and 1)" in said
    assert f"the version of market differs ({settings['sites']['market']} and 1)" in said


def test_a_rebuild_is_reported_and_compared_with_its_own_verification(released):
    run = released / "rebuild"
    assert "1 of 1 attempt succeeded" in webtown("report", run)
    compared = webtown("compare", run, run / "attempts" / "pinboard.0", "--json")
    assert json.loads(compared)["scores"] == [1, 1]


def test_exported_rows_keep_their_variant_and_their_words(released):
    path = released / "tasks-variant.jsonl"
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    with pytest.warns(UserWarning, match="The 'task' of town/pay-invoice/0@v7 is not") as said:
        items = load_tasks(path)  # the town's errands of other variants are drawn anew
    assert [item.task_id for item in items] == [f"{row['task_id']}@v7" for row in rows]
    assert (items[0].generate_task_config().task, len(said)) == (rows[0]["task"], 1)


@pytest.mark.parametrize(("variant", "warning"), [(7, False), (8, True)])
def test_a_run_whose_ids_name_no_variant_is_compared_with_one_whose_ids_do(
    released, variant, warning
):
    task = "market/add-to-cart/3"
    webtown("run", task, "--variant", variant, "--agent", "noop", "--out", released / "new")
    assert f"{task}@v{variant}" in (released / "new" / "results.jsonl").read_text()
    compared = json.loads(webtown("compare", released / "use-variant", released / "new", "--json"))
    assert (compared["shared"], compared["scores"]) == (1, [1, 0])
    assert any("the variant differs (7 and 8)" in w for w in compared["warnings"]) == warning


def test_exported_parquet_opens(released):
    pytest.importorskip("pyarrow")
    ids = [item.task_id for item in load_tasks(released / "tasks.parquet")]
    assert ids == ["market/add-to-cart/3", "town/pay-invoice/0"]


@pytest.mark.parametrize(
    ("name", "count"), [("tasks.yaml", 2), ("sheet.csv", 2), ("round-trip.json", 1)]
)
def test_a_task_file_written_by_hand_opens(released, name, count):
    configs = [item.generate_task_config() for item in load_tasks(released / name)]
    assert len(configs) == count


def test_a_recording_is_found_under_its_cases_name(released):
    (case,) = external_site(str(STORED / "1" / "site")).cases
    recordings = Recordings("pinboard", "first release")
    shutil.copytree(released / "recordings", recordings.folder)
    recording = recordings.load(case)
    assert recording.values == {1: ["page.html"]}
    assert compare(recording.shots[2], recording.shots[2]).passes
