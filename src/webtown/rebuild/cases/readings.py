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
from webtown.browser.tree import Node
from webtown.rebuild.cases.definitions import Read, ReadUrl

Value = Any  # JSON
_SHORTEST_COOKIE = 12
_LONG_START, _WORDS_BEFORE = 80, 4


def read_element(step: Read, page: Node) -> Value:
    return ignoring(_aspect(step, page), step.ignore)


def _aspect(step: Read, page: Node) -> Value:
    if step.aspect in ("visible", "count", "list", "set"):
        if step.target.within:
            step.target.within.one_in(page)
        texts = [node.text for node in step.target.all_in(page)]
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
        "text": node.text,
        "name": node.name,
        "role": node.role,
        "value": node.states.get("value", ""),
        "checked": any(state in node.states for state in ("checked", "pressed", "selected")),
        "enabled": "disabled" not in node.states,
    }[step.aspect]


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
        for pattern in patterns:
            value = re.sub(pattern, "…", value, flags=re.IGNORECASE)
    return value


def agree(expected: Value, found: Value) -> bool:
    """A page's text agrees whatever its spacing and case; what is in an object must be equal."""
    if isinstance(expected, str) and isinstance(found, str):
        return fold(expected) == fold(found)
    if isinstance(expected, list) and isinstance(found, list):
        return len(expected) == len(found) and all(map(agree, expected, found))
    return bool(expected == found)


def from_first_difference(expected: Value, found: Value) -> tuple[str, str]:
    """Both as JSON. A long start that they share is left out, so that what differs shows."""
    ours, theirs = (json.dumps(value, ensure_ascii=False) for value in (expected, found))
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
    return sorted(values, key=lambda value: fold(json.dumps(value, sort_keys=True)))
