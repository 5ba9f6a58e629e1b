"""The oracle that has only a mouse and a keyboard."""

import pytest
from starlette.responses import HTMLResponse

from webtown import load_tasks, load_trajectory
from webtown.agents.baselines import PixelOracle
from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.proxy import Upstream, loopback
from webtown.browser.steps import Upload, click, fill, select
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.hosting.server import serving
from webtown.runs.use_run import UsePlan, run_tasks
from webtown.use.tasks import Solution
from webtown.use.trajectory import Observation

pytestmark = pytest.mark.anyio
ON_SCREEN = {"click", "hover", "drag", "mouse_down", "mouse_up", "scroll", "type", "press"}
TYPED = {
    "date": "2027-03-04",
    "time": "15:45",
    "datetime-local": "2026-11-30T00:05",
    "month": "2027-06",
    "week": "2026-W09",
    "color": "#12ab9f",
    "number": "12",
    "range": "737",
}
PAGE = f"""
{"".join(f'<p><input type="{kind}" aria-label="{kind}" value="5">' for kind in TYPED)}
<script>document.querySelector("[type=range]").max = 1000</script>
<p style="margin-top: 1500px">
<select aria-label="Year">{"".join(f"<option>{year}" for year in range(1900, 2027))}</select>
<input type="file" aria-label="Files" multiple>
<div style="width: 300px; overflow: auto; white-space: nowrap">
  <button>Near</button><input type="checkbox" aria-label="Far" style="margin-left: 500px">
</div>
<button style="position: fixed; top: -90px">Unreachable</button>
"""


async def page_after(town, steps):
    oracle = PixelOracle(Solution(steps))
    async with serving(HTMLResponse(PAGE)) as port, town.windows.borrow() as window:
        await window.reset({"site.localhost": Upstream(loopback(port))})
        window.files = UserFiles({"a.txt": b"a", "b.txt": b"b"})
        await window.start_at("http://site.localhost/")
        notes = []
        while True:
            seen = await window.observe(screenshot=False, boxes=True)
            shown = Observation("", seen.url, tree=seen.tree, boxes=seen.boxes, notes=notes)
            action = await oracle.act(shown)
            if isinstance(action, actions.Finish):
                return parse_tree(seen.tree)
            assert action.type in ON_SCREEN
            assert "ref" not in action.model_dump_json(exclude_none=True)
            notes = await window.act(action)


async def test_it_works_each_native_control_and_scrolls_to_what_is_out_of_view(town):
    steps = [select("Year", "1987"), Upload(Target("button", "Files"), "b.txt")]
    steps += [click("checkbox", "Far"), *(fill(Target("", k), text) for k, text in TYPED.items())]
    page = await page_after(town, steps)
    wanted = {**TYPED, "Year": "1987", "Files": "b.txt"}
    assert {name: Target("", name).one_in(page).states.get("value") for name in wanted} == wanted
    assert "checked" in Target("checkbox", "Far").one_in(page).states


async def test_it_does_not_click_what_a_person_could_not(town):
    with pytest.raises(ActionError, match="scrolling does not bring the button named 'Unreach"):
        await page_after(town, [click("button", "Unreachable")])


async def test_its_runs_succeed_and_hold_no_ref(tmp_path, sweep):
    tasks = ["*/*/0"] if sweep else ["permits/answer-reviewer/0", "tracker/move-card/0"]
    run = await run_tasks(UsePlan(tasks, "oracle-pixels"), tmp_path)
    assert [result.score for result in run.results] == [1] * len(load_tasks(*tasks))
    folders = list((tmp_path / "attempts").iterdir())
    assert len(folders) == len(run.results)
    for folder in folders:
        *taken, _ = [action for _, action in load_trajectory(folder, screenshots=False) if action]
        assert {action.type for action in taken} <= ON_SCREEN
        assert not any('"ref":' in each.model_dump_json(exclude_none=True) for each in taken)
