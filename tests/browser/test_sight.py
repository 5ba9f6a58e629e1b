"""The verifier asks for what a person can see, on real pages."""

import pytest

from webtown.rebuild.cases.definitions import read
from webtown.rebuild.cases.readings import agree, from_first_difference, ignoring, read_element
from webtown.rebuild.cases.visitors import WindowVisitor
from webtown.rebuild.cases.visual import compare

pytestmark = pytest.mark.anyio

STYLE = """<!doctype html><style>
.tiny { position: absolute; width: 1px; height: 1px; overflow: hidden }
.clip { position: absolute; clip: rect(0, 0, 0, 0) }
.path { position: absolute; clip-path: inset(50%) }
.away { position: absolute; left: -9999px }
</style>"""
MAIN, HEADINGS = read("text", "main"), read("list", "heading")


async def readings(browser, html, *steps):
    await browser.open(f"{STYLE}<main>{html}</main>")
    page = await WindowVisitor(browser.window).page()
    return [read_element(step, page) for step in steps]


@pytest.mark.parametrize("hidden", ["tiny", "clip", "path", "away"])
async def test_a_copy_may_keep_clipped_text_or_leave_it_out(browser, hidden):
    html = f"<h1>Home</h1><h2 class={hidden}>Minimap</h2>3 <b class={hidden}>new</b> pages"
    ours = await readings(browser, html, MAIN, HEADINGS)
    assert [word[0] for word in await browser.window.call("words")] == ["Home", "3", "pages"]
    tree = (await browser.window.observe(screenshot=False)).tree
    assert 'heading "Minimap"' in tree
    assert "seen" not in tree

    assert agree(ours, ["Home 3 pages", ["Home"]])
    assert agree(ours, ["Home Minimap 3 new pages", ["Home", "Minimap"]])
    assert not agree(ours[0], "Home 4 pages")
    assert not agree(ours[1], ["Minimap"])
    assert agree(ignoring(ours[0], [r"\d.*$"]), "Home …")
    assert from_first_difference(ours[0], "Home") == ('"Home 3 pages"', '"Home"')


async def test_clipped_text_that_names_or_spells_out_something_still_counts(browser):
    html = """<p><span class=tiny>$12.99</span><span aria-hidden=true>$12<sup>99</sup></span></p>
    <button>×<span class=tiny>Close</span></button><p role=status class=tiny>Saved</p>"""
    main, status = await readings(browser, html, MAIN, read("text", "status"))
    assert agree(main, "$12.99 ×Close")
    assert not agree(main, "×Close")
    assert not agree(main, "$12.99 ×")
    assert status == "Saved"


async def test_an_empty_landmarks_name_is_not_in_sight_but_a_landmarks_text_is(browser):
    (main,) = await readings(browser, "Hi <aside aria-label=Map></aside><nav>Menu</nav>", MAIN)
    assert agree(main, "Hi Menu")
    assert not agree(main, "Hi")


async def test_words_outside_their_box_are_out_of_sight_unless_they_escape_it(browser):
    await browser.open("""<div style="height: 20px; overflow: hidden">first<br><br>third
    <b style="position: absolute; top: 90px">menu</b></div>""")
    assert [word[0] for word in await browser.window.call("words")] == ["first", "menu"]


async def test_a_region_has_the_choice_of_a_closed_list_and_not_its_options(browser):
    html = "Zone <select><option>Accra<option selected>Lima<option>Oslo</select>"
    steps = MAIN, read("list", "option"), read("text", "combobox")
    options = ["Accra", "Lima", "Oslo"]
    assert await readings(browser, html, *steps) == ["Zone Lima", options, " ".join(options)]


@pytest.mark.parametrize("size", [24, 48, 96])
async def test_a_slightly_thinner_stroke_is_no_wrong_color(browser, size):
    async def icon(stroke, color):
        await browser.open(f"""<svg width={size} viewBox="0 0 24 24" fill=none stroke={color}
        stroke-width={stroke}><circle cx=12 cy=12 r=9 /><path d="M8 12l3 3 5-6M4 7h16" /></svg>""")
        return await WindowVisitor(browser.window).shoot()

    ours = await icon(1.5, "black")
    assert compare(ours, await icon(1.4, "black")).objection is None
    assert compare(ours, await icon(1.5, "#282828")).objection.startswith("wrong color")
    assert compare(ours, await icon(1.4, "navy")).objection.startswith("wrong color")
