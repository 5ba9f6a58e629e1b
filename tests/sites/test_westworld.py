"""Rows in the shape of Westworld's, with words and values of our own."""

import json
import re

import pytest

from webtown import Episodes, load_tasks
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.sites.flights.flows import RESULTS


def days(count):
    return f"now() + timedelta(days={count})"


def row(family, words, **values):
    config = {
        "_target_": f"westworld.{family.replace('/', '.')}.generate_task_config",
        "url": "https://elsewhere.example/?apiKey={KEY}",
        "task": words,
        "values": values,
        "location": "Boston, MA, United States",
        "timezone": "America/New_York",
        "timestamp": None,
    }
    about = {
        "env": "sim",
        "domain": family.split("/")[0],
        "l1_category": "travel",
        "l2_category": None,
    }
    return {
        "task_generation_config_json": json.dumps(config),
        **about,
        "suggested_split": "validation",
    }


ROUTE = {"origin": "SFO", "destination": "JFK"}
NESTED = {
    "origin": {"iata": "SFO"},
    "destination": {"iata": "JFK"},
    "passengers": 2,
    "travel_class": {"value": "economy"},
}
RANGES = {
    f"range_{n}": [days(d), days(d + 4)] for n, d in (("one", 10), ("two", 12), ("three", 15))
}
MAPPED = [
    row(
        "noodle_flights/basic_flight_search",
        "Go on {departureDate}.",
        **ROUTE,
        tripType="one-way",
        departureDate=days(20),
        adults=2,
        **{"class": "premium-economy"},
    ),
    row("noodle_flights/flight_search_cheapest", "Direct, on {date}?", **ROUTE, date=days(14)),
    row(
        "noodle_flights/flight_search_roundtrip",
        "{departureDate} to {returnDate}?",
        **ROUTE,
        departureDate=days(9),
        returnDate=f"{days(9)} + timedelta(days=5)",
    ),
    row(
        "noodle_flights/flight_search_budget",
        "Under $700 on {date}?",
        **ROUTE,
        date=days(14),
        budget=700,
    ),
    row(
        "noodle_flights/flight_search_budget",
        "Under $7 on {date}?",
        **ROUTE,
        date=days(14),
        budget=7,
    ),
    row("noodle_flights/airline_search_simple", "The total for {dateRange}?", **NESTED, **RANGES),
    row(
        "noodle_flights/date_range_search_simplified",
        "{rangeOne}, {rangeTwo} or {rangeThree}?",
        **NESTED,
        **RANGES,
    ),
    row(
        "travelpedia/basic_flight_search",
        "Go on {departureDate}.",
        **ROUTE,
        tripType="one-way",
        departureDate=days(20),
        adults=2,
    ),
    row(
        "travelpedia/hotel_search",
        "Stay {checkin} to {checkout}.",
        city="Paris",
        checkin=days(20),
        checkout=days(23),
        rooms=[{"adults": 1}, {"adults": 2, "children": 1, "child_ages": [6]}],
    ),
    row(
        "travelpedia/single_room_hotel_search",
        "From {month} {day}, {year}.",
        city="Boston",
        checkin=days(20),
        checkout=days(24),
        adults=2,
    ),
]
LACKING = {
    "no airport or city 'RIC'": row(
        "noodle_flights/flight_search_cheapest", "?", origin="RIC", destination="JFK", date=days(9)
    ),
    "days ahead": row("noodle_flights/flight_search_cheapest", "?", **ROUTE, date=days(900)),
    "cannot be read": row(
        "noodle_flights/flight_search_cheapest", "?", **ROUTE, date="now() + __import__('os').sep"
    ),
    "KeyError": row("noodle_flights/flight_search_budget", "?", **ROUTE, date=days(9)),
    "a real airline": row("noodle_flights/date_range_search", "?", **NESTED, **RANGES),
    "nearest tasks are electronics/store-pickup": row("goodbuy/basic_pickup", "Get this."),
    "car hire": row("travelpedia/hotel_search", "?", city="Paris", addCar=True),
    "like newer_family": row("azora/newer_family", "?"),
}


def westworld_file(path, rows):
    path.write_text(
        "".join(json.dumps(each | {"task_id": f"w/{n}"}) + "\n" for n, each in enumerate(rows))
    )
    return path


def test_westworlds_rows_are_mapped_or_reported(tmp_path):
    with pytest.warns(UserWarning, match="Left out") as reported:
        items = load_tasks(westworld_file(tmp_path / "rows.jsonl", [*MAPPED, *LACKING.values()]))
    assert [cause in str(each.message) for cause, each in zip(LACKING, reported, strict=True)] == [
        True
    ] * 8
    assert [item.domain for item in items] == ["flights"] * 7 + ["travel"] * 3
    assert (items[1].l2_category, items[1].suggested_split) == ("lowest-price", "dev")
    assert items[2].generate_task_config().task.startswith("January 10, 2026 to January 15, 2026?")
    assert items[4].solution().finish.answer == "No options found"


@pytest.mark.anyio
async def test_the_oracle_solves_westworlds_rows_and_the_run_says_what_it_left_out(tmp_path, sweep):
    rows = [*(MAPPED if sweep else [MAPPED[2], MAPPED[8]]), LACKING["car hire"]]
    plan = UsePlan([str(westworld_file(tmp_path / "rows.jsonl", rows))], "oracle", workers=2)
    with pytest.warns(UserWarning, match="car hire"):
        run = await run_tasks(plan, tmp_path / "run")
    assert [result["score"] for result in run.results] == [1] * (len(rows) - 1)
    assert "1 row could not be mapped" in (run.path / "summary.md").read_text()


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
