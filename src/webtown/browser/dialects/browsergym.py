"""BrowserGym's action strings, such as `click('12')`. They are parsed, and never run."""

import ast
import inspect
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from webtown.browser import actions as a
from webtown.kit.errors import nearest

MAX_LENGTH = 20_000
_MAX_BRACKETS = 200  # closing ones that are tried as the end of a call in prose


def _ref(bid: object) -> int:
    if not (found := re.fullmatch(r"\s*\[?([0-9]{1,9})\]?\s*", str(bid))):
        raise ValueError(f"{bid!r} is not the number of an element in the tree")
    return int(found[1])


def _one(options: Any) -> Any:
    if isinstance(options, list) and len(options) != 1:
        raise ValueError("select one option at a time")
    return options[0] if isinstance(options, list) else options


def _upload(*_: object) -> a.Action:
    raise ValueError("no file of this machine is read; send an `upload` action with its content")


# The names of the parameters are BrowserGym's, since a call may use them.
_FUNCTIONS: dict[str, Callable[..., a.Action]] = {
    "send_msg_to_user": lambda text: a.Finish(answer=text),
    "report_infeasible": lambda reason="": a.Finish(answer=reason, impossible=True),
    "noop": lambda wait_ms=0: a.Wait(),
    "fill": lambda bid, value, enable_autocomplete_menu=False: a.Fill(ref=_ref(bid), text=value),
    "clear": lambda bid: a.Fill(ref=_ref(bid), text=""),
    "check": lambda bid: a.Check(ref=_ref(bid)),
    "uncheck": lambda bid: a.Check(ref=_ref(bid), checked=False),
    "select_option": lambda bid, options: a.Select(ref=_ref(bid), option=_one(options)),
    "click": lambda bid, button="left", modifiers=(): a.Click(
        ref=_ref(bid), button=button, modifiers=modifiers
    ),
    "dblclick": lambda bid, button="left", modifiers=(): a.Click(
        ref=_ref(bid), button=button, modifiers=modifiers, count=2
    ),
    "hover": lambda bid: a.Hover(ref=_ref(bid)),
    "press": lambda bid, key_comb: a.Press(ref=_ref(bid), key=key_comb),
    "focus": lambda bid: a.Focus(ref=_ref(bid)),
    "drag_and_drop": lambda from_bid, to_bid: a.Drag(
        path=(a.Pointing(ref=_ref(from_bid)), a.Pointing(ref=_ref(to_bid)))
    ),
    "scroll": lambda delta_x, delta_y: a.Scroll(dx=delta_x, dy=delta_y),
    "scroll_at": lambda x, y, dx, dy: a.Scroll(x=x, y=y, dx=dx, dy=dy),
    "mouse_move": lambda x, y: a.Hover(x=x, y=y),
    "mouse_down": lambda x, y, button="left": a.MouseButton(
        type="mouse_down", x=x, y=y, button=button
    ),
    "mouse_up": lambda x, y, button="left": a.MouseButton(type="mouse_up", x=x, y=y, button=button),
    "mouse_click": lambda x, y, button="left": a.Click(x=x, y=y, button=button),
    "mouse_dblclick": lambda x, y, button="left": a.Click(x=x, y=y, button=button, count=2),
    "mouse_drag_and_drop": lambda from_x, from_y, to_x, to_y: a.Drag(
        path=(a.Pointing(x=from_x, y=from_y), a.Pointing(x=to_x, y=to_y))
    ),
    "keyboard_press": lambda key: a.Press(key=key),
    "keyboard_down": lambda key: a.Key(type="key_down", key=key),
    "keyboard_up": lambda key: a.Key(type="key_up", key=key),
    "keyboard_type": lambda text: a.Type(text=text),
    "keyboard_insert_text": lambda text: a.Type(text=text),
    "goto": lambda url: a.Goto(url=url),
    "go_back": lambda: a.Navigate(type="back"),
    "go_forward": lambda: a.Navigate(type="forward"),
    "new_tab": lambda: a.ChangeTabs(type="new_tab"),
    "tab_close": lambda: a.ChangeTabs(type="close_tab"),
    "tab_focus": lambda index: a.SwitchTab(index=index),
    "upload_file": lambda bid, file: _upload(),
    "mouse_upload_file": lambda x, y, file: _upload(),
}
_CALL = re.compile(rf"(?<![\w.])(?:{'|'.join(_FUNCTIONS)})\(")


def read(text: str) -> list[a.Action]:
    """As in BrowserGym, calls may stand among other words. Raises ValueError."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an action may have {MAX_LENGTH:,} characters at most")
    calls = _calls_alone(text.strip()) or list(_calls_among_words(text))
    if not calls:
        # With no example that is itself an action, since a model may repeat this.
        raise ValueError("it holds no call, such as click or fill with its arguments in brackets")
    return [_action(call) for call in calls]


def _calls_alone(source: str) -> list[ast.Call]:
    """Empty unless that is all that it is."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of escapes such as \$
        statements = ast.parse(source).body
        values = [each.value for each in statements if isinstance(each, ast.Expr)]
        calls = [value for value in values if isinstance(value, ast.Call)]
        return calls if len(calls) == len(statements) else []
    return []


def _calls_among_words(text: str) -> Iterator[ast.Call]:
    position, tried = 0, 0
    while start := _CALL.search(text, position):
        position = start.end()
        if text[text.rfind("\n", 0, position) + 1 :].lstrip().startswith("# "):
            continue
        for bracket in islice(re.compile(r"\)").finditer(text, position), _MAX_BRACKETS - tried):
            tried += 1
            if calls := _calls_alone(text[start.start() : bracket.end()]):
                yield from calls
                position = bracket.end()
                break
        else:  # the calls after it may rely on it
            raise ValueError(f"the call {start[0]}…) is malformed; check its quotes and brackets")


def _action(call: ast.Call) -> a.Action:
    name = call.func.id if isinstance(call.func, ast.Name) else getattr(call.func, "attr", "")
    if not isinstance(call.func, ast.Name) or name not in _FUNCTIONS:
        guess = nearest(name, _FUNCTIONS)
        raise ValueError(f"that is no action; did you mean {guess}(…), with nothing before it?")
    try:
        values = [ast.literal_eval(value) for value in call.args]
        named = {str(each.arg): ast.literal_eval(each.value) for each in call.keywords}
    except (ValueError, TypeError, RecursionError):
        raise ValueError(f"{name} takes only numbers and text in quotes") from None
    signature = inspect.signature(_FUNCTIONS[name])
    try:
        signature.bind(*values, **named)
    except TypeError as error:
        raise ValueError(f"{name}{signature}: {error}") from None
    return _FUNCTIONS[name](*values, **named)
