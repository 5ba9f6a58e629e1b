import json
import string

import pytest

from webtown.browser import actions as a
from webtown.browser.errors import ActionError
from webtown.browser.keys import Keyboard, chords_of

PAGE = """<input aria-label="First" value="old"><textarea aria-label="Second"></textarea>
<script>
const seen = [];
onkeydown = (e) => seen.push([e.key, e.code, e.keyCode, e.location, e.shiftKey]);
</script><button onclick="this.after(JSON.stringify(seen))">Tell</button>"""


@pytest.mark.parametrize(
    ("text", "chords"),
    [
        ("BackSpace BackSpace ctrl+a", ["BackSpace", "BackSpace", "ctrl+a"]),
        ("ctrl + shift + t", ["ctrl+shift+t"]),
        ("Page Down", ["Page Down"]),
        ("shift l", ["shift", "l"]),
        *((text, [text]) for text in (" ", "+", "ctrl++", "Shift+ ", "\n")),
    ],
)
def test_spaces_divide_chords(text, chords):
    assert chords_of(text) == chords


@pytest.mark.parametrize("text", ["", "ctrl+", "Entr", "hello world", "a++b", "  "])
def test_an_unknown_key_is_named(text):
    with pytest.raises(ActionError, match="there is no key"):
        chords_of(text)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("ctrl+A", "Control+KeyA"),
        ("cmd+a", "ctrl+a"),
        ("Super_L+c", "CTRL+c"),
        ("cmd+Left", "Home"),
        ("cmd+shift+Down", "shift+ctrl+End"),
        ("cmd+bracketleft", "alt+Left"),
        ("Page_Down", "PAGEDOWN"),
        ("ARROWLEFT", "Left"),
        ("exclam", "!"),
        ("shift+1", "shift+!"),
        ("KP_Add", "NumpadAdd"),
    ],
)
def test_these_are_the_same(one, other):
    assert Keyboard().press(one) == Keyboard().press(other)


async def press(browser, *chords):
    for chord in chords:
        await browser.window.act(a.Press(key=chord))


async def values(browser):
    fields = [node for node in (await browser.page()).descendants() if node.role == "textbox"]
    return [field.states.get("value", "") for field in fields]


@pytest.mark.anyio
async def test_a_page_gets_the_events_of_a_us_keyboard(browser):
    expected = {
        "exclam": ["!", "Digit1", 49, 0, True],
        ";": [";", "Semicolon", 186, 0, False],
        "apostrophe": ["'", "Quote", 222, 0, False],
        "KP_0": ["0", "Numpad0", 96, 3, False],
        "KP_Decimal": [".", "NumpadDecimal", 110, 3, False],
        "KP_Home": ["Home", "Numpad7", 36, 3, False],
        "Shift_R": ["Shift", "ShiftRight", 16, 2, True],
        "Control_L": ["Control", "ControlLeft", 17, 1, False],
    }
    await browser.open(PAGE)
    await browser.click("Second")
    await press(browser, *expected, "shift+1", "shift+slash")
    await browser.click("Tell")
    seen = json.loads((await browser.page()).children[-1].name)
    assert seen[: len(expected)] == list(expected.values())
    assert await values(browser) == ["old", "!?!;'0."]


@pytest.mark.anyio
async def test_every_character_is_typed_as_itself(browser):
    text = string.ascii_letters + string.digits + string.punctuation + " é€😀"
    await browser.open(PAGE)
    await browser.click("Second")
    await browser.window.act(a.Type(text=text))
    assert await values(browser) == ["old", text]


@pytest.mark.anyio
@pytest.mark.parametrize("modifier", ["ctrl", "cmd"])
async def test_copy_cut_paste_and_undo(browser, modifier):
    await browser.open(PAGE.replace("old", modifier))
    await browser.click("First")
    await press(browser, f"{modifier}+A", f"{modifier}+c", "Tab", *[f"{modifier}+v"] * 2)
    assert await values(browser) == [modifier, modifier * 2]
    await press(browser, f"{modifier}+a", f"{modifier}+x", "shift+Tab", f"{modifier}+v")
    assert await values(browser) == [modifier * 2, ""]
    await press(browser, f"{modifier}+z")
    assert (await values(browser))[0] == modifier


@pytest.mark.anyio
async def test_nothing_on_the_clipboard_outlives_an_episode(browser):
    await browser.open(PAGE)
    await browser.click("First")
    await press(browser, "ctrl+a", "ctrl+c")
    await browser.open(PAGE)
    await browser.click("Second")
    await press(browser, "ctrl+v", "shift+Insert")
    await browser.window.act(a.Click(button="middle"))  # on Linux it pastes what was last selected
    assert await values(browser) == ["old", ""]
