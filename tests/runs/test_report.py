"""Reports in a real browser, opened from disk, and the files beside them."""

import csv
import html
import json
import re
import shutil
import subprocess
import sys
import time
from dataclasses import replace
from pathlib import Path
from xml.etree import ElementTree

import pytest

from webtown.authoring.site import Site
from webtown.browser.actions import Click, Fill, Navigate, Press, Select
from webtown.browser.steps import goto
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree
from webtown.browser.window import open_window
from webtown.catalog.registry import site_named
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.definitions import Checkpoint, case, read
from webtown.runs import wording
from webtown.runs.atif import export_atif
from webtown.runs.folder import RunFolder
from webtown.runs.report import write_reports
from webtown.runs.verify_run import verify_candidate

pytestmark = pytest.mark.anyio
TASK = Path(__file__).parents[2] / "examples" / "round-trip.json"
MARKUP = '</script><img src=x onerror=document.title="run">'


class Reader:
    """A window that can reach no host at all."""

    def __init__(self, window):
        self.window = window

    async def open(self, path, fragment=""):
        await self.window.reset({})
        await self.window.tab.send("Page.navigate", url=path.as_uri() + fragment)
        await self.window.tab.settle()

    async def find(self, *target, **more):
        page = parse_tree((await self.window.observe(screenshot=False)).tree)
        return Target(*target, **more).one_in(page)

    async def click(self, *target):
        await self.window.act(Click(ref=(await self.find(*target)).ref))

    async def press(self, *keys):
        for key in keys:
            await self.window.act(Press(key=key))

    async def value_of(self, expression):
        reply = await self.window.tab.send(
            "Runtime.evaluate", expression=expression, returnByValue=True
        )
        return reply["result"]["value"]


@pytest.fixture(scope="module")
async def reader(anyio_backend):
    async with open_window() as window:
        yield Reader(window)


@pytest.fixture(scope="module")
def hostile(tmp_path_factory):
    """The folder of a run whose agent wrote markup, formulas and escapes, and what was printed."""
    folder = tmp_path_factory.mktemp("hostile")
    shutil.copy(Path(__file__).with_name("agents.py"), folder / "mine.py")
    command = [sys.executable, "-m", "webtown", "run", TASK, "--agent", "mine:Hostile"]
    printed = subprocess.check_output([*command, "--out", "run"], cwd=folder, text=True)
    # A run's folder may be moved, or downloaded from CI.
    return (folder / "run").rename(folder / "moved here"), printed


async def test_the_player_works_by_keyboard_marks_the_action_and_ticks_off_goals(reader, hostile):
    await reader.open(hostile[0] / "report.html")
    await reader.click("searchbox", "Find")
    for _ in range(20):
        await reader.press("Tab")
        if "focused" in (await reader.find("link", "round-trip/0")).states:
            break
    await reader.press("Enter")

    assert 'fill combobox "From"' in (await reader.find("dialog")).text
    assert await reader.value_of("document.querySelector('#screen img').naturalWidth") == 1280
    assert 100 < await reader.value_of("document.getElementById('mark').offsetWidth") < 400
    goals = (await reader.find("list", "Goals")).text
    assert "open searched with the right route" in goals
    assert "missed reached checkout" in goals
    assert "Failed: agent error" in (await reader.find("dialog")).text
    await reader.press("End")
    goals = (await reader.find("list", "Goals")).text
    assert "met searched with the right route" in goals
    assert "missed reached checkout" in goals
    await reader.press("ArrowLeft")
    text = (await reader.find("dialog")).text
    assert all(words in text for words in ("A look, with no step", "zoom: x0", "Closer."))
    await reader.press("ArrowLeft")
    assert "Step 2 of 2" in (await reader.find("dialog")).text
    await reader.press("Escape")
    assert "focused" in (await reader.find("link", "round-trip/0")).states


async def test_an_agents_markup_stays_text_in_the_report(reader, hostile):
    await reader.open(hostile[0] / "report.html")
    assert MARKUP in (await reader.find("table", "Attempts")).text
    await reader.click("link", "round-trip/0")
    assert (await reader.find("dialog")).text.count(MARKUP) == 2  # its reasoning, and its error
    assert await reader.value_of("[document.images.length, document.title]") == [
        1,
        "mine:Hostile on the use benchmark",
    ]


async def test_all_eight_figures_fit_in_one_row(reader, hostile):
    await reader.open(hostile[0] / "report.html")
    tops = await reader.value_of("""(() => {
        const figures = document.getElementById("overview");
        while (figures.children.length < 8) figures.append(figures.children[0].cloneNode(true));
        return [...figures.children].map((figure) => figure.offsetTop);
    })()""")
    assert tops == [tops[0]] * 8


def test_a_failure_is_listed_under_the_goal_that_its_own_row_names(stored_run):
    goals = [
        {"name": n, "topic": n, "weight": 1, "met": False, "detail": ""}
        for n in ("looked", "answered")
    ]
    result = RunFolder(stored_run("run", [[0]])).results[0].changed(goals=goals, unreadable="vague")
    assert wording.failure_groups([result]) == [("looked", [0])]
    assert wording.why_it_failed(result).startswith("missed 'looked'")


def test_a_look_is_exported_after_the_step_whose_page_it_showed(hostile, tmp_path):
    export_atif(RunFolder(hostile[0]), tmp_path, lambda number: None)
    (path,) = tmp_path.glob("*.json")
    _, *steps = json.loads(path.read_text())["steps"]
    assert [step["tool_calls"][0]["function_name"] for step in steps] == ["fill", "goto", "zoom"]
    text, picture = steps[-1]["observation"]["results"][0]["content"]
    assert (steps[-1]["step_id"], "enlarged" in text["text"]) == (4, True)
    assert (tmp_path / picture["source"]["path"]).is_file()


def test_an_agents_text_gives_no_orders_to_a_terminal_or_breaks_the_xml(hostile):
    folder, printed = hostile
    assert "HYPERLINK" in printed
    assert "\x1b" not in printed
    assert not any(line.lstrip().startswith("::") for line in printed.splitlines())
    suite = ElementTree.parse(folder / "results.junit.xml").getroot()
    assert (suite.get("tests"), suite.get("failures")) == ("1", "1")
    assert MARKUP in suite.find("testcase/failure").get("message")


@pytest.mark.parametrize(
    "text", ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", 'a";=1+1;"', "a\n=1"]
)
def test_no_cell_of_the_csv_is_a_formula_whatever_it_is_split_at(stored_run, text):
    folder = stored_run("run", [[0]], text)
    write_reports(RunFolder(folder))
    for delimiter in ",;\t":
        with (folder / "results.csv").open(encoding="utf-8-sig", newline="") as table:
            cells = [cell for row in csv.reader(table, delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip(' "').startswith(tuple("=+-@"))]
        assert any(text[-1] in cell for cell in cells)


async def test_the_table_filters_sorts_and_pages_and_the_theme_changes(reader, stored_run):
    folder = stored_run("run", [[1, 0.25]] * 10 + [[1, 1]] * 50)
    write_reports(RunFolder(folder))
    await reader.open(folder / "report.html")

    async def shown():
        return (await reader.find("status")).text

    await reader.click("button", "Next page")
    assert await shown() == "51 to 100 of 120"
    await reader.click("link", "10 tasks flip")
    assert await shown() == "1 to 20 of 20"
    await reader.click("link", "goal 0")
    assert await shown() == "1 to 10 of 10"
    await reader.window.act(
        Select(ref=(await reader.find("combobox", "Difficulty")).ref, option="hard")
    )
    await reader.window.act(Fill(ref=(await reader.find("searchbox")).ref, text="FAMILY-3"))
    assert await shown() == "1 to 1 of 1"
    await reader.click("button", "Clear")
    await reader.click("button", "Score")
    assert "0.25" in (await reader.find("row", within=Target("table", "Attempts"), nth=10)).text

    light = await reader.value_of(paint := "getComputedStyle(document.body).backgroundColor")
    await reader.click("button", "Dark")
    assert await reader.value_of(paint) != light

    await reader.window.act(
        Select(ref=(await reader.find("combobox", "Outcome")).ref, option="Failed")
    )
    await reader.window.act(Fill(ref=(await reader.find("searchbox")).ref, text="#2 finished"))
    await reader.window.tab.send("Page.navigate", url=(folder / "run.json").as_uri())
    await reader.window.tab.settle()
    await reader.window.act(Navigate(type="back"))
    assert await shown() == "1 to 10 of 10"
    assert await reader.value_of(paint) != light


def test_a_rebuild_that_was_never_verified_has_a_report_with_no_link_to_its_own(stored_run):
    folder = stored_run("run", [[None], [1]], benchmark="rebuild")
    write_reports(RunFolder(folder))
    page = (folder / "report.html").read_text()
    assert '"unreported": ["attempts/0.0"' in page


def test_one_attempt_has_no_interval(stored_run):
    write_reports(RunFolder(folder := stored_run("run", [[1]])))
    page = (folder / "report.html").read_text()
    assert "too few attempts for an interval" in page
    assert "0.000 to 1.000" not in page


async def test_ten_thousand_episodes_are_reported_in_500_mb_and_open_with_none_loaded(
    reader, stored_run, record_property
):
    folder = stored_run("run", [[1, 0, 0.5, 1]] * 2500, "An errand of some length. " * 12)
    peak = peak_megabytes([sys.executable, "-m", "webtown", "report", folder])
    record_property("megabytes", peak)
    assert 50 < peak < 500

    await reader.open(folder / "report.html")
    assert (await reader.find("status")).text == "1 to 50 of 10,000"
    assert await reader.value_of("document.querySelectorAll('[src]').length") == 0


def peak_megabytes(command):
    """The kernel's high-water mark, since a child's `rusage` starts from its parent's."""
    peak = 0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) / 1024 if found else peak
            time.sleep(0.005)
    assert process.returncode == 0
    return peak


async def test_a_candidates_report_has_tiers_and_a_slider_and_its_page_stays_text(
    reader, tmp_path, monkeypatch
):
    looks = {"flights/text/0": read("text", "heading"), "flights/look/0": Checkpoint()}
    cases = [replace(case(goto("/help"), look), id=name) for name, look in looks.items()]
    subject = replace(site_named("flights").subject(), cases=cases)
    monkeypatch.setattr(Site, "subject", lambda *_: subject)
    (tmp_path / "copy").mkdir()
    subject.package(tmp_path / "copy")
    (layout,) = (tmp_path / "copy").rglob("app/templates/layout.html")
    heading = f"<main><h1>{html.escape(MARKUP)}</h1>"
    layout.write_text(layout.read_text().replace("<main>", heading))
    (tmp_path / "out").mkdir()
    summary = await verify_candidate("flights", tmp_path / "copy", tmp_path / "out", Settings())
    assert summary["tiers"]["L1"] == {
        "passed": 0,
        "failed": 2,
        "total": 2,
        "functional_failures": 1,
        "visual_failures": 1,
    }

    await reader.open(tmp_path / "out" / "report.html")
    await reader.value_of(
        "document.querySelectorAll('details').forEach((d) => (d.open = true)) ?? 0"
    )
    assert "Broken" in (await reader.find("table", "Cases by tier")).text
    assert "<img src=x onerror" in (await reader.find("main")).text
    assert await reader.value_of("document.title") == "A copy of flights"
    await reader.click("slider", "checkpoint of")
    await reader.press("End")
    pictures = await reader.value_of(
        "[...document.activeElement.closest('.pair').querySelectorAll('img')]"
        ".map((img) => [img.alt, img.naturalWidth > 0, getComputedStyle(img.parentNode).clipPath])"
    )
    assert [(alt, loaded) for alt, loaded, _ in pictures] == [
        (alt, True) for alt in ("The copy", "The reference", "Heat map")
    ]
    assert pictures[1][2].startswith("inset(")
    assert "50%" not in pictures[1][2]
    width = await reader.value_of(measure := "document.querySelector('.wipe').offsetWidth")
    await reader.click("button", "Enlarge")
    assert await reader.value_of(measure) > 1.5 * width
