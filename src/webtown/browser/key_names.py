"""The keys of a US keyboard, by the names that Playwright, xdotool and OpenAI's models use."""

import re
import string
from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Key:
    """The first three are a `KeyboardEvent`'s `key`, `code` and `keyCode`."""

    key: str
    code: str
    key_code: int
    text: str = ""  # what it types
    location: int = 0  # 1 for the left one of a pair, and 2 for the right


# By code: the key code, the character, and the character with Shift.
_PRINTING = {
    **{f"Key{each}": (ord(each), each.lower(), each) for each in string.ascii_uppercase},
    **{f"Digit{n}": (48 + n, str(n), sign) for n, sign in enumerate(")!@#$%^&*(")},
    "Semicolon": (186, ";", ":"),
    "Equal": (187, "=", "+"),
    "Comma": (188, ",", "<"),
    "Minus": (189, "-", "_"),
    "Period": (190, ".", ">"),
    "Slash": (191, "/", "?"),
    "Backquote": (192, "`", "~"),
    "BracketLeft": (219, "[", "{"),
    "Backslash": (220, "\\", "|"),
    "BracketRight": (221, "]", "}"),
    "Quote": (222, "'", '"'),
}
_NUMPAD = {
    **{str(digit): (96 + digit, str(digit)) for digit in range(10)},
    "Multiply": (106, "*"),
    "Add": (107, "+"),
    "Subtract": (109, "-"),
    "Decimal": (110, "."),
    "Divide": (111, "/"),
    "Equal": (187, "="),
}
_MOVING = {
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
}
_OTHERS = {
    "Backspace": 8,
    "Tab": 9,
    "Pause": 19,
    "CapsLock": 20,
    "Escape": 27,
    "PrintScreen": 44,
    "ContextMenu": 93,
    "NumLock": 144,
    "ScrollLock": 145,
    **{f"F{number}": 111 + number for number in range(1, 25)},
}
_MODIFIERS = {"Shift": 16, "Control": 17, "Alt": 18, "Meta": 91}

SHIFTED = {
    Key(plain, code, number, plain): Key(shifted, code, number, shifted)
    for code, (number, plain, shifted) in _PRINTING.items()
}
# By Playwright's names.
KEYS = {
    **{key.code: key for key in SHIFTED},
    **{name: Key(name, name, number) for name, number in (_MOVING | _OTHERS).items()},
    **{f"Numpad{n}": Key(sign, f"Numpad{n}", code, sign) for n, (code, sign) in _NUMPAD.items()},
    **{
        name + side: Key(name, name + (side or "Left"), number, location=location)
        for name, number in _MODIFIERS.items()
        for side, location in (("", 1), ("Left", 1), ("Right", 2))
    },
    "Enter": Key("Enter", "Enter", 13, "\r"),
    "NumpadEnter": Key("Enter", "NumpadEnter", 13, "\r"),
    "Space": Key(" ", "Space", 32, " "),
}
_BY_CHARACTER = {
    **{key.key: key for pair in SHIFTED.items() for key in pair},
    " ": KEYS["Space"],
    "\t": KEYS["Tab"],
    "\n": KEYS["Enter"],
    "\r": KEYS["Enter"],
}
_OTHER_NAMES = {
    "Enter": "return",
    "Space": "spacebar",
    "Escape": "esc",
    "Delete": "del",
    "Insert": "ins",
    "PageUp": "prior pgup",
    "PageDown": "next pgdn pgdown",
    "PrintScreen": "print prtsc",
    "ContextMenu": "menu apps",
    "Control": "ctrl ctl controlormeta controll ctrll ctrlleft",
    "ControlRight": "controlr ctrlr ctrlright",
    "Shift": "shiftl",
    "ShiftRight": "shiftr",
    "Alt": "option opt altl",
    "AltRight": "altr altgr altgraph",
    "Meta": "cmd command super win windows metal superl",
    "MetaRight": "metar superr",
    **{f"Arrow{way}": f"{way} {way}arrow" for way in ("left", "up", "right", "down")},
    **{f"Numpad{name}": f"kp{name}" for name in [*_NUMPAD, "Enter"]},
}
# X11's names for the characters whose keys have no such code.
_KEYSYMS = {
    "exclam": "!",
    "at": "@",
    "numbersign": "#",
    "dollar": "$",
    "percent": "%",
    "asciicircum": "^",
    "ampersand": "&",
    "asterisk": "*",
    "parenleft": "(",
    "parenright": ")",
    "colon": ":",
    "plus": "+",
    "less": "<",
    "underscore": "_",
    "greater": ">",
    "question": "?",
    "grave": "`",
    "asciitilde": "~",
    "braceleft": "{",
    "bar": "|",
    "braceright": "}",
    "apostrophe": "'",
    "quotedbl": '"',
}
_BY_NAME = {name.lower(): key for name, key in KEYS.items()}
_BY_NAME |= {name: _BY_CHARACTER[sign] for name, sign in _KEYSYMS.items()}
_BY_NAME |= {
    other: _BY_NAME[name.lower()]
    for name, others in _OTHER_NAMES.items()
    for other in others.lower().split()
}
# The number pad with Num Lock off.
_BY_NAME |= {
    f"kp{name}": replace(_BY_NAME[name], code=f"Numpad{place}")
    for place, names in {
        "0": "insert",
        "1": "end",
        "2": "down",
        "3": "next pagedown",
        "4": "left",
        "6": "right",
        "7": "home",
        "8": "up",
        "9": "prior pageup",
        "Decimal": "delete",
    }.items()
    for name in names.split()
}


def key_named(name: str) -> Key | None:
    """A character is its own name. In longer names, letter case and underscores do not matter."""
    if len(name) == 1:
        return _BY_CHARACTER.get(name) or Key(name, "", 0, name)
    return _BY_NAME.get(re.sub(r"[_ ]", "", name).lower())
