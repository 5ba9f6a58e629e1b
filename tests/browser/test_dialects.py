import pytest
from hypothesis import given
from hypothesis import strategies as st
from openai.types.responses.computer_action import Keypress

from webtown.browser import actions as a
from webtown.browser.compound import carry_out
from webtown.browser.dialects import read_actions
from webtown.browser.errors import ActionError

SHIFT_CLICK = a.Click(x=1, y=2, modifiers=("shift",))


@pytest.mark.parametrize(
    ("said", "action"),
    [
        ("click('12')", a.Click(ref=12)),
        ('  click(bid="[12]", button="right")\n', a.Click(ref=12, button="right")),
        ("dblclick(12, modifiers=['Shift'])", a.Click(ref=12, count=2, modifiers=("Shift",))),
        (
            "I'll type it.\n```python\nfill('7', 'a (b) click(1)')\n```",
            a.Fill(ref=7, text="a (b) click(1)"),
        ),
        ("fill('7', 2)  # not click('1')", a.Fill(ref=7, text="2")),
        ("Plan:\n# click('5') was wrong\nclick('6')", a.Click(ref=6)),
        ('{"type": "finish", "answer": 42}', a.Finish(answer="42")),
        ("select_option('3', ['Blue'])", a.Select(ref=3, option="Blue")),
        ("scroll(-50.2, -100)", a.Scroll(dx=-50.2, dy=-100)),
        ("press('4', 'Control+a')", a.Press(ref=4, key="Control+a")),
        ("report_infeasible('Sold out')", a.Finish(answer="Sold out", impossible=True)),
        (
            {"action": "triple_click", "coordinate": [3, 4], "text": "ctrl+shift"},
            a.Click(x=3, y=4, count=3, modifiers=("ctrl", "shift")),
        ),
        ({"action": "left_click"}, a.Click()),
        (
            {
                "action": "scroll",
                "coordinate": [1, 2],
                "scroll_direction": "up",
                "scroll_amount": 3,
            },
            a.Scroll(x=1, y=2, dy=-300),
        ),
        (
            {"type": "tool_use", "name": "computer", "input": {"action": "key", "text": "Return"}},
            a.Press(key="Return"),
        ),
        (
            {"type": "tool_use", "name": "key", "input": {"text": "Tab", "repeat": 3}},
            a.Press(key="Tab", count=3),
        ),
        (Keypress(type="keypress", keys=["CTRL", "A"]), a.Press(key="CTRL+a")),
        ({"type": "click", "button": "back", "x": 1, "y": 2}, a.Navigate(type="back")),
        (
            {"type": "computer_call", "actions": [{"type": "move", "x": 1, "y": 2, "keys": None}]},
            a.Hover(x=1, y=2),
        ),
        (
            {"type": "scroll", "x": 1, "y": 2, "scroll_x": 0, "scroll_y": 9},
            a.Scroll(x=1, y=2, dy=9),
        ),
        ({"type": "fill", "ref": 1, "text": "a"}, a.Fill(ref=1, text="a")),
        (
            {"action": "left_click", "target": {"type": "coordinate", "x": 310, "y": 240}},
            a.Click(x=310, y=240),
        ),
        ({"action": "left_click", "coordinate": [1, 2], "key": "shift"}, SHIFT_CLICK),
        ({"action": "hover", "target": {"type": "ref", "ref": "ref_7"}}, a.Hover(ref=7)),
        ({"action": "scroll", "scroll_direction": "down", "text": "shift"}, a.Scroll(dx=300)),
        ({"action": "navigate", "url": "a.localhost/b"}, a.Goto(url="a.localhost/b")),
        ({"action": "navigate", "url": "back"}, a.Navigate(type="back")),
        ({"action": "zoom", "region": [1, 2, 3, 4]}, a.Zoom(x0=1, y0=2, x1=3, y1=4)),
        ({"type": "tool_use", "name": "finish", "input": {"answer": "4"}}, a.Finish(answer="4")),
        ("send_msg_to_user('One,\nand \"two\"')", a.Finish(answer='One,\nand "two"')),
        ("That's it. # 1\nsend_msg_to_user(\"It's\n# 2\")", a.Finish(answer="It's\n# 2")),
        ("send_msg_to_user('''it's\nso''')  # isn't it", a.Finish(answer="it's\nso")),
        ('[{"type": "finish", "answer": "a\nb"}]', a.Finish(answer="a\nb")),
        ("select_option('3', ['A', 'B'])", a.Select(ref=3, option=("A", "B"))),
        ("upload_file('3', 'a.pdf')", a.Upload(ref=3, name="a.pdf")),
        ("mouse_upload_file(1, 2, ['a', 'b'])", a.Upload(x=1, y=2, name=("a", "b"))),
        ("read_file('a.pdf', page=2)", a.ReadFile(name="a.pdf", page=2)),
        ("noop(5000)", a.Wait(seconds=5)),
    ],
)
def test_it_reads(said, action):
    assert read_actions(said) == [action]


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("clik('1')", "did you mean click"),
        ("page.click('1')", "with nothing before it"),
        ("click(open('ran', 'w').name)", "only numbers and text"),
        ("__import__('os').mknod('ran')", "no action"),
        ("click('Search')", "not the number of an element"),
        ("fill('1')", "missing a required argument: 'value'"),
        ("click(" * 3000, "malformed"),
        ("fill('1', 'O'Hare')\nclick('2')", "fill(…) is malformed"),
        ({"action": "scroll", "scroll_direction": "up", "scroll_amount": 10**400}, "a number"),
        ("click(" + "[" * 5000 + "]" * 5000 + ")", "malformed"),
        ("noop()" * 4000, "20,000 characters"),
        ("noop()\n" * 51, "1 to 50 actions"),
        ({"action": "left_click", "coordinate": [1]}, "[x, y]"),
        ({"action": "key"}, "required argument: 'text'"),
        ({"type": "clck"}, "did you mean 'click'"),
        ({"type": "click", "x": float("nan"), "y": 1}, "click: x"),
        (None, "not NoneType"),
        ({"action": "left_click", "coordinates": [1, 2]}, "no argument 'coordinates'"),
        ({"action": "left_click", "target": None}, "needs a target"),
        ({"action": "left_click", "target": {"type": "css", "path": "a"}}, "with no 'path'"),
        ({"action": "left_click", "coordinate": [None, None]}, "[x, y]"),
        (
            {"type": "tool_use", "toolset_name": "browser", "name": "left_click", "input": {}},
            "target",
        ),
        ({"type": "click", "coordinate": [1, 2]}, "coordinate: there is no such argument"),
        ({"type": "scroll", "x": 1, "y": 1, "scroll_y": 9, "keys": ["CTRL"]}, "'CTRL' cannot"),
        ({"action": "javascript_exec", "text": "1"}, "no JavaScript is run"),
        ("click('1', force=True)", "no argument 'force'"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_it_says_what_is_wrong_and_runs_nothing(said, reason, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (action,) = read_actions(said)
    assert reason in action.reason
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize(
    "wrap",
    [
        lambda inner: [inner],
        lambda inner: {"type": "computer_call", "action": inner},
        lambda inner: {"type": inner},
        lambda inner: {"action": "left_click", "target": inner},
    ],
)
def test_an_action_that_is_nested_deeply_is_only_not_understood(wrap):
    said = {"type": "wait"}
    for _ in range(5000):
        said = wrap(said)
    assert isinstance(*read_actions(said), a.Unread)
    assert isinstance(*read_actions('{"a":' * 5000 + "1" + "}" * 5000), a.Unread)


WORDS = st.sampled_from(
    [
        *("type", "action", "name", "input", "actions", "text", "keys", "coordinate", "path", "x"),
        *("scroll_direction", "scroll_amount", "click", "drag", "keypress", "scroll", "key", "up"),
        *("left_click", "tool_use", "computer_call", "target", "ref", "y", "tab_id", "region"),
        *("zoom", "form_input", "value", "file_upload", "paths", "navigate", "url", "button"),
    ]
)
VALUES = st.recursive(
    WORDS | st.none() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS, inner, max_size=4),
)


@given(
    VALUES | st.builds("{}({!r})".format, st.sampled_from(["click", "goto", "tab_focus"]), VALUES)
)
def test_anything_at_all_becomes_actions(said):
    actions = read_actions(said)
    assert actions
    assert all(isinstance(action, a.Action) and action.model_dump_json() for action in actions)


PAGE = """<input aria-label="Name"><input type="checkbox" aria-label="Gift">
<li draggable="true" ondragstart="event.dataTransfer.setData('text/plain', 'card')">Card</li>
<li ondragover="return false"
  ondrop="say('dropped ' + event.dataTransfer.getData('text')); return false">Pile</li>
<button onclick="say(event.shiftKey ? 'shifted' : 'plain')">Go</button><output></output>
<input type="range" aria-label="Price" value="0"
  style="position: fixed; left: 0; top: 300px; width: 200px; height: 20px; margin: 0">
<script>say = (words) => document.querySelector("output").append(words + ";")</script>"""


@pytest.mark.anyio
async def test_held_keys_drags_and_checks_work_in_the_browser(browser):
    await browser.open(PAGE)
    name, gift, card, pile, go = [
        await browser.ref(n) for n in ("Name", "Gift", "Card", "Pile", "Go")
    ]
    said = [
        f"focus('{name}'); keyboard_down('ShiftLeft')",
        "keyboard_press('KeyA'); keyboard_up('Shift')",
        {"action": "key", "text": "b", "repeat": 3},
        {"action": "key", "text": "BackSpace"},
        f"check('{gift}'); check('{gift}'); drag_and_drop('{card}', '{pile}')",
        f"click('{go}', modifiers=['Shift']); click('{go}')",
        {"action": "left_click_drag", "start_coordinate": [8, 310], "coordinate": [400, 310]},
    ]
    for action in read_actions(said):
        await browser.window.act(action)
    tree = (await browser.window.observe(screenshot=False)).tree
    assert 'textbox "Name" value="Abb"' in tree
    assert 'checkbox "Gift" checked' in tree
    assert "dropped card;shifted;plain;" in tree
    assert 'slider "Price" value="100"' in tree
    with pytest.raises(ActionError, match="cannot be checked"):
        await browser.window.act(a.Check(ref=go))


FORM = """<input aria-label="Name" onkeydown="keys.append(event.key + ';')">
<input aria-label="Town" list="towns"><datalist id="towns"><option>Oslo</datalist>
<input type="checkbox" aria-label="Gift"><input type="number" aria-label="Count">
<select aria-label="Size"><option value="s">Small<option value="l">Large</select>
<button onmouseover="keys.append(event.shiftKey ? 'shifted;' : 'plain;')"
  onclick="setTimeout(() => keys.append('late;'), 9000)">Go</button><output id="keys"></output>"""


@pytest.mark.anyio
async def test_actions_that_are_made_of_several_work_in_the_browser(browser):
    async def take(said):
        (action,) = read_actions(said)
        tree = (await browser.window.observe(screenshot=False)).tree
        await carry_out(browser.window, action, tree)
        return (await browser.window.observe(screenshot=False)).tree

    async def form_input(name, value):
        target = {"type": "ref", "ref": f"ref_{await browser.ref(name)}"}
        return await take({"action": "form_input", "target": target, "value": value})

    await browser.open(FORM)
    assert 'checkbox "Gift" checked' in await form_input("Gift", True)
    assert '"Count" value="2"' in await form_input("Count", 2.0)
    assert 'option "Large" selected' in await form_input("Size", "l")
    await form_input("Town", "O")
    assert '"Town" value="Bergen"' in await form_input("Town", "Bergen")
    await take("keyboard_press('Escape')")
    with pytest.raises(ActionError, match="true or false"):
        await form_input("Gift", "maybe")

    await take(f"fill('{await browser.ref('Name')}', 'xy', enable_autocomplete_menu=True)")
    await take({"action": "key", "text": "Left a", "repeat": 2})
    tree = await take({"action": "hold_key", "text": "shift+b", "duration": 3})
    assert 'value="xaBay"' in tree
    assert "x;y;ArrowLeft;a;ArrowLeft;a;Shift;B;" in tree
    assert browser.window.tab.keyboard.modifiers == 0
    with pytest.raises(ActionError, match="no key 'Bogus'"):
        await take({"action": "key", "text": "z Bogus"})
    assert "z;" not in await browser.text()

    go = await browser.ref("Go")
    assert "shifted;" in await take({"type": "hover", "ref": go, "modifiers": ["SHIFT"]})
    await take(f"click('{go}')")
    assert "late;" not in await take({"action": "wait", "duration": 1})
    assert "late;" in await take({"action": "wait", "duration": 6})
