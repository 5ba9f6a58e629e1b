"""The actions of Anthropic's and OpenAI's computer-use tools, in the fields of ours."""

from collections.abc import Mapping
from typing import Any

Fields = Mapping[str, Any]
PIXELS_A_NOTCH = 100  # of the wheel

_CLICKS: dict[str, Fields] = {
    "left_click": {},
    "right_click": {"button": "right"},
    "middle_click": {"button": "middle"},
    "double_click": {"count": 2},
    "triple_click": {"count": 3},
}
_DIRECTIONS = {"up": ("dy", -1), "down": ("dy", 1), "left": ("dx", -1), "right": ("dx", 1)}


def translated(said: Fields) -> Fields:
    """Fields that are already ours come back as they are. Raises ValueError."""
    try:
        if said.get("type") == "tool_use":  # with a tool for each action, or one for them all
            return _from_anthropic({"action": said["name"], **said["input"]})
        return _from_anthropic(said) if "action" in said else _from_openai(said)
    except KeyError as missing:
        raise ValueError(f"the action lacks {missing}") from None
    except (TypeError, AttributeError, OverflowError):
        raise ValueError("a value of the action has the wrong type") from None


def _from_anthropic(said: Fields) -> Fields:
    action, place = said["action"], _place(said.get("coordinate"))
    held = {"modifiers": said["text"].split("+")} if said.get("text") else {}
    match action:
        case _ if action in _CLICKS:
            return {"type": "click", **_CLICKS[action], **place, **held}
        case "mouse_move":
            return {"type": "hover", **_place(said["coordinate"])}
        case "left_mouse_down" | "left_mouse_up":
            return {"type": action.removeprefix("left_"), **place}
        case "left_click_drag":
            path = [_place(said.get("start_coordinate")), _place(said["coordinate"])]
            return {"type": "drag", "path": path, **held}
        case "key" | "hold_key":
            return {"type": "press", "key": said["text"], "count": said.get("repeat") or 1}
        case "type":
            return {"type": "type", "text": said["text"]}
        case "scroll":
            if said["scroll_direction"] not in _DIRECTIONS:
                raise ValueError(f"scroll_direction is one of {', '.join(_DIRECTIONS)}")
            axis, sign = _DIRECTIONS[said["scroll_direction"]]
            pixels = sign * PIXELS_A_NOTCH * float(said["scroll_amount"])
            return {"type": "scroll", axis: pixels, **place}
        case "screenshot" | "wait":
            return {"type": "wait"}
        case "cursor_position":
            return {"type": "find_mouse"}
        case "zoom":
            raise ValueError("zoom is not offered; every observation has the whole screenshot")
    raise ValueError(f"the computer tool has no action {action!r}")


def _from_openai(said: Fields) -> Fields:
    fields = {key: value for key, value in said.items() if key != "keys"}
    held = {"modifiers": said["keys"]} if said.get("keys") else {}
    match said["type"]:
        case "click" if said.get("button") in ("back", "forward"):
            return {"type": said["button"]}
        case "click" if said.get("button") == "wheel":
            return fields | held | {"button": "middle"}
        case "click" | "drag":
            return fields | held
        case "double_click":
            return fields | held | {"type": "click", "count": 2}
        case "move":
            return fields | {"type": "hover"}
        case "keypress":
            # It spells a letter's key in upper case, with or without Shift.
            keys = [key.lower() if len(key) == 1 else key for key in said["keys"]]
            return {"type": "press", "key": "+".join(keys)}
        case "scroll":
            names = {"scroll_x": "dx", "scroll_y": "dy"}
            return {names.get(key, key): value for key, value in fields.items()}
        case "screenshot" | "wait":
            return {"type": "wait"}
    return said


def _place(coordinate: Any) -> Fields:
    if coordinate is None:
        return {}
    if not isinstance(coordinate, list | tuple) or len(coordinate) != 2:
        raise ValueError("a coordinate is [x, y]")
    return {"x": coordinate[0], "y": coordinate[1]}
