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
    for name, spellings in {
        "Space": [" "],
        "Enter": ["\n", "return", "kpenter", "numpadenter"],
        "Tab": ["\t"],
        "Escape": ["esc"],
        "Delete": ["del"],
        "Control": ["ctrl", "controlormeta", "controlleft", "controll"],
        "Shift": ["shiftleft", "shiftl"],
        "Alt": ["option", "altleft", "altl"],
        "Meta": ["cmd", "command", "super", "win", "metaleft"],
        "PageUp": ["prior", "pgup"],
        "PageDown": ["next", "pgdn"],
        **{f"Arrow{way}": [way.lower()] for way in ("Left", "Up", "Right", "Down")},
    }.items()
    for spelling in spellings
}
# As Playwright and xdotool name them.
_CHARACTERS = {
    **{f"key{letter}": letter for letter in string.ascii_lowercase},
    **{f"digit{digit}": digit for digit in string.digits},
    "minus": "-",
    "plus": "+",
    "equal": "=",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "backslash": "\\",
    "backquote": "`",
    "semicolon": ";",
    "quote": "'",
}


class Keyboard:
    """Gives the parameters of `Input.dispatchKeyEvent`, and knows which modifiers are down."""

    def __init__(self) -> None:
        self.modifiers = 0

    def press(self, chord: str) -> list[dict[str, Any]]:
        return self.down(chord) + self.up(chord)

    def down(self, chord: str) -> list[dict[str, Any]]:
        events, shift = [], _MODIFIER_BITS["Shift"]
        for key in _keys(chord):
            self.modifiers |= _MODIFIER_BITS.get(key.key, 0)
            text = key.text.upper() if self.modifiers else key.text
            text = "" if self.modifiers & ~shift else text
            events.append(self._event("keyDown" if text else "rawKeyDown", key) | {"text": text})
        return events

    def up(self, chord: str) -> list[dict[str, Any]]:
        events = []
        for key in reversed(_keys(chord)):
            self.modifiers &= ~_MODIFIER_BITS.get(key.key, 0)
            events.append(self._event("keyUp", key))
        return events

    def _event(self, kind: str, key: _Key) -> dict[str, Any]:
        named = {"key": key.key, "code": key.code, "windowsVirtualKeyCode": key.key_code}
        return {"type": kind, "modifiers": self.modifiers, **named}


def _keys(chord: str) -> list[_Key]:
    names = [*chord[:-1].split("+")[:-1], "+"] if chord.endswith("+") else chord.split("+")
    return [_key(name) for name in names]


def _key(name: str) -> _Key:
    spelling = name.lower().replace("_", "")
    if named := _BY_SPELLING.get(spelling):
        return named
    name = _CHARACTERS.get(spelling, name)
    if len(name) != 1:
        raise ActionError(f"there is no key {name!r}; did you mean {nearest(name, _NAMED)!r}?")
    if name in string.ascii_letters:
        return _Key(name, f"Key{name.upper()}", ord(name.upper()), name)
    if name in string.digits:
        return _Key(name, f"Digit{name}", ord(name), name)
    return _Key(name, "", 0, name)
