import io
import json

import pytest
from PIL import Image

from webtown import Decision, Senses, load_tasks, load_trajectory
from webtown.browser import reading
from webtown.browser.errors import ActionError
from webtown.runs.play import play
from webtown.use.episode import USUAL_SENSES
from webtown.use.given_files import GivenFile
from webtown.use.trajectory import stored_steps

pytestmark = pytest.mark.anyio
TREE = """[1] main
  [2] heading "Your cart"
  [3] searchbox "Search products" value="tea"
  [4] table
    [5] row
      [6] cell "Green tea"
      [7] cell
        [8] button "Add to cart"
[9] text "Add three more to your cart for free shipping\""""


def red_png():
    Image.new("RGB", (64, 36), "red").save(out := io.BytesIO(), "PNG")
    return out.getvalue()


def started(episodes, senses=USUAL_SENSES, **changes):
    (item,) = load_tasks("flights/one-way/0")
    files = [GivenFile(name="a.csv", text="x,y\n1,2"), GivenFile.of("red.png", red_png())]
    return episodes.start(item.ready().with_config(**{"files": files} | changes), senses)


def picture(seen):
    return Image.open(io.BytesIO(seen.screenshot)).convert("RGB")


def member(name, **arguments):
    return {"type": "tool_use", "toolset_name": "browser", "name": name, "input": arguments}


async def test_looks_show_the_screen_and_the_files_and_use_no_step(episodes):
    async with started(episodes, max_steps=20) as episode:
        first = episode.observation
        assert first.files == ("a.csv", "red.png")
        assert all(word in first.notes[0] for word in ("a.csv", "read_file(", "upload_file("))

        zoomed = picture(await episode.step("zoom(0, 0, 320, 180)"))
        region = picture(first).crop((0, 0, 320, 180))
        assert zoomed == region.resize((1280, 720), Image.Resampling.LANCZOS)
        assert picture(await episode.step("zoom(-5, 0, 1, 9999)")).size == (1280, 720)
        assert "'a.csv' (7 bytes)" in (await episode.step("list_files()")).notes[0]
        assert (await episode.step("read_file('a.csv')")).notes[0].endswith("x,y\n1,2")
        red = picture(await episode.step("read_file('red.png')"))
        assert (red.size, red.getpixel((640, 360))) == ((1280, 720), (255, 0, 0))
        for said, why in {
            "read_file('a.cvs')": "mean 'a.csv'",
            "zoom(9, 9, 1, 1)": "empty",
        }.items():
            seen = await episode.step(said)
            assert seen.failed
            assert why in seen.notes[0]
        assert (await episode.step({"action": "screenshot"})).screenshot == first.screenshot
        assert (episode.steps, episode.observation.steps_left) == (0, 20)

        seen = await episode.step(["mouse_move(4, 5)", {"action": "cursor_position"}, "noop()"])
        assert (seen.notes, seen.steps_left) == (("the mouse is at x=4, y=5",), 18)
        assert "does not change" in (await episode.step("keyboard_press('Caps_Lock')")).notes[0]
        seen = await episode.step("click('9999'); noop()")
        assert (len(seen.notes), seen.steps_left) == (2, 16)
        assert "were not taken" in seen.notes[1]


async def test_looking_for_ever_ends_and_a_fork_has_no_more_looks_than_its_parent(episodes):
    async with started(episodes, max_steps=2) as episode:
        assert episode.observation.notes[-1] == "2 steps are left, and finishing takes one"
        await episode.step(["screenshot()"] * 6)
        assert (episode.steps, episode.looks_left) == (0, 0)
        seen = await episode.step("zoom(0, 0, 100, 100)")
        assert "took a step" in seen.notes[1]
        assert seen.notes[2].startswith("1 step is left")
        async with episode.fork() as fork:
            assert fork.observation == seen
            await fork.step("screenshot()")
            assert fork.ending == "out_of_steps"


async def test_a_look_shows_nothing_that_the_run_withholds(episodes):
    async with started(episodes, Senses(screenshot=False, tree=False)) as episode:
        assert episode.observation.notes[0].endswith("the chooser that opens")
        for said in (
            "screenshot()",
            "zoom(0, 0, 9, 9)",
            "read_file('red.png')",
            member("read_page"),
        ):
            seen = await episode.step(said)
            assert "this episode is run without" in seen.notes[-1]
            assert (seen.screenshot, seen.tree) == (b"", "")
        assert "x,y" in (await episode.step("read_file('a.csv')")).notes[0]


async def test_the_browser_toolset_reads_the_page_and_names_tabs(episodes):
    async with started(episodes, Senses(screenshot=False)) as episode:
        found = (await episode.step(member("find", query="the From field", tab_id="0"))).notes[0]
        assert 'combobox "From"' in found.split("\n")[1]
        assert "Round trip" in (await episode.step(member("get_page_text"))).notes[0]
        assert episode.steps == 0
        await episode.step(member("new_tab"))
        assert "Tab 1 (current): " in (await episode.step(member("list_tabs"))).notes[0]
        seen = await episode.step(member("read_page", filter="interactive", tab_id="0"))
        assert (seen.tab_index, episode.steps) == (0, 2)
        assert 'button "Search"' in seen.notes[0]
        assert "no tab 5" in (await episode.step(member("key", text="a", tab_id="5"))).notes[0]


def test_parts_of_a_tree():
    assert reading.branch(TREE, 4, 2, controls_only=False) == "[4] table\n  [5] row"
    assert reading.branch(TREE, None, None, controls_only=True).count("\n") == 1
    with pytest.raises(ActionError, match=r"no element \[10\]"):
        reading.branch(TREE, 10, None, controls_only=False)
    assert reading.page_text(TREE).split("\n")[1:3] == [
        "Search products: tea",
        "Green tea | Add to cart",
    ]
    for query, ref in {"add to cart button": 8, "search bar": 3, "shipping": 9}.items():
        assert reading.matches(TREE, query).split("\n")[1].startswith(f"[{ref}] ")
    assert reading.matches(TREE, "zebra").startswith("no element")
    assert "cut at 50,000" in reading.page_text('[1] text "word"\n' * 20_000)


async def test_looks_are_stored_and_played_but_not_numbered_as_steps(episodes, tmp_path):
    script = ["zoom(0, 0, 99, 99)", "goto('http://other.localhost/')", *["screenshot()"] * 3]
    script += ["go_back()", "send_msg_to_user('')"]

    class Looker:
        async def act(self, observation):
            return Decision(script[0], reasoning=f"I will {script.pop(0)}")

    (item,) = load_tasks("flights/one-way/0")
    result = await play(episodes, item.ready(), Looker(), tmp_path)
    assert (result.status, result.steps, len(load_trajectory(tmp_path))) == ("finished", 3, 4)
    assert [len(step.get("looks", [])) for step in stored_steps(tmp_path)] == [1, 3, 0, 0]
    replay = json.loads((tmp_path / "replay.js").read_text()[len("showReplay(") : -3])
    zoom, leaving, *_ = frames = replay["frames"]
    assert [frame["step"] for frame in frames] == [0, 0, 1, 1, 1, 1, 2, 3]
    assert (zoom["reasoning"], zoom["is_look"]) == ("I will zoom(0, 0, 99, 99)", True)
    assert leaving["reasoning"].startswith("I will goto")
    assert zoom["screenshot"] != leaving["screenshot"]
    assert (tmp_path / zoom["screenshot"]).is_file()
