"""The actions of OpenAI's computer tool, in the fields of ours, which are much the same."""

from webtown.browser.actions import Scroll
from webtown.browser.dialects.calls import Fields, point_of, with_keys_held


def translated(said: Fields) -> Fields:
    """Fields that are already ours, and unknown ones, come back as they are. Raises ValueError."""
    fields = {key: value for key, value in said.items() if key != "keys"}
    if not isinstance(keys := said.get("keys") or [], list | tuple) or not all(
        isinstance(key, str) for key in keys
    ):
        raise ValueError('keys is a list of names, such as ["CTRL", "A"]')
    held = {"modifiers": keys} if keys else {}
    match said.get("type"):
        case "click" if said.get("button") in ("back", "forward"):
            # Such a button does the same wherever the mouse is.
            others = {key: fields[key] for key in fields.keys() - {"x", "y", "button"}}
            return others | ({"keys": keys} if keys else {}) | {"type": said["button"]}
        case "click" if said.get("button") == "wheel":
            return fields | held | {"button": "middle"}
        case "click":
            return fields | held
        case "double_click":
            return fields | held | {"type": "click", "count": 2}
        case "move":
            return fields | held | {"type": "hover"}
        case "drag" if isinstance(path := said.get("path"), list):
            path = [point_of(p, "a point of path") if isinstance(p, list) else p for p in path]
            return fields | held | {"path": path}
        case "keypress":
            if not keys:
                raise ValueError("keypress needs keys")
            # It spells a letter's key in upper case, with or without Shift.
            chord = "+".join(key.lower() if len(key) == 1 else key for key in keys)
            return fields | {"type": "press", "key": chord}
        case "scroll":
            names = {"scroll_x": "dx", "scroll_y": "dy"}
            scroll = Scroll(**{str(names.get(key, key)): value for key, value in fields.items()})
            return with_keys_held(scroll, keys).model_dump()
    return said
