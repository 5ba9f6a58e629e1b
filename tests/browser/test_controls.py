"""All that a browser draws outside the page can be seen and used, wherever the control is."""

import json
from pathlib import Path

import pytest

from webtown.agents.obstacles import way_past_an_obstacle
from webtown.browser import actions
from webtown.browser.errors import ActionError
from webtown.browser.files import UserFiles
from webtown.browser.targets import Target
from webtown.browser.tree import parse_tree

pytestmark = pytest.mark.anyio
YEARS = "".join(f"<option>{year}</option>" for year in range(1950, 2027))
CONTROLS = Path(__file__).with_name("controls.html").read_text().replace("YEARS", YEARS)
PLACES = {
    "page": CONTROLS,
    "shadow root": f'<div><template shadowrootmode="open">{CONTROLS}</template></div>',
    "closed shadow root": '<div id="host"></div><script>host.attachShadow({mode: "closed"})'
    f".innerHTML = {json.dumps(CONTROLS)}</script>",
    "frame": '<iframe src="/controls" width="600" height="660" style="margin-left: 90px"></iframe>',
    "modal dialog": f'<dialog id="box">{CONTROLS}</dialog><script>box.showModal()</script>',
}


class Hands:
    """Acts by references or by coordinates, and keeps each screenshot."""

    def __init__(self, browser, by):
        self.window, self.by, self.pictures = browser.window, by, []

    async def look(self):
        self.seen = await self.window.observe(boxes=True)
        self.pictures.append(self.seen.screenshot)

    async def do(self, action):
        notes = await self.window.act(action)
        await self.look()
        return notes

    def node(self, name, role=""):
        return Target(role, name).one_in(parse_tree(self.seen.tree))

    def value(self, name):
        return self.node(name).states.get("value")

    def box(self, name, role=""):
        return next(
            (box[1:] for box in self.seen.boxes if box[0] == self.node(name, role).ref), None
        )

    async def click(self, name, role=""):
        if self.by == "ref":
            return await self.do(actions.Click(ref=self.node(name, role).ref))
        x, y, width, height = self.box(name, role)
        return await self.do(actions.Click(x=x + width / 2, y=y + height / 2))

    async def open_picker(self, name):
        if self.by == "ref":
            return await self.do(actions.Press(key="Space", ref=self.node(name).ref))
        x, y, width, height = self.box(name)
        return await self.do(actions.Click(x=x + width - 10, y=y + height / 2))

    async def press(self, *keys):
        return [note for key in keys for note in await self.do(actions.Press(key=key))]


async def hands_on(browser, html, by="ref", **others):
    await browser.open(f"<!doctype html>{html}", controls=f"<!doctype html>{CONTROLS}", **others)
    browser.window.files = UserFiles({"a.txt": b"a", "b.txt": b"bb", "c.png": b"ccc"})
    hands = Hands(browser, by)
    await hands.look()
    return hands


async def work_through(hands):
    await hands.click("Size")
    assert "expanded" in hands.node("Size").states
    assert await hands.click("Huge") == ["that choice is disabled"]
    await hands.click("Large")
    await hands.click("Year")
    if hands.by != "ref":
        assert hands.box("2026") is None
        await hands.do(actions.Scroll(dy=3000))
    await hands.click("2026")
    await hands.click("Egg")

    for field, choices in {
        "Day": ["Next month", "February 14, 2026"],
        "Week": ["January 20, 2026"],
        "Month": ["Next year", "March 2027"],
        "Time": ["03", "45", "Done"],
        "Moment": ["January 9, 2026", "AM", "Done"],
    }.items():
        await hands.open_picker(field)
        for choice in choices:
            await hands.click(choice)
    await hands.click("Paint")
    await hands.click("#ff9900")

    await hands.click("Town")
    await hands.do(actions.Type(text="bu"))
    assert hands.node("Town").text == "Burton Buxton"
    await hands.click("Buxton")
    assert await hands.click("Letter") == ["a file chooser is open"]
    await hands.click("b.txt")
    for name in ("Photos", "a.txt", "c.png", "Open"):
        await hands.click(name)

    assert await hands.click("Send") == ['the browser says of "Name": Please fill out this field.']
    assert hands.box("Please fill out", "alert")
    assert "focused" in hands.node("Name").states
    await hands.do(actions.Type(text="Ada"))
    assert await hands.click("Confirm") == ["a dialog is open: Really?"]
    await hands.click("Cancel")
    await hands.click("Prompt")
    await hands.do(actions.Type(text="Bo"))
    for name in ("OK", "Alert", "OK"):
        await hands.click(name)

    x, y, width, height = hands.box("Terms")
    assert hands.box("Agree") is None
    if hands.by == "ref":
        await hands.do(actions.Scroll(ref=hands.node("Terms").ref, dy=900))
    else:
        ends = [actions.Pointing(x=x + width - 7, y=y + down) for down in (24, height)]
        await hands.do(actions.Drag(path=ends))
    assert hands.box("Agree")


FILLED_IN = {
    "Size": "Large",
    "Year": "2026",
    "Toppings": "Egg",
    "Day": "2026-02-14",
    "Week": "2026-W04",
    "Month": "2027-03",
    "Time": "15:45",
    "Moment": "2026-01-09T00:00",
    "Paint": "#ff9900",
    "Town": "Buxton",
    "Letter": "b.txt",
    "Photos": "a.txt, c.png",
    "Name": "Ada",
}


@pytest.mark.parametrize("by", ["ref", "coordinates"])
@pytest.mark.parametrize("place", PLACES)
async def test_each_native_control_works_and_gives_the_same_pixels_twice(browser, sweep, place, by):
    if place in ("closed shadow root", "modal dialog") and by == "ref" and not sweep:
        pytest.skip("in the sweep")
    films = []
    for _ in range(2):
        hands = await hands_on(browser, PLACES[place], by)
        await work_through(hands)
        assert {name: hands.value(name) for name in FILLED_IN} == FILLED_IN
        assert "Sure: false Named Bo Told" in parse_tree(hands.seen.tree).text
        films.append(hands.pictures)
    assert [step for step, (one, two) in enumerate(zip(*films, strict=True)) if one != two] == []
    unseen = [step for step in range(1, len(films[0])) if films[0][step - 1] == films[0][step]]
    assert unseen == [2]  # the disabled option


async def test_the_keys_alone_work_each_control(browser):
    hands = await hands_on(browser, CONTROLS)
    await hands.press("Tab", "Space", "ArrowDown", "Enter", "Tab", "Alt+ArrowDown")
    await hands.do(actions.Type(text="2026\t"))
    await hands.press("End", "Tab", "Space", "PageDown", "ArrowDown", "ArrowRight", "ArrowRight")
    await hands.press("Enter")
    await hands.do(actions.Focus(ref=hands.node("Time").ref))
    await hands.do(actions.Type(text="0345P"))
    await hands.do(actions.Press(key="Enter", ref=hands.node("Paint").ref))
    await hands.do(actions.Type(text="#ff9900\n\tbu"))
    await hands.press("ArrowDown", "ArrowDown", "Enter", "Tab", "Enter", "b", "Enter")
    await hands.press("Tab", "Space", "ArrowDown", "Space", "End", "Space", "Enter")
    await hands.do(actions.Press(key="Enter", ref=hands.node("Confirm").ref))
    await hands.press("Enter")
    names = ["Size", "Year", "Toppings", "Day", "Time", "Paint", "Town", "Letter", "Photos"]
    assert {name: hands.value(name) for name in names} == {name: FILLED_IN[name] for name in names}
    assert hands.node("Sure: true")


async def test_a_closed_list_joins_the_keys_of_one_step_and_never_of_two(browser):
    hands = await hands_on(browser, "<select aria-label=It><option>-<option>ab<option>b</select>")
    await hands.press("Tab", "a", "b")
    assert hands.value("It") == "b"
    await hands.do(actions.Type(text="ab"))
    assert hands.value("It") == "ab"


async def test_a_click_on_an_option_of_a_closed_list_chooses_it(browser):
    hands = await hands_on(browser, CONTROLS)
    assert await hands.click("2020") == []
    assert hands.value("Year") == "2020"


async def test_the_page_hears_of_a_choice_but_of_no_input_in_a_popup(browser):
    log = "for (const type of ['click', 'keydown', 'blur', 'change']) addEventListener(type,"
    log += " () => document.title += ` ${type}`, true)"
    hands = await hands_on(browser, f"{CONTROLS}<script>{log}</script>", "coordinates")
    await hands.click("Size")
    await hands.press("ArrowDown", "Escape")
    await hands.click("Size")
    await hands.click("Large")
    assert hands.seen.title == "click click change"


async def test_a_click_closes_a_list_and_on_its_own_control_does_not_open_it_again(browser):
    hands = await hands_on(browser, CONTROLS, "coordinates")
    for closing in (actions.Click(x=900, y=600), actions.Click(ref=hands.node("Size").ref)):
        await hands.click("Size")
        await hands.do(closing)
        assert "expanded" not in hands.node("Size").states


@pytest.mark.parametrize("opening", ["day.showPicker()", "setTimeout(() => day.showPicker(), 100)"])
async def test_a_picker_that_a_script_opens_is_ours_too(browser, opening):
    html = f'<input id=day aria-label=Day type=date><button onclick="{opening}">Pick</button>'
    hands = await hands_on(browser, html)
    await hands.click("Pick")
    await hands.click("Today")
    assert hands.value("Day") == "2026-01-01"


async def test_a_list_that_we_cannot_find_is_closed_and_does_not_stall(browser):
    html = f'<div><template shadowrootmode="closed">{CONTROLS}</template></div>'
    hands = await hands_on(browser, html)
    (note,) = await hands.do(actions.Click(x=100, y=18)) + await hands.do(actions.Wait())
    assert "cannot be shown" in note


async def test_a_date_can_be_typed_after_its_picker_has_been_open(browser):
    counting = "<script>addEventListener('blur', () => document.title += 'blur', true)</script>"
    hands = await hands_on(browser, CONTROLS + counting, "coordinates")
    await hands.open_picker("Day")
    await hands.press("Escape")
    await hands.do(actions.Type(text="02142026"))
    assert (hands.value("Day"), hands.seen.title) == ("2026-02-14", "")


async def test_a_case_can_use_a_list_but_meets_no_dialog_and_no_hint(browser):
    hands = await hands_on(browser, CONTROLS)
    await browser.window.reset(browser.routes, attended=False)
    await hands.do(actions.Goto(url="http://site.localhost/"))
    for name in ("Size", "Large", "Confirm", "Send"):
        await hands.click(name)
    assert (hands.value("Size"), hands.node("Name").children) == ("Large", [])
    assert hands.node("Sure: true")


async def test_a_page_that_only_checks_or_says_it_itself_gets_no_message(browser):
    hands = await hands_on(
        browser,
        '<form><input required oninvalid="event.preventDefault()"><button>Send</button></form>'
        '<input id=other required><button onclick="other.checkValidity()">Check</button>',
    )
    assert await hands.click("Send") + await hands.click("Check") == []


async def test_files_go_through_whatever_opens_a_chooser(browser):
    choose = (
        "const field = Object.assign(document.createElement('input'), {type: 'file'});"
        " field.onchange = () => document.title += field.files[0].size; field.click()"
    )
    hands = await hands_on(browser, f'<button onclick="{choose}">Attach</button><p>Text</p>')
    await hands.do(actions.Upload(ref=hands.node("Attach").ref, name="/home/me/a.txt"))
    await hands.do(actions.Upload(x=20, y=15, name="b.txt"))
    await hands.click("Attach")
    await hands.do(actions.Upload(name="c.png"))
    assert hands.seen.title == "123"
    for action, complaint in [
        (actions.Upload(name="a.txt"), "no file chooser is open"),
        (actions.Upload(ref=hands.node("Text").ref, name="a.txt"), "opened no file chooser"),
        (actions.Upload(x=20, y=15, name="d.txt"), "no file 'd.txt'"),
        (actions.Upload(x=20, y=15, name=("a.txt", "b.txt")), "takes one file"),
    ]:
        with pytest.raises(ActionError, match=complaint):
            await hands.do(action)


async def test_dialogs_come_one_by_one_also_while_a_page_loads_or_is_left(browser):
    script = "alert('One'); document.write(confirm('Two')); onbeforeunload = () => false"
    hands = await hands_on(browser, f"<script>{script}</script><a href=/end>Leave</a>", end="End")
    with pytest.raises(ActionError, match="answer it first"):
        await hands.do(actions.Navigate(type="reload"))
    assert await hands.click("OK") == ["a dialog is open: Two"]
    await hands.press("Escape")
    await hands.click("Leave")
    await hands.click("Cancel")
    assert parse_tree(hands.seen.tree).text == "false Leave"
    await hands.click("Leave")
    await hands.click("OK")
    assert parse_tree(hands.seen.tree).text == "End"


async def test_the_oracle_accepts_a_dialog(browser):
    hands = await hands_on(browser, "<script>document.title = confirm('Sure?')</script>")
    await hands.do(way_past_an_obstacle(parse_tree(hands.seen.tree)))
    assert hands.seen.title == "true"


async def test_a_reset_ends_a_dialog_that_is_open(browser):
    await hands_on(browser, "<script>for (;;) alert('Again')</script>")
    await browser.open("Calm")
    assert await browser.text() == "Calm"
