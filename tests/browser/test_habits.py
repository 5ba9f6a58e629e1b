"""The browser's usual keys work, and nothing is ignored in silence."""

import asyncio

import pytest
from starlette.responses import Response

from tests.browser.test_controls import CONTROLS, hands_on
from webtown.browser import actions
from webtown.browser.errors import ActionError

pytestmark = pytest.mark.anyio
SITE = "http://site.localhost/"
FORM = '<title>Home</title><form action="/sent"><input aria-label="Words" autofocus></form>'


async def test_the_address_bar_takes_what_is_typed_and_the_history_has_its_keys(browser):
    hands = await hands_on(browser, FORM)
    await hands.press("Control+l")
    assert hands.value("Address") == SITE
    assert await hands.do(actions.Type(text="site.localhost/other\n")) == []
    urls = [hands.seen.url]
    for key in ("Alt+ArrowLeft", "Alt+ArrowRight", "Alt+ArrowLeft"):
        await hands.press(key)
        urls.append(hands.seen.url)
    assert urls == [f"{SITE}other", SITE, f"{SITE}other", SITE]
    assert hands.value("Words") is None


@pytest.mark.parametrize("key", ["F5", "Control+r"])
async def test_a_page_is_reloaded_by_its_keys(browser, key):
    count = "document.title = sessionStorage.n = +(sessionStorage.n ?? 0) + 1"
    hands = await hands_on(browser, f"<script>{count}</script>")
    await hands.press(key)
    assert hands.seen.title == "2"


async def test_tabs_are_worked_by_their_keys_and_by_their_strip(browser):
    hands = await hands_on(browser, FORM, other="<title>Other</title>")
    alone = hands.seen.screenshot
    await hands.press("Control+t")
    await hands.do(actions.Type(text=f"{SITE}other\n"))
    assert hands.seen.tab_titles == ("Home", "Other")
    titles = []
    for key in ("Control+Tab", "Control+Shift+Tab", "Control+1", "Control+9"):
        await hands.press(key)
        titles.append(hands.seen.title)
    assert titles == ["Home", "Other", "Home", "Other"]
    await hands.do(actions.Click(x=20, y=710))
    assert (hands.seen.title, hands.seen.screenshot == alone) == ("Home", False)
    await hands.press("Control+2", "Control+w")
    assert (hands.seen.tabs, hands.seen.screenshot) == ((SITE,), alone)


async def test_a_key_that_is_held_while_the_tab_changes_is_let_go_in_all(browser):
    hands = await hands_on(browser, FORM)
    await hands.press("Control+t", "Control+1")
    for kind in ("key_down", "key_up"):
        await hands.do(actions.Key(type=kind, key="Control+Tab"))
    await hands.do(actions.SwitchTab(index=0))
    await hands.do(actions.Type(text="a b"))
    assert hands.value("Words") == "a b"


async def test_keys_after_one_that_opens_a_page_go_to_that_page(browser):
    hands = await hands_on(browser, FORM, sent='<input aria-label="More" autofocus>')
    await hands.press("Control+t", "Control+1")
    await hands.do(actions.Type(text="one\ntwo"))
    assert (hands.seen.url, hands.value("More")) == (f"{SITE}sent?", "two")


async def test_find_counts_the_matches_and_scrolls_to_each(browser):
    far = '<p style="margin-top: 3000px"><a href="/end">A red <b>KETTLE</b></a></p>'
    hands = await hands_on(browser, f"<p>red kettle</p><p hidden>red kettle</p>{far}", end="End")
    await hands.press("Control+f")
    assert await hands.do(actions.Type(text="red kettle")) == ["find: 1 of 2"]
    assert hands.box("A red", "link") is None
    assert await hands.press("Enter") == ["find: 2 of 2"]
    assert hands.box("A red", "link")
    await hands.press("Escape", "Enter", "F3")
    assert (hands.seen.url, hands.node("Find bar").role) == (f"{SITE}end", "toolbar")


async def test_a_page_may_take_a_shortcut_for_its_own(browser):
    taking = "onkeydown = (e) => { e.preventDefault(); document.title += e.key }"
    hands = await hands_on(browser, f"Text<script>{taking}</script>")
    assert await hands.press("Control+f", "Control+k") == []
    assert (hands.seen.title, "Find" in hands.seen.tree) == ("ControlfControlk", False)


@pytest.mark.parametrize(
    ("action", "note"),
    [
        (actions.Press(key="Control+p"), "Control+p is not a shortcut"),
        (actions.Press(key="F12"), "F12 is not a shortcut"),
        (actions.Press(key="Control+Tab"), "no other tab"),
        (actions.Type(text="hello"), "no field has the focus"),
        (actions.Scroll(dy=100), "nothing under the mouse scrolls"),
        (actions.Click(x=9, y=9, button="right"), "no context menu"),
        (actions.Goto(url="https://site.localhost/"), "the sites here use http"),
    ],
)
async def test_what_has_no_effect_gets_a_note(browser, action, note):
    hands = await hands_on(browser, "Text")
    (said,) = await hands.do(action)
    assert note in said


async def test_a_point_outside_the_screen_is_refused(browser):
    hands = await hands_on(browser, "Text")
    with pytest.raises(ActionError, match="outside the screen of 1280x720"):
        await hands.do(actions.Click(x=1400, y=10))


async def test_the_caret_shows_and_does_not_blink(browser):
    hands = await hands_on(browser, '<input autofocus value="ab">')
    await hands.press("End", *["Home", "End"] * 5)
    assert len(set(hands.pictures[1:])) == 2


async def test_a_scrollbar_moves_once_for_a_press_however_long_that_lasts(browser):
    tall = '<body onscroll="document.title = scrollY" style="height: 7200px; margin: 0">'
    hands = await hands_on(browser, tall)
    places = []
    for action in [
        actions.Click(x=1273, y=712),
        actions.MouseButton(type="mouse_down", x=1273, y=600),
        actions.MouseButton(type="mouse_up"),
        actions.MouseButton(type="mouse_down", x=1273, y=100),
        actions.Hover(x=1200, y=119),
        actions.MouseButton(type="mouse_up"),
        actions.Drag(path=[actions.Pointing(x=1273, y=y) for y in (119, 900)]),
    ]:
        await hands.do(action)
        await asyncio.sleep(0.3 if action.type == "mouse_down" else 0)
        places.append(int(hands.seen.title))
    assert places == [40, 670, 670, 670, 870, 870, 6480]


async def test_the_scrollbar_of_an_open_list_is_dragged_like_any_other(browser):
    hands = await hands_on(browser, CONTROLS, "coordinates")
    x, y, width, height = hands.box("Year")
    await hands.click("Year")
    ends = [actions.Pointing(x=x + width - 8, y=y + height + down) for down in (60, 600)]
    await hands.do(actions.Drag(path=ends))
    await hands.click("2026")
    assert hands.value("Year") == "2026"


@pytest.mark.parametrize(
    "opening", ["", "onclick=\"open('/other', '', 'width=400'); return false\""]
)
async def test_a_new_window_is_one_more_tab(browser, opening):
    hands = await hands_on(browser, f'<a href="/other" {opening}>Open</a>', other="<p>Other")
    (note,) = await hands.do(actions.Click(ref=hands.node("Open").ref, modifiers=["Shift"]))
    assert (note, hands.seen.url) == (
        "the page opened tab 1, which is now in front",
        f"{SITE}other",
    )
    assert hands.seen.screenshot != hands.pictures[0]


@pytest.mark.parametrize("way", [{"button": "middle"}, {"modifiers": ["ctrl"]}])
async def test_a_link_can_be_opened_behind_the_page(browser, way):
    other = f"<title>Other</title>{CONTROLS}"
    hands = await hands_on(browser, '<a href="/other">Open</a>', "coordinates", other=other)
    (note,) = await hands.do(actions.Click(x=20, y=15, **way))
    assert (note, hands.seen.url) == ("the link opened behind this tab, at index 1", SITE)
    await hands.press("Control+Tab")
    await hands.click("Size")
    await hands.click("Large")
    assert (hands.seen.title, hands.value("Size")) == ("Other", "Large")


async def test_a_tooltip_shows_while_the_mouse_rests(browser):
    hands = await hands_on(browser, '<button title="For good">Delete</button>')
    await hands.do(actions.Hover(ref=hands.node("Delete").ref))
    assert hands.box("For good", "tooltip")
    await hands.do(actions.Hover(x=600, y=600))
    assert "tooltip" not in hands.seen.tree


@pytest.mark.parametrize(
    "link",
    [
        '<a href="/table">Get</a>',
        '<a href="/table" target="_blank">Get</a>',
        '<a href="/table" download>Get</a>',
        '<form action="/table" method="post"><button>Get</button></form>',
        "<button onclick=\"Object.assign(document.createElement('a'), {download: 'a.csv',"
        " href: window.URL.createObjectURL(new Blob(['a,b']))}).click()\">Get</button>",
    ],
)
async def test_a_download_lands_among_the_files_with_a_note_in_the_same_step(browser, link):
    table = Response(b"a,b", headers={"Content-Disposition": "attachment; filename=a.csv"})
    hands = await hands_on(browser, link, table=table)
    for name in ("a.csv", "a (1).csv"):
        assert await hands.click("Get") == [f"downloaded {name!r} (3 bytes) into the user's files"]
        assert (browser.window.files.read(name), hands.seen.tabs) == (b"a,b", (SITE,))


async def test_the_tree_keeps_lines_and_quotes_and_says_what_a_field_takes(browser):
    await browser.open(
        "<p>Dear\n  Al,<br>hello</p><blockquote><p>Quoted</p></blockquote>"
        '<div style="white-space: pre-wrap">One\n\nTwo</div>'
        '<input type="file" accept=".pdf" aria-label="Lease"><input type="date" aria-label="Day">'
    )
    assert (await browser.window.observe()).tree.split("\n") == [
        r'[1] text "Dear Al,\nhello"',
        "[2] blockquote",
        '  [3] text "Quoted"',
        r'[4] text "One\nTwo"',
        '[5] button "Lease" type="file" accept=".pdf"',
        '[6] textbox "Day" type="date"',
    ]
