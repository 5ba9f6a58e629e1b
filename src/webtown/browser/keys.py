"""Key names such as `Enter` or `Control+a`, as the events of a US keyboard."""

import re
from dataclasses import replace
from typing import Any

from webtown.base.errors import nearest
from webtown.browser.errors import ActionError
from webtown.browser.key_names import KEYS, SHIFTED, Key, key_named

_ALT, _CONTROL, _META, _SHIFT = 1, 2, 4, 8
_MODIFIER_BITS = {"Alt": _ALT, "Control": _CONTROL, "Meta": _META, "Shift": _SHIFT}
_NEED_SHIFT = frozenset(SHIFTED.values())
# What Command does with these on a Mac, other keys do here. With the rest it is Control.
_COMMAND_CHORDS = {
    "ArrowLeft": "Home",
    "ArrowRight": "End",
    "ArrowUp": "Control+Home",
    "ArrowDown": "Control+End",
    "[": "Alt+ArrowLeft",
    "]": "Alt+ArrowRight",
}


class Keyboard:
    """Gives the parameters of `Input.dispatchKeyEvent`, and knows which modifiers are down.

    The browser is one for Linux, where Meta does nothing. An agent that presses it means a Mac's
    Command key, so it is sent as Control.
    """

    def __init__(self) -> None:
        self.modifiers = 0
        self.presses = 0

    def press(self, chord: str) -> list[dict[str, Any]]:
        return self.down(chord) + self.up(chord)

    def down(self, chord: str) -> list[dict[str, Any]]:
        self.presses += 1
        events = []
        for key in _keys(chord):
            self.modifiers |= _MODIFIER_BITS.get(key.key, 0)
            key = self._as_modified(key)
            text = "" if self.modifiers & ~_SHIFT else key.text
            events.append(self._event("keyDown" if text else "rawKeyDown", key) | {"text": text})
        return events

    def up(self, chord: str) -> list[dict[str, Any]]:
        events = []
        for key in reversed(_keys(chord)):
            self.modifiers &= ~_MODIFIER_BITS.get(key.key, 0)
            events.append(self._event("keyUp", self._as_modified(key)))
        return events

    def _as_modified(self, key: Key) -> Key:
        if self.modifiers & _SHIFT:
            return SHIFTED.get(key, key)
        if self.modifiers and key.code.startswith("Key"):  # ctrl+A means ctrl+a, with no Shift
            return replace(key, key=key.key.lower())
        return key

    def _event(self, kind: str, key: Key) -> dict[str, Any]:
        # A character such as ! is typed with Shift, and the page can tell.
        needs_shift = key in _NEED_SHIFT
        return {
            "type": kind,
            "modifiers": self.modifiers | (_SHIFT if needs_shift else 0),
            "key": key.key,
            "code": key.code,
            "windowsVirtualKeyCode": key.key_code,
            **({"isKeypad": True} if key.code.startswith("Numpad") else {"location": key.location}),
        }


def chords_of(text: str) -> list[str]:
    """`Tab Tab ctrl+a` is three, as in xdotool. Raises ActionError if any key is unknown."""
    chords = [text] if len(text) == 1 else re.sub(r"(?<=\w) *\+ *", "+", text).split()
    if text.endswith("+ ") or not chords:  # the space bar's own character
        chords = [text]
    elif not all(key_named(name) for chord in chords for name in _names(chord)):
        chords = [text] if all(map(key_named, _names(text))) else chords  # such as `Page Down`
    for chord in chords:
        _keys(chord)
    return chords


def _names(chord: str) -> list[str]:
    """A plus sign where a name should begin is the key of that name."""
    names = re.findall(r"(\+|[^+]+)(?:\+|$)", chord)
    is_whole = "+".join(names) == chord
    return [name.strip() or name for name in names] if names and is_whole else [chord]


def _keys(chord: str) -> list[Key]:
    keys = [_key(name) for name in _names(chord)]
    others = [key for key in keys if key.key != "Meta"]
    if len(others) == len(keys):
        return keys
    if others and others[-1].key in _COMMAND_CHORDS:
        return [*others[:-1], *_keys(_COMMAND_CHORDS[others[-1].key])]
    return [KEYS["Control"] if key.key == "Meta" else key for key in keys]


def _key(name: str) -> Key:
    if key := key_named(name):
        return key
    hint = f"did you mean {nearest(name, KEYS)!r}? Text is typed with the action `type`"
    raise ActionError(f"there is no key {name[:100]!r}; {hint}")
