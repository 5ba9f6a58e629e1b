from pathlib import Path

import pytest
from starlette.responses import HTMLResponse

from webtown import instantiate, load_tasks, load_trajectory
from webtown.agents.baselines import Oracle
from webtown.browser.actions import Click
from webtown.browser.steps import Do, click, goto
from webtown.kit.web.application import Application
from webtown.runs.play import play
from webtown.use.tasks import Solution

pytestmark = pytest.mark.anyio
WESTWORLD_TASK = Path(__file__).parents[2] / "examples" / "round-trip.json"


def up_to(step, steps):
    return steps[: steps.index(step) + 1]


@pytest.mark.parametrize("selector", [WESTWORLD_TASK, "flights/round-trip/0"])
async def test_stopping_after_the_search_earns_part_and_names_the_checkout(
    episodes, tmp_path, selector
):
    (item,) = load_tasks(selector)
    searching = Solution(up_to(click("button", "Search"), item.solution().steps))
    result = await play(episodes, item.ready(), Oracle(searching), tmp_path)

    missed = [goal for goal in result.goals if not goal.met]
    assert 0 < result.score < 1
    assert missed[0].name.startswith("reached checkout")
    assert missed[0].detail.endswith("found no checkout")


async def test_a_stored_trajectory_gives_the_same_score_with_no_browser(episodes, tmp_path):
    (item,) = load_tasks(WESTWORLD_TASK)
    result = await play(episodes, item.ready(), Oracle(item.solution()), tmp_path)

    evaluator = instantiate(item.generate_task_config().evaluator)
    for observation, action in load_trajectory(tmp_path):
        evaluator.update(observation, action)
    assert evaluator.compute() == result.score == 1
    assert "depart=2026-01-15&return=2026-01-22" in "".join(
        o.url for o, _ in load_trajectory(tmp_path)
    )


async def test_booking_for_the_wrong_name_ends_the_episode_at_the_payment(episodes, tmp_path):
    (item,) = load_tasks("flights/book-cheapest-nonstop/0")
    steps = [
        Do("fill", step.target, "Wrong") if "Last name" in str(step.target) else step
        for step in item.solution().steps
    ]
    result = await play(episodes, item.ready(), Oracle(Solution([*steps, goto("/")])), tmp_path)

    assert (result.status, result.steps) == ("stopped", len(steps))
    assert [goal.name for goal in result.goals if not goal.met] == ["named the travelers"]


async def test_the_list_of_trips_is_enough_to_see_that_a_fare_is_locked(episodes, tmp_path):
    item = next(
        i for i in load_tasks("flights/locked-fare") if goto("/sign-in") in i.solution().steps
    )
    steps, finish = item.solution().steps, item.solution().finish
    assert (
        await play(
            episodes, item.ready(), Oracle(Solution(up_to(goto("/trips"), steps), finish)), tmp_path
        )
    ).success


async def test_leaving_the_site_three_times_ends_the_episode(episodes, tmp_path):
    (item,) = load_tasks("flights/one-way/0")
    result = await play(
        episodes, item.ready(), Oracle(Solution([goto("http://other.localhost/")] * 9)), tmp_path
    )
    assert (result.status, result.steps, result.score) == ("stopped", 3, 0)


async def test_an_agents_exception_is_its_own_and_keeps_what_it_earned(episodes, tmp_path):
    (item,) = load_tasks("flights/one-way/0")
    steps = [*up_to(click("button", "Search"), item.solution().steps), click("button", "Teleport")]
    result = await play(episodes, item.ready(), Oracle(Solution(steps)), tmp_path)
    assert result.status == "agent_error"
    assert result.score > 0
    assert "Teleport" in result.reason


async def test_the_agent_sees_why_an_action_failed_and_never_the_events(episodes):
    (item,) = load_tasks("flights/one-way/0")
    results = "http://flights.localhost/flights?from=SFO&to=JFK&depart=2026-01-15"
    async with episodes.start(item.ready().with_config(start_url=results)) as episode:
        assert episode.trajectory[0][0].events
        assert episode.observation.events == ()
        assert "no element [9999]" in (await episode.step(Click(ref=9999))).notes[0]


async def test_a_fork_shows_the_same_page_behind_an_open_dialog(episodes, monkeypatch):
    (item,) = load_tasks("flights/one-way/0")
    page = HTMLResponse(
        """<input autofocus onkeydown="event.key === 'Enter' && confirm('Sure?')">"""
    )
    monkeypatch.setattr(Application, "serve", lambda self, world, *request: page(*request))
    async with episodes.start(item.ready()) as episode:
        seen = await episode.step(
            "mouse_click(20, 15); keyboard_type('abc'); keyboard_press('Enter')"
        )
        assert "Sure?" in seen.tree
        async with episode.fork() as fork:
            assert fork.observation.screenshot == seen.screenshot
