"""Say what a value should be, in plain JSON.

An object matches when its keys do, whatever else the value holds; a list matches item by
item; text matches whatever its case, accents and spacing. `{"$operator": …}` says more.
"""

import json
import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from webtown.base.errors import nearest
from webtown.kit.domains.accounts import is_hash_of
from webtown.use.assignment import best_assignment

Pattern = Any


def one_of(options: Iterable[Pattern]) -> Pattern:
    return {"$one_of": list(options)}


def any_order(items: Iterable[Pattern]) -> Pattern:
    return {"$any_order": list(items)}


def contains(item: Pattern) -> Pattern:
    return {"$contains": item}


def at_most(limit: float) -> Pattern:
    return {"$at_most": limit}


def at_least(limit: float) -> Pattern:
    return {"$at_least": limit}


def starts_with(text: str) -> Pattern:
    return {"$starts_with": text}


def quoted(text: str) -> Pattern:
    """Words that a task quotes. A copy may gain or lose the quotes and the punctuation."""
    return {"$words": text}


def exactly(value: Any) -> Pattern:
    return {"$exactly": value}


def hash_of(password: str) -> Pattern:
    return {"$hash_of": password}


def plain(text: str) -> str:
    letters = (c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))
    return " ".join("".join(letters).casefold().split())


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['’]", "", plain(text)))


def _in_any_order(patterns: list[Pattern], values: Any) -> bool:
    if not isinstance(values, list) or len(values) != len(patterns):
        return False
    fits = [{n: 1 for n, each in enumerate(patterns) if matches(each, value)} for value in values]
    return len(best_assignment(fits)) == len(patterns)


def _contains(item: Pattern, value: Any) -> bool:
    """An item of a list, or a part of a text. A number is no part of a longer number."""
    if isinstance(value, list):
        return any(matches(item, each) for each in value)
    if not isinstance(value, str):
        return False
    if isinstance(item, dict) and item.keys() == {"$one_of"}:
        return any(_contains(option, value) for option in item["$one_of"])
    if not isinstance(item, str):
        return False
    part = plain(item)
    start = r"(?<!\d)(?<!\d[.,])" if part[:1].isdigit() else ""
    end = r"(?!\d|,\d|\.0*[1-9])" if part[-1:].isdigit() else ""
    return bool(re.search(start + re.escape(part) + end, plain(value)))


_NUMBER = (int, float)
# Each operator's type of argument, and its test of an argument and a value.
_OPERATORS: dict[str, tuple[type | tuple[type, ...], Callable[[Any, Any], bool]]] = {
    "$one_of": (list, lambda options, value: any(matches(each, value) for each in options)),
    "$any_order": (list, _in_any_order),
    "$contains": (object, _contains),
    "$at_most": (_NUMBER, lambda limit, value: isinstance(value, _NUMBER) and value <= limit),
    "$at_least": (_NUMBER, lambda limit, value: isinstance(value, _NUMBER) and value >= limit),
    "$starts_with": (
        str,
        lambda start, v: isinstance(v, str) and plain(v).startswith(plain(start)),
    ),
    "$words": (str, lambda text, value: isinstance(value, str) and _words(text) == _words(value)),
    "$exactly": (object, lambda wanted, value: bool(wanted == value)),
    "$hash_of": (str, lambda secret, value: isinstance(value, str) and is_hash_of(value, secret)),
}


def matches(pattern: Pattern, value: Any) -> bool:
    if isinstance(pattern, dict):
        return all(
            _OPERATORS[key][1](inner, value)
            if key in _OPERATORS
            else isinstance(value, dict) and key in value and matches(inner, value[key])
            for key, inner in pattern.items()
        )
    if isinstance(pattern, list):
        same_length = isinstance(value, list) and len(value) == len(pattern)
        return same_length and all(map(matches, pattern, value))
    if isinstance(pattern, str) and isinstance(value, str):
        return plain(pattern) == plain(value)
    return bool(pattern == value)


def checked(pattern: Pattern) -> Pattern:
    """The pattern itself, or a ValueError for an operator that is unknown or misused."""
    if isinstance(pattern, list):
        for inner in pattern:
            checked(inner)
    elif isinstance(pattern, dict):
        for key, inner in pattern.items():
            if key.startswith("$") and key not in _OPERATORS:
                guess = nearest(key, _OPERATORS)
                raise ValueError(f"unknown operator {key!r}; did you mean {guess!r}?")
            if key in _OPERATORS and not isinstance(inner, _OPERATORS[key][0]):
                raise ValueError(f"{key} cannot take {inner!r}")
            checked(inner)
    return pattern


def in_words(pattern: Pattern) -> str:
    """Also for a value, which is a pattern with no operators."""
    if isinstance(pattern, dict):
        parts = (f"{key.strip('$').replace('_', ' ')} {_nested(v)}" for key, v in pattern.items())
        return ", ".join(parts) or "none"
    if isinstance(pattern, list):
        return f"[{', '.join(map(_nested, pattern))}]"
    return pattern if isinstance(pattern, str) and pattern else json.dumps(pattern)


def _nested(pattern: Pattern) -> str:
    has_several = isinstance(pattern, dict) and len(pattern) > 1
    return f"({in_words(pattern)})" if has_several else in_words(pattern)
