"""Read values from a page, and compare them as a person would."""

import json
import re
from collections.abc import Mapping, Sequence
from itertools import accumulate
from os.path import commonprefix
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from webtown.browser.cdp import Message
from webtown.browser.errors import ActionError
from webtown.browser.targets import fold
from webtown.browser.tree import CONTROLS, Node
from webtown.rebuild.cases.definitions import Read, ReadUrl

Value = Any  # JSON
_SHORTEST_COOKIE = 12
_LONG_START, _WORDS_BEFORE = 80, 4
# A text with clipped words is read twice: all of it, then this, then what is in sight. A copy may
# keep those words, as the tree shows them, or leave them out, as the screen does.
_IN_SIGHT = "\n(in sight)\n"


def read_element(step: Read, page: Node) -> Value:
    return ignoring(_aspect(step, page), step.ignore)


def _aspect(step: Read, page: Node) -> Value:
    if step.aspect in ("visible", "count", "list", "set"):
        if step.target.within:
            step.target.within.one_in(page)
        texts = _texts_of(step.target.all_in(page))
        return {
            "visible": bool(texts),
            "count": len(texts),
            "list": texts,
            "set": sorted(set(texts), key=fold),
        }[step.aspect]
    node = step.target.one_in(page)
    if step.aspect == "number":
        if number := re.search(r"-?\d[\d,]*(\.\d+)?", node.text.replace("$", "")):
            return float(number[0][:30].replace(",", ""))
        raise ActionError(f"no number in the {step.target}")
    return {
        "text": _texts_of([node])[0],
        "name": node.name,
        "role": node.role,
        "value": node.states.get("value", ""),
        "checked": is_checked(node),
        "enabled": "disabled" not in node.states,
    }[step.aspect]


def _texts_of(nodes: list[Node]) -> list[str]:
    """If nothing of them is in sight, the case is about what they say to a screen reader."""
    whole, seen = ([_text(node, in_sight=each) for node in nodes] for each in (False, True))
    if not any(seen):
        return whole
    return [a if a == b else f"{a}{_IN_SIGHT}{b}" for a, b in zip(whole, seen, strict=True)]


def _text(node: Node, *, in_sight: bool) -> str:
    """A control keeps its whole name. A closed list inside the node shows only its choice."""
    in_sight &= node.role not in CONTROLS
    if not node.children:
        return node.states.get("seen", node.name) if in_sight else node.name
    texts = (
        child.states.get("value", "") if _is_closed_list(child) else _text(child, in_sight=in_sight)
        for child in node.children
    )
    return " ".join(filter(None, texts))


def _is_closed_list(node: Node) -> bool:
    has_options = any(child.role == "option" for child in node.children)
    return node.role == "combobox" and has_options and "expanded" not in node.states


def _whole(value: Value) -> Value:
    if isinstance(value, list):
        return [*map(_whole, value)]
    return value.partition(_IN_SIGHT)[0] if isinstance(value, str) else value


def _in_sight(value: Value) -> Value:
    if isinstance(value, list):
        return [_in_sight(item) for item in value if not str(item).endswith(_IN_SIGHT)]
    return value.rpartition(_IN_SIGHT)[2] if isinstance(value, str) else value


def is_checked(node: Node) -> bool:
    return any(state in node.states for state in ("checked", "pressed", "selected"))


def read_url(step: ReadUrl, url: str) -> str:
    parts = urlsplit(url)
    kept = sorted(f"{k}={v}" for k, v in parse_qsl(parts.query) if k in step.parameters)
    address = f"{unquote(parts.path).rstrip('/') or '/'}{'?' if kept else ''}{'&'.join(kept)}"
    return str(ignoring(address, step.ignore))


def sign_in_cookies(cookies: list[Message]) -> set[str]:
    """The values of those that the contract would accept as a sign-in cookie."""
    return {
        cookie["value"]
        for cookie in cookies
        if cookie["httpOnly"]
        and not cookie["domain"].startswith(".")
        and cookie["path"] == "/"
        and cookie.get("sameSite") in ("Lax", "Strict")
        and len(cookie["value"]) >= _SHORTEST_COOKIE
    }


def without_captured(value: Value, captured: Mapping[str, str]) -> Value:
    """With `{name}` for each captured value, which a copy may choose but must then stick to."""
    if isinstance(value, list):
        return [without_captured(item, captured) for item in value]
    if isinstance(value, dict):
        return {key: without_captured(item, captured) for key, item in value.items()}
    if isinstance(value, str):
        for name, text in captured.items():
            value = value.replace(text, f"{{{name}}}")
    return value


def ignoring(value: Value, patterns: Sequence[str]) -> Value:
    """With an ellipsis for whatever a pattern matches."""
    if isinstance(value, list):
        return [ignoring(item, patterns) for item in value]
    if isinstance(value, str):
        texts = value.split(_IN_SIGHT)
        for pattern in patterns:
            texts = [text and re.sub(pattern, "…", text, flags=re.IGNORECASE) for text in texts]
        return _IN_SIGHT.join(texts)
    return value


def agree(expected: Value, found: Value) -> bool:
    """A page's text agrees whatever its spacing and case; what is in an object must be equal."""
    return any(_same(view(expected), view(found)) for view in (_whole, _in_sight))


def _same(expected: Value, found: Value) -> bool:
    if isinstance(expected, str) and isinstance(found, str):
        return fold(expected) == fold(found)
    if isinstance(expected, list) and isinstance(found, list):
        return len(expected) == len(found) and all(map(_same, expected, found))
    return bool(expected == found)


def from_first_difference(expected: Value, found: Value) -> tuple[str, str]:
    """Both as JSON. A long start that they share is left out, so that what differs shows."""
    ours, theirs = (json.dumps(_in_sight(each), ensure_ascii=False) for each in (expected, found))
    shared = len(commonprefix([fold(ours), fold(theirs)]))  # noqa: RUF071 - these are no paths
    if shared < _LONG_START or fold(ours) == fold(theirs):
        return ours, theirs

    def rest(text: str) -> str:
        words = text.split()
        ends = accumulate(len(fold(word)) for word in words)
        first = next((i for i, end in enumerate(ends) if end > shared), len(words))
        return f"… {' '.join(words[max(0, first - _WORDS_BEFORE) :])}"

    return rest(ours), rest(theirs)


def in_no_order(values: list[Value]) -> list[Value]:
    return sorted(values, key=lambda value: fold(json.dumps(_whole(value), sort_keys=True)))
