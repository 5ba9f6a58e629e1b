"""BrowserGym's action strings, such as `click('12')`. They are parsed, and never run."""

import ast
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from webtown.base.errors import nearest
from webtown.browser import actions as a
from webtown.browser.dialects.calls import call, number_of, ref_of

MAX_LENGTH = 20_000
_MAX_BRACKETS = 200  # closing ones that are tried as the end of a call in prose
# A comment, or text in quotes that may run over several lines.
_QUOTED = re.compile(
    r"""#[^\n]*|('{3}|"{3}).*?\1|'(?:[^'\\]|\\.)*+'|"(?:[^"\\]|\\.)*+\"""", re.DOTALL
)


def _one_or_more(values: Any) -> Any:
    return values[0] if isinstance(values, list) and len(values) == 1 else values


def _noop(wait_ms: object = None) -> a.Action:
    return a.Wait(seconds=None if wait_ms is None else number_of(wait_ms, "wait_ms") / 1000)


# The names of the parameters are BrowserGym's, since a call may use them.
FUNCTIONS: dict[str, Callable[..., a.Action]] = {
    "send_msg_to_user": lambda text: a.Finish(answer=text),
    "report_infeasible": lambda reason="": a.Finish(answer=reason, impossible=True),
    "noop": _noop,
    "fill": lambda bid, value, enable_autocomplete_menu=False: a.Fill(
        ref=ref_of(bid), text=value, by_keys=enable_autocomplete_menu
    ),
    "clear": lambda bid: a.Fill(ref=ref_of(bid), text=""),
    "check": lambda bid: a.Check(ref=ref_of(bid)),
    "uncheck": lambda bid: a.Check(ref=ref_of(bid), checked=False),
    "select_option": lambda bid, options: a.Select(ref=ref_of(bid), option=_one_or_more(options)),
    "click": lambda bid, button="left", modifiers=(): a.Click(
        ref=ref_of(bid), button=button, modifiers=modifiers
    ),
    "dblclick": lambda bid, button="left", modifiers=(): a.Click(
        ref=ref_of(bid), button=button, modifiers=modifiers, count=2
    ),
    "hover": lambda bid: a.Hover(ref=ref_of(bid)),
    "press": lambda bid, key_comb: a.Press(ref=ref_of(bid), key=key_comb),
    "focus": lambda bid: a.Focus(ref=ref_of(bid)),
    "drag_and_drop": lambda from_bid, to_bid: a.Drag(
        path=(a.Pointing(ref=ref_of(from_bid)), a.Pointing(ref=ref_of(to_bid)))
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
    "upload_file": lambda bid, file: a.Upload(ref=ref_of(bid), name=_one_or_more(file)),
    "mouse_upload_file": lambda x, y, file: a.Upload(x=x, y=y, name=_one_or_more(file)),
    # BrowserGym has none of the rest.
    "reload": lambda: a.Navigate(type="reload"),
    "scroll_to": lambda bid: a.ScrollTo(ref=ref_of(bid)),
    "screenshot": lambda: a.Screenshot(),
    "zoom": lambda x0, y0, x1, y1: a.Zoom(x0=x0, y0=y0, x1=x1, y1=y1),
    "list_files": lambda: a.ListFiles(),
    "read_file": lambda name, page=1: a.ReadFile(name=name, page=page),
}
_CALL = re.compile(rf"(?<![\w.])(?:{'|'.join(FUNCTIONS)})\(")


def read(text: str) -> list[a.Action]:
    """As in BrowserGym, calls may stand among other words. Raises ValueError."""
    if len(text) > MAX_LENGTH:
        raise ValueError(f"an action may have {MAX_LENGTH:,} characters at most")
    calls = _calls_alone(text.strip()) or list(_calls_among_words(text))
    if not calls:
        # With no example that is itself an action, since a model may repeat this.
        raise ValueError("it holds no call, such as click or fill with its arguments in brackets")
    return [_action(each) for each in calls]


def _calls_alone(source: str) -> list[ast.Call]:
    """Empty unless that is all that it is."""
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of escapes such as \$
        statements = ast.parse(_QUOTED.sub(_on_one_line, source)).body
        values = [each.value for each in statements if isinstance(each, ast.Expr)]
        calls = [value for value in values if isinstance(value, ast.Call)]
        return calls if len(calls) == len(statements) else []
    return []


def _on_one_line(quoted: re.Match[str]) -> str:
    """Python allows no real newline between single quotes, but models write them."""
    if quoted[0].startswith("#") or quoted[1]:
        return quoted[0]
    return quoted[0].replace("\\\n", "").replace("\r", "\\r").replace("\n", "\\n")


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


def _action(node: ast.Call) -> a.Action:
    name = node.func.id if isinstance(node.func, ast.Name) else getattr(node.func, "attr", "")
    if not isinstance(node.func, ast.Name) or name not in FUNCTIONS:
        guess = nearest(name, FUNCTIONS)
        raise ValueError(f"that is no action; did you mean {guess}(…), with nothing before it?")
    try:
        values = [ast.literal_eval(value) for value in node.args]
        named = {str(each.arg): ast.literal_eval(each.value) for each in node.keywords}
    except (ValueError, TypeError, RecursionError):
        raise ValueError(f"{name} takes only numbers and text in quotes") from None
    return call(name, FUNCTIONS[name], values, named)
