"""Key names such as `Enter` or `Control+a`, as the events of a US keyboard."""

import string
from dataclasses import dataclass
from typing import Any

from webtown.browser.errors import ActionError
from webtown.kit.errors import nearest


@dataclass(frozen=True)
class _Key:
    key: str
    code: str
    key_code: int
    text: str = ""


_MODIFIER_BITS = {"Alt": 1, "Control": 2, "Meta": 4, "Shift": 8}
_KEY_CODES = {
    "Backspace": 8,
    "Tab": 9,
    "Escape": 27,
    "PageUp": 33,
    "PageDown": 34,
    "End": 35,
    "Home": 36,
    "ArrowLeft": 37,
    "ArrowUp": 38,
    "ArrowRight": 39,
    "ArrowDown": 40,
    "Insert": 45,
    "Delete": 46,
} | {f"F{number}": 111 + number for number in range(1, 13)}
_NAMED = {
    **{name: _Key(name, name, code) for name, code in _KEY_CODES.items()},
    "Enter": _Key("Enter", "Enter", 13, "\r"),
    "Space": _Key(" ", "Space", 32, " "),
    "Shift": _Key("Shift", "ShiftLeft", 16),
    "Control": _Key("Control", "ControlLeft", 17),
    "Alt": _Key("Alt", "AltLeft", 18),
    "Meta": _Key("Meta", "MetaLeft", 91),
}
_BY_SPELLING = {name.lower(): key for name, key in _NAMED.items()} | {
    spelling: _NAMED[name]
    for spelling, name in {
        " ": "Space",
        "\n": "Enter",
        "\t": "Tab",
        "return": "Enter",
        "esc": "Escape",
        "ctrl": "Control",
        "controlormeta": "Control",
    }.items()
}


def key_events(chord: str) -> list[dict[str, Any]]:
    """The parameters of `Input.dispatchKeyEvent`: every key down, then every key up."""
    names = [*chord[:-1].split("+")[:-1], "+"] if chord.endswith("+") else chord.split("+")
    keys = [_key(name) for name in names]
    downs, ups, modifiers = [], [], 0
    for key in keys:
        event = {"key": key.key, "code": key.code, "windowsVirtualKeyCode": key.key_code}
        ups.append(event | {"type": "keyUp", "modifiers": modifiers})
        modifiers |= _MODIFIER_BITS.get(key.key, 0)
        shift = _MODIFIER_BITS["Shift"]
        text = "" if modifiers & ~shift else key.text.upper() if modifiers else key.text
        kind = "keyDown" if text else "rawKeyDown"
        downs.append(event | {"type": kind, "modifiers": modifiers, "text": text})
    return downs + ups[::-1]


def _key(name: str) -> _Key:
    if named := _BY_SPELLING.get(name.lower()):
        return named
    if len(name) != 1:
        raise ActionError(f"there is no key {name!r}; did you mean {nearest(name, _NAMED)!r}?")
    if name in string.ascii_letters:
        return _Key(name, f"Key{name.upper()}", ord(name.upper()), name)
    if name in string.digits:
        return _Key(name, f"Digit{name}", ord(name), name)
    return _Key(name, "", 0, name)
