"""What an event's key or a table's column can hold, and patterns that could never match it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from webtown.base.errors import unknown
from webtown.use.patterns import Pattern

ANYTHING, TEXT, DATE, TIME = "anything", "text", "a date", "a date and time"
WHOLE, NUMBER, FLAG = "a whole number", "a number", "true or false"
LIST, OBJECT = "a list", "an object"

_KINDS = {str: TEXT, date: DATE, int: WHOLE, float: NUMBER, bool: FLAG, list: LIST, dict: OBJECT}
_FORMS = {
    DATE: re.compile(r"\d{4}-\d\d-\d\d"),
    TIME: re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d.*", re.IGNORECASE),
}
_EXAMPLES = {
    TEXT: ", in quotes",
    DATE: ", as in 2026-01-15",
    TIME: ", as in '2026-01-15T09:30:00'",
    WHOLE: ", without quotes",
    NUMBER: ", without quotes",
    LIST: ', or ask for one item with {"$contains": …}',
}
_TEXTS = (TEXT, DATE, TIME)
# The kinds of value that an operator can match, for those that cannot match every kind.
_APPLIES_TO = {
    "$any_order": (LIST,),
    "$contains": (LIST, *_TEXTS),
    "$at_most": (WHOLE, NUMBER),
    "$at_least": (WHOLE, NUMBER),
    "$starts_with": _TEXTS,
    "$words": _TEXTS,
    "$hash_of": (TEXT,),
}


@dataclass(frozen=True)
class Shape:
    kind: str = ANYTHING
    optional: bool = True
    inner: "Shape | None" = None  # of a list's items, or an object's values
    keys: Mapping[str, "Shape"] = field(default_factory=dict)
    owner: str = ""  # the event or table, if `keys` are all that there can be


def shape_of_type(annotation: Any) -> Shape:
    """For a type such as `int`, `date | None`, `list[str]` or `dict[str, int]`."""
    arguments = get_args(annotation)
    if isinstance(annotation, UnionType):
        first, *others = (each for each in arguments if each is not NoneType)
        return Shape() if others else replace(shape_of_type(first), optional=True)
    kind = _KINDS.get(get_origin(annotation) or annotation, ANYTHING)
    return Shape(kind, False, shape_of_type(arguments[-1]) if arguments else None)


def shape_of_values(values: Sequence[Any]) -> Shape:
    """What they all have in common. Other values may have other keys, or be null."""
    given = [value for value in values if value not in (None, "")]
    kinds = {NUMBER if type(v) in (int, float, bool) else _KINDS.get(type(v)) for v in given}
    kind = (kinds.pop() if len(kinds) == 1 else None) or ANYTHING
    if kind == LIST:
        return Shape(LIST, inner=shape_of_values([item for value in given for item in value]))
    if kind == OBJECT:
        names = {key for value in given for key in value}
        return Shape(OBJECT, keys={n: shape_of_values([v.get(n) for v in given]) for n in names})
    if kind == TEXT:
        kind = next((k for k, form in _FORMS.items() if all(map(form.fullmatch, given))), TEXT)
    return Shape(kind)


def misfits(pattern: Pattern, shape: Shape, name: str) -> Iterator[tuple[str, str]]:
    """A cause and a fix for each part of the pattern that no value of this shape could match."""
    if isinstance(pattern, dict):
        for key, inner in pattern.items():
            if key.startswith("$"):
                yield from _operator_misfits(key, inner, shape, name)
            elif shape.kind not in (OBJECT, ANYTHING):
                yield _never(pattern, shape, name)
            elif shape.owner and key not in shape.keys:
                raise unknown(f"key of {shape.owner}:", key, shape.keys)
            else:
                yield from misfits(inner, shape.keys.get(key) or shape.inner or Shape(), key)
    elif not _can_be(pattern, shape):
        yield _never(pattern, shape, name)
    elif isinstance(pattern, list):
        for item in pattern:
            yield from misfits(item, shape.inner or Shape(), f"an item of {name}")


def _operator_misfits(
    operator: str, argument: Any, shape: Shape, name: str
) -> Iterator[tuple[str, str]]:
    if shape.kind not in (ANYTHING, *_APPLIES_TO.get(operator, [shape.kind])):
        yield f"{name} holds {shape.kind}, which {operator} can never match", "Use another check."
    elif operator == "$one_of":
        if not argument:
            yield f"an empty $one_of can never match {name}", "List the values that are right."
        for option in argument:
            yield from misfits(option, shape, name)
    elif operator in ("$any_order", "$exactly"):
        yield from misfits(argument, shape, name)
    elif operator == "$contains" and shape.kind == LIST:
        yield from misfits([argument], shape, name)
    elif operator == "$contains" and shape.kind in _TEXTS:
        is_choice = isinstance(argument, dict) and argument.keys() == {"$one_of"}
        parts = argument["$one_of"] if is_choice else [argument]
        for part in parts or [None]:
            if not isinstance(part, str) or not part.strip():
                cause = f"{name} holds text, and {part!r:.80} is no part of one"
                yield cause, "Give some in quotes."


def _can_be(value: Any, shape: Shape) -> bool:
    if shape.kind == ANYTHING:
        return True
    if value is None:
        return shape.optional
    if isinstance(value, list):
        return shape.kind == LIST
    if isinstance(value, str):
        form = _FORMS.get(shape.kind)
        return bool(not value or form.fullmatch(value.strip())) if form else shape.kind == TEXT
    return bool({NUMBER: True, WHOLE: value % 1 == 0, FLAG: value in (0, 1)}.get(shape.kind))


def _never(pattern: Pattern, shape: Shape, name: str) -> tuple[str, str]:
    shown = "null" if pattern is None else f"{pattern!r:.80}"
    cause = f"{name} holds {shape.kind}, so {shown} can never match"
    return cause, f"Write {shape.kind}{_EXAMPLES.get(shape.kind, '')}."
