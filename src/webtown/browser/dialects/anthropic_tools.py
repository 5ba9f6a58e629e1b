"""Anthropic's computer tool, in all its versions, and its computer and browser toolsets.

They share most of their names, so one table serves them all. The parameters' names are theirs.
"""

import re
from collections.abc import Callable, Mapping
from typing import Any

from webtown.browser import actions as a
from webtown.browser.dialects.calls import Fields, call, number_of, point_of, ref_of, with_keys_held

PIXELS_A_NOTCH = 100  # of the wheel
_DIRECTIONS = {"up": ("dy", -1), "down": ("dy", 1), "left": ("dx", -1), "right": ("dx", 1)}
_AS_A_PERSON = "an agent has only what a person at the browser has"
REFUSED = {
    "javascript_exec": f"no JavaScript is run, since {_AS_A_PERSON}; use read_page or find",
    "read_console": f"the console is not shown, since {_AS_A_PERSON}",
    "read_network": f"requests are not shown, since {_AS_A_PERSON}",
}
# In the computer tool these may act where the mouse is. In the browser toolset they never do.
_AIMED = re.compile(r"\w+_click|left_mouse_\w+|scroll")


def read(name: str, arguments: Fields, toolset: object = None) -> list[a.Action]:
    """Raises ValueError."""
    if name in REFUSED:
        raise ValueError(f"{name} is refused: {REFUSED[name]}")
    given = {key: value for key, value in arguments.items() if value is not None}
    is_browser = toolset == "browser" or "target" in arguments
    if is_browser and _AIMED.fullmatch(name) and not given.keys() & {"target", "coordinate"}:
        raise ValueError(f"{name} needs a target")
    if "from" in given:
        given["from_"] = given.pop("from")
    before: list[a.Action] = []
    if "tab_id" in given and name not in ("switch_tab", "close_tab"):
        before.append(a.OnTab(index=_tab(given.pop("tab_id"))))
    return [*before, call(name, ACTIONS[name], (), given)]


def _tab(tab_id: object) -> int:
    if not (found := re.fullmatch(r"(?:tab_)?([0-9]{1,9})", str(tab_id))):
        raise ValueError(f"tab_id {tab_id!r} is not a tab's number; they are numbered from 0")
    return int(found[1])


def _place(coordinate: object, target: object, name: str = "target") -> Fields:
    """Empty for where the mouse is."""
    if target is None:
        return {} if coordinate is None else point_of(coordinate, "a coordinate")
    if coordinate is not None:
        raise ValueError(f"give either {name} or a coordinate")
    match target:
        case {"type": "coordinate", "x": x, "y": y, **others} if not others:
            return point_of([x, y], name)
        case {"type": "ref", "ref": ref, **others} if not others:
            return {"ref": ref_of(ref)}
    forms = '{"type": "coordinate", "x": 1, "y": 2} or {"type": "ref", "ref": "ref_3"}'
    unknown = {*target} - {"type", "x", "y", "ref"} if isinstance(target, Mapping) else ()
    extra = "".join(f", with no {key!r}" for key in sorted(unknown, key=str))
    raise ValueError(f"{name} is {forms}{extra}")


def _given_place(coordinate: object, target: object) -> Fields:
    if not (place := _place(coordinate, target)):
        raise ValueError("the action needs a coordinate or a target")
    return place


def _element(target: object) -> int:
    if "ref" not in (place := _place(None, target)):
        raise ValueError('this action\'s target is an element: {"type": "ref", "ref": "ref_3"}')
    return int(place["ref"])


def _held(*chords: object) -> tuple[str, ...]:
    """Versions differ in which argument has the keys that are held."""
    if not all(isinstance(chord, str | None) for chord in chords):
        raise ValueError('the keys to hold (text, key or modifiers) are text, such as "ctrl+shift"')
    return tuple(key for chord in chords if chord for key in str(chord).split("+"))


def _click(button: a.Button, count: int) -> Callable[..., a.Action]:
    return lambda coordinate=None, target=None, text=None, key=None, modifiers=None: a.Click(
        **_place(coordinate, target),
        button=button,
        count=count,
        modifiers=_held(text, key, modifiers),
    )


def _drag(
    start_coordinate: object = None,
    coordinate: object = None,
    from_: object = None,
    target: object = None,
    text: object = None,
) -> a.Action:
    if target is not None and from_ is None and start_coordinate is None:
        raise ValueError("left_click_drag needs from, as well as target")
    start, end = _place(start_coordinate, from_, "from"), _given_place(coordinate, target)
    return a.Drag(path=(a.Pointing(**start), a.Pointing(**end)), modifiers=_held(text))


def _scroll(
    scroll_direction: object,
    scroll_amount: object = 3,
    coordinate: object = None,
    target: object = None,
    text: object = None,
) -> a.Action:
    if not isinstance(scroll_direction, str) or scroll_direction not in _DIRECTIONS:
        raise ValueError(f"scroll_direction is one of {', '.join(_DIRECTIONS)}")
    axis, sign = _DIRECTIONS[scroll_direction]
    distance: Fields = {axis: sign * PIXELS_A_NOTCH * number_of(scroll_amount, "scroll_amount")}
    return with_keys_held(a.Scroll(**_place(coordinate, target), **distance), _held(text))


def _zoom(region: Any) -> a.Action:
    if not isinstance(region, list | tuple) or len(region) != 4:
        raise ValueError("region is [x0, y0, x1, y1]")
    return a.Zoom(x0=region[0], y0=region[1], x1=region[2], y1=region[3])


def _navigate(url: Any) -> a.Action:
    if not isinstance(url, str):
        raise ValueError("url is text")
    match url.strip().lower():
        case "back" | "forward" | "reload" as way:
            return a.Navigate.model_validate({"type": way})
    return a.Goto(url=url)


def _form_input(target: object, value: Any) -> a.Action:
    if isinstance(value, float) and value.is_integer():  # the SDK makes 2.0 of 2
        value = int(value)
    return a.SetValue(ref=_element(target), value=value)


def _read_page(ref: object = None, depth: Any = None, filter: object = "all") -> a.Action:  # noqa: A002
    if filter not in ("all", "interactive"):
        raise ValueError("filter is all or interactive")
    under = None if ref is None else ref_of(ref)
    return a.ReadPage(ref=under, depth=depth, controls_only=filter == "interactive")


def _file_upload(target: object, paths: Any = (), document_ids: Any = ()) -> a.Action:
    if not all(isinstance(each, list | tuple) for each in (paths, document_ids)):
        raise ValueError("paths and document_ids are lists")
    if not (names := (*paths, *document_ids)):
        raise ValueError("file_upload needs paths, which are names of the user's files")
    return a.Upload(**_place(None, target), name=names)


def _hover(coordinate: object = None, target: object = None) -> a.Action:
    return a.Hover(**_given_place(coordinate, target))


ACTIONS: dict[str, Callable[..., a.Action]] = {
    "left_click": _click("left", 1),
    "right_click": _click("right", 1),
    "middle_click": _click("middle", 1),
    "double_click": _click("left", 2),
    "triple_click": _click("left", 3),
    "mouse_move": _hover,
    "hover": _hover,
    "left_mouse_down": lambda coordinate=None, target=None: a.MouseButton(
        type="mouse_down", **_place(coordinate, target)
    ),
    "left_mouse_up": lambda coordinate=None, target=None: a.MouseButton(
        type="mouse_up", **_place(coordinate, target)
    ),
    "left_click_drag": _drag,
    "scroll": _scroll,
    "scroll_to": lambda target: a.ScrollTo(ref=_element(target)),
    "key": lambda text, repeat=1: a.Press(key=text, count=repeat),
    "hold_key": lambda text, duration=1: a.HoldKey(key=text, seconds=duration),
    "type": lambda text: a.Type(text=text),
    "form_input": _form_input,
    "file_upload": _file_upload,
    "wait": lambda duration=None: a.Wait(seconds=duration),
    "navigate": _navigate,
    "new_tab": lambda: a.ChangeTabs(type="new_tab"),
    "close_tab": lambda tab_id: a.ChangeTabs(type="close_tab", index=_tab(tab_id)),
    "switch_tab": lambda tab_id: a.SwitchTab(index=_tab(tab_id)),
    "list_tabs": lambda: a.ListTabs(),
    "screenshot": lambda: a.Screenshot(),
    "zoom": _zoom,
    "cursor_position": lambda: a.FindMouse(),
    "read_page": _read_page,
    "get_page_text": lambda: a.PageText(),
    "find": lambda query: a.Find(query=query),
}
