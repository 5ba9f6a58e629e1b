"""How two pages' trees differ, in what a case can read of them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from webtown.browser.targets import fold, roles_like
from webtown.browser.tree import CONTROLS, Node
from webtown.rebuild.cases.readings import is_checked

_MOST_LINES_MATCHED_EXACTLY = 2000  # which takes quadratic time


@dataclass(frozen=True)
class _Line:
    read: tuple[object, ...]
    shown: str = field(compare=False)


def differences(reference: Node, copy: Node) -> list[str]:
    """A line for each thing that only the reference has (-), or only the copy (+)."""
    # Text that is clipped out of sight may be kept or left out.
    ways = (
        _differences([*_lines(reference, in_sight)], [*_lines(copy, in_sight)])
        for in_sight in (False, True)
    )
    return min(ways, key=len)


def _differences(ours: list[_Line], theirs: list[_Line]) -> list[str]:
    is_long = max(len(ours), len(theirs)) > _MOST_LINES_MATCHED_EXACTLY
    matcher = SequenceMatcher(None, ours, theirs, autojunk=is_long)
    found = []
    for change, start, end, their_start, their_end in matcher.get_opcodes():
        if change != "equal":
            found += [f"- {line.shown}" for line in ours[start:end]]
            found += [f"+ {line.shown}" for line in theirs[their_start:their_end]]
    return found


def _lines(parent: Node, in_sight: bool) -> Iterator[_Line]:
    """A line marks each end. With depths instead, one stray wrapper would change all inside it."""
    for node in parent.children:
        name = node.name
        if in_sight and node.role not in CONTROLS:
            seen = node.states.get("seen", name)
            if node.role == "text" and not seen:
                continue
            name = seen or name
        role, value = min(roles_like(node.role)), node.states.get("value", "")
        checked, disabled = is_checked(node), "disabled" in node.states
        read = role, fold(name), fold(value), checked, disabled
        shown = (
            f"[{node.ref}] {node.role}",
            name and _quoted(name),
            value and f"value={_quoted(value)}",
            "checked" if checked else "",
            "disabled" if disabled else "",
        )
        yield _Line(read, " ".join(filter(None, shown)))
        if node.children:
            yield from _lines(node, in_sight)
            yield _Line((role,), f"the end of [{node.ref}] {node.role}")


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)
