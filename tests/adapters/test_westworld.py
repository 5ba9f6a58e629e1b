"""Westworld's rows become tasks that the oracle solves, or are reported."""

import json
import re

import pytest

from tests.adapters.westworld_rows import ADAPTED, LACKING, MAPPED, days, row
from webtown import Episodes, instantiate, load_tasks
from webtown.adapters.westworld.source import SITES, counterparts_on
from webtown.browser.actions import Finish
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.catalog.registry import locate
from webtown.catalog.task_files import write_task_file
from webtown.kit.domains.air.places import places
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.sites.flights.flows import RESULTS
from webtown.use.checks import Answered
from webtown.use.history import History
from webtown.use.patterns import matches


def westworld_file(path, rows):
    path.write_text(
        "".join(json.dumps(each | {"task_id": f"w/{n}"}) + "\n" for n, each in enumerate(rows))
    )
    return path


@pytest.fixture
def load(tmp_path):
    return lambda *rows, **how: load_tasks(westworld_file(tmp_path / "rows.jsonl", rows), **how)


def test_westworlds_rows_are_mapped_or_reported(load):
    with pytest.warns(UserWarning, match="Left out") as reported:
        items = load(*MAPPED, *LACKING.values())
    assert [cause in str(each.message) for cause, each in zip(LACKING, reported, strict=True)] == [
        True
    ] * 8
    assert [item.domain for item in items[:10]] == ["flights"] * 7 + ["travel"] * 3
    assert (items[1].l2_category, items[1].suggested_split) == ("lowest-price", "dev")
    assert items[2].generate_task_config().task.startswith("January 10, 2026 to January 15, 2026?")
    assert items[4].solution().finish.answer == "No options found"
    assert [item.metadata_json for item in items] == [None] * len(MAPPED)


def test_a_rows_words_say_what_to_give_and_not_whether_a_flight_is_in_the_budget(load):
    cheapest, _, some, none = (item.generate_task_config().task for item in load(*MAPPED[1:5]))
    assert "Answer: <the amount, in US dollars; the flight number>" in cheapest
    assert some.replace("$700", "$7") == none


def test_details_that_we_add_to_a_row_are_in_plain_words(load):
    (item,) = load(ADAPTED["electronics"])
    words, details = item.generate_task_config().task, item.adapted["user_info"]
    assert "{" not in words
    assert all(value in words for key, value in details.items() if key != "StateFull")


def test_there_is_a_row_here_for_each_of_its_nineteen_families():
    configs = [json.loads(r["task_generation_config_json"]) for r in (*MAPPED, *ADAPTED.values())]
    families = {f"{its}.{f}" for its, ours in SITES.items() for f in counterparts_on(ours)}
    assert {".".join(config["_target_"].split(".")[1:3]) for config in configs} == families
    assert len(families) == 19


@pytest.mark.parametrize("variant", [0, 3])
def test_an_adapted_row_is_marked_and_keeps_none_of_its_own_names(load, variant):
    items = load(*(r | {"metadata_json": '{"n": 1}'} for r in ADAPTED.values()), variant=variant)
    assert len(items) == len(ADAPTED)
    for item in items:
        config = item.generate_task_config()
        assert item.adapted
        assert json.loads(item.metadata_json) == {"n": 1, "adapted": item.adapted}
        assert not re.search("Gizmo|Quill|Elsewhere|card (7007|1881)", config.model_dump_json())
        for name in ("product", "airline", "added"):
            assert item.adapted.get(name, "") in config.task


def test_an_exported_row_is_still_marked(load, tmp_path):
    items = load(ADAPTED["market"] | {"metadata_json": "a note"})
    write_task_file(tmp_path / "again.jsonl", items)
    assert load_tasks(tmp_path / "again.jsonl") == items
    assert json.loads(items[0].metadata_json)["text"] == "a note"


def test_the_shops_find_something_to_order_whatever_the_row(load):
    rows = []
    for each in [*ADAPTED.values()][2:]:
        config = json.loads(each["task_generation_config_json"])
        for number in range(8):
            other = json.dumps(config | {"task": f"{number}. {config['task']}"})
            rows.append(each | {"task_generation_config_json": other})
    assert len({item.adapted["product"] for item in load(*rows)}) > 0.8 * len(rows)


def test_goodbuy_is_found_at_its_own_address():
    assert locate("https://good-buy.halluminate.ai/")[1] == "http://electronics.localhost/"


@pytest.mark.parametrize(
    ("rule", "given", "start", "end"),
    [
        ("duration_based", {"durationDays": 5}, "01-10", "01-15"),
        ("first_weekend_after", {}, "01-17", "01-18"),
        ("midweek", {"weeksAhead": 2}, "01-27", "01-29"),
        ("long_weekend", {"weeksAhead": 1}, "01-22", "01-26"),
        ("first_day_of_month", {"monthsAhead": 2, "dayIndex": 4}, "03-06", "03-08"),
        ("last_week_of_month", {"monthsAhead": 1}, "02-22", "02-28"),
        ("last_week_of_month", {"monthsAhead": 2}, "03-22", "03-28"),
        ("weeks_after_ordinal", {"ordinalIndex": 1, "weeksAfter": 2}, "04-27", "04-30"),
        ("between_dates", {"startDaysAhead": 10}, "01-22", "01-25"),
    ],
)
def test_a_stays_dates_follow_its_rule(load, rule, given, start, end):
    pattern = {"patternType": rule, "patternParams": given}
    saturday = {"_baseDateFormula": days(9), "_patternMetadata": pattern}
    (item,) = load(row("travelpedia/single_room_hotel_search", "Go.", city="Kyoto", **saturday))
    dates = item.generate_task_config().evaluator["goals"][1]["check"]["where"]
    assert dates == {"starts": f"2026-{start}", "ends": f"2026-{end}"}


def test_a_city_with_two_airports_may_be_searched_under_either(load):
    trip = load(MAPPED[-1])[0].generate_task_config().evaluator["goals"][0]["check"]["where"]
    suggested = [place.code for place in places("full").suggestions("Jakarta")]
    assert len(suggested) > 1
    assert all(matches(trip["destination"], code) for code in suggested)


def test_all_of_the_airlines_flights_must_be_named_and_no_others(load):
    (item,) = load(ADAPTED["airline"])
    goals = instantiate(item.generate_task_config().evaluator).rubric.goals
    checks = [goal.check for goal in goals if isinstance(goal.check, Answered)]

    def passes(numbers):
        history = History(finish=Finish(answer=", ".join(numbers)))
        return all(check.judge(history).met for check in checks)

    right = item.solution().finish.answer.split(", ")
    other = next(number for number in checks[0].names if number not in right)
    assert passes(right)
    assert not passes([number for number in right if number != right[-1]])
    assert not passes([*right, other])


@pytest.mark.anyio
async def test_the_oracle_solves_westworlds_rows_and_the_run_says_what_it_changed(tmp_path, sweep):
    adapted = [*ADAPTED.values()] if sweep else [ADAPTED["airline"], ADAPTED["market, instructed"]]
    rows = [*(MAPPED if sweep else MAPPED[-2:]), *adapted, LACKING["car hire"]]
    plan = UsePlan([str(westworld_file(tmp_path / "rows.jsonl", rows))], "oracle", workers=1)
    with pytest.warns(UserWarning, match="car hire"):
        run = await run_tasks(plan, tmp_path / "run")
    assert [result.score for result in run.results] == [1] * (len(rows) - 1)
    summary = (run.path / "summary.md").read_text()
    assert "1 row could not be mapped" in summary
    assert f"{len(adapted)} rows had to be adapted" in summary


@pytest.mark.anyio
async def test_the_total_that_a_row_expects_is_the_one_at_the_checkout(tmp_path):
    (item,) = load_tasks(westworld_file(tmp_path / "rows.jsonl", [MAPPED[5]]))
    async with Episodes() as episodes, episodes.start(item) as episode:
        await episode.step(
            "goto('/flights?from=SFO&to=JFK&depart=2026-01-11&return=2026-01-15&adults=2')"
        )
        for _ in range(2):
            await episode.step({"type": "click", "ref": ref_of(episode, "radio", "Non-stop only")})
            await episode.step(
                f"select_option({ref_of(episode, 'combobox', 'Sort by')}, 'Lowest price')"
            )
            await episode.step(f"click({ref_of(episode, 'button', 'Select', RESULTS)})")
        await episode.step(f"click({ref_of(episode, 'button', 'Check out with Basic')})")
        total = re.search(r'"Total"[^$]*(\$[\d,.]+)', episode.observation.tree)[1]
        await episode.step({"type": "finish", "answer": total})
    assert episode.evaluator.compute() == 1


def ref_of(episode, role, name, within=None):
    return Target(role, name, within=within).one_in(parse_tree(episode.observation.tree)).ref
