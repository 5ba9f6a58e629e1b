"""What the dialects share: a call with checked arguments, and the values that all of them have."""

import inspect
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from webtown.browser.actions import Action, Scroll
from webtown.browser.key_names import key_named

Fields = Mapping[str, Any]


def call(
    name: str, function: Callable[..., Action], values: Sequence[Any], named: Fields
) -> Action:
    """Raises ValueError, which names an argument that is missing or is not the function's."""
    signature = inspect.signature(function)
    for key in named:
        if key not in signature.parameters:
            own = ", ".join(each.rstrip("_") for each in signature.parameters) or "none"
            raise ValueError(f"{name} has no argument {key!r}; it takes {own}")
    try:
        signature.bind(*values, **named)
    except TypeError as error:
        own = ", ".join(each.rstrip("_") for each in signature.parameters)
        raise ValueError(f"{name}({own}): {error}") from None
    return function(*values, **named)


def ref_of(said: object) -> int:
    """`12`, `[12]` or `ref_12`."""
    if not (found := re.fullmatch(r"\s*\[?(?:ref_)?([0-9]{1,9})\]?\s*", str(said))):
        raise ValueError(f"{said!r} is not the number of an element in the tree")
    return int(found[1])


def point_of(said: object, name: str) -> Fields:
    if not isinstance(said, list | tuple) or len(said) != 2 or None in said:
        raise ValueError(f"{name} is [x, y]")
    return {"x": said[0], "y": said[1]}


def number_of(said: object, name: str) -> float:
    try:
        return float(said)  # type: ignore[arg-type]
    except (TypeError, ValueError, OverflowError):
        raise ValueError(f"{name} is a number") from None


def with_keys_held(scroll: Scroll, keys: Sequence[str]) -> Scroll:
    """Shift turns the wheel sideways, as in any browser."""
    for name in keys:
        if not (key := key_named(str(name))) or key.key != "Shift":
            hint = "only Shift can, to scroll sideways. To see something larger, use zoom"
            raise ValueError(f"{name!r} cannot be held while scrolling; {hint}")
    return scroll.model_copy(update={"dx": scroll.dx + scroll.dy, "dy": 0.0}) if keys else scroll
