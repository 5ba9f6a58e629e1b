import json
from pathlib import Path

import pytest

from webtown import DatasetItem, UserError, load_tasks
from webtown.catalog.registry import site_names

TASK = json.loads((Path(__file__).parents[2] / "examples" / "round-trip.json").read_text())
TEXT = json.dumps(TASK | {"task": "Fly to São Paulo"}, indent=2, ensure_ascii=False)


def ids(*selectors):
    return [item.task_id for item in load_tasks(*selectors)]


def test_each_kind_of_selector_picks_its_tasks_once():
    assert ids("flights/round-trip/1") == ["flights/round-trip/1"]
    assert ids("flights/round-trip") == [f"flights/round-trip/{n}" for n in range(16)]
    assert ids("*/one-*/[01]", "flights/one-way/1") == ["flights/one-way/0", "flights/one-way/1"]
    assert ids("all") == ids() == ids(*site_names(), "town")


def test_a_row_survives_json_and_makes_the_same_task():
    (item,) = load_tasks("flights/family-trip/2", variant=3)
    again = DatasetItem(**json.loads(item.model_dump_json()))
    assert again.generate_task_config() == item.generate_task_config()


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.encode("utf-16"),
        TEXT.encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode(),
        f"\n[{TEXT}]\n\n".encode(),
        TEXT.replace("{", '{"version": 1,', 1).encode(),
    ],
)
def test_a_task_file_reads_the_same_however_it_was_saved(tmp_path, content):
    (tmp_path / "mine.json").write_bytes(content)
    (item,) = load_tasks(tmp_path / "mine.json")
    config = item.generate_task_config()
    assert (item.task_id, config.task) == ("mine/0", "Fly to São Paulo")
    assert config.start_url == "http://flights.localhost/"


def test_a_file_may_hold_a_task_or_a_row_on_each_line(tmp_path):
    lines = [
        json.dumps(TASK | {"id": "first"}),
        "",
        load_tasks("flights/one-way/3")[0].model_dump_json(),
    ]
    (tmp_path / "set.jsonl").write_text("\n".join(lines))
    assert ids(tmp_path / "set.jsonl") == ["first", "flights/one-way/3"]


def with_goal(**check):
    goals = [{"name": "only", "check": check}]
    return json.dumps(TASK | {"evaluator": {"type": "GoalEvaluator", "goals": goals}})


def with_evaluator(**changes):
    return json.dumps(TASK | {"evaluator": TASK["evaluator"] | changes})


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("", "holds no task"),
        ('{"task": "a",\n "start_url" }', "line 2, column 14"),
        ("[" * 100_000, "too deep"),
        ("[1]", "A task is an object"),
        (json.dumps(TASK).replace("start_url", "starturl"), "Did you mean 'start_url'"),
        (json.dumps({"task": "a", "evaluator": {}}), "'start_url' is missing"),
        (json.dumps(TASK | {"start_url": "https://noodleflight.com"}), "'noodleflights.com'"),
        (json.dumps(TASK | {"version": 2}), "format version 1, not 2"),
        (json.dumps([TASK | {"id": "a"}] * 2), "task 2: The id 'a' is used twice"),
        (with_evaluator(type="FlightEvaluator"), "'FlightBookingEvaluator'"),
        (with_evaluator(expected_origin="SF0"), "did you mean 'SFO'"),
        (with_evaluator(expected_pasengers=1), "'expected_passengers'"),
        (with_evaluator(expected_passengers="two"), "'two' is not a whole number"),
        (with_evaluator(expected_departure_date="9999-12-31"), "sells flights from 2026-01-01"),
        (with_evaluator(expected_destination="San Francisco"), "the same airport"),
        (
            with_evaluator(expected_departure_date="2026-02-02", expected_return_date="2026-02-01"),
            "before",
        ),
        (with_goal(type="latest", event="serch"), "Did you mean 'search'"),
        (with_goal(type="latest", event="search", where={"orign": "SFO"}), "Did you mean 'origin'"),
        (with_goal(type="added", table="booking"), "Did you mean 'bookings'"),
        (with_goal(type="anyOf"), "'anyOf' is unknown. Did you mean 'any_of'"),
        (with_goal(type="sum"), "Use one of: happened, latest, added, changed, removed, total"),
        (with_goal(type="any_of", check=[]), "Did you mean 'checks'"),
        (
            json.dumps(
                {
                    "task_id": "a",
                    "domain": "b",
                    "task_generation_config_json": '{"_target_": "os.system"}',
                }
            ),
            "Unknown _target_",
        ),
    ],
    ids=lambda value: value[:30],
)
def test_a_malformed_task_file_is_refused_with_its_place_and_cause(tmp_path, text, complaint):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(UserError, match=complaint) as raised:
        load_tasks(tmp_path / "bad.json")
    assert "bad.json" in str(raised.value)
