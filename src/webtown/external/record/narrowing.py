"""Find the parts of a page that an action changed, so that a case reads those alone."""

import re
from collections.abc import Iterator
from dataclasses import replace

from webtown.browser.targets import Target
from webtown.browser.tree import Node

_PARTS = {
    *("alert", "alertdialog", "article", "complementary", "dialog", "feed", "form", "grid"),
    *("group", "list", "log", "main", "menu", "navigation", "region", "status", "table"),
    *("tabpanel", "tree", "treegrid"),
}
_MOST_PARTS = 3


class Narrowing:
    def __init__(self) -> None:
        self._restless: set[str] = set()  # the shapes of texts that change with no action

    def learn(self, one: Node, other: Node) -> None:
        """From two views of a page between which nothing was done."""
        first, second = ({node.name for node in page.descendants()} for page in (one, other))
        self._restless |= {*map(_shape, first - second)} & {*map(_shape, second - first)}

    def changed(self, before: Node, after: Node, whole: Target) -> list[Target]:
        """Parts of `whole`; or itself, if the change is in no part, or in many."""
        if not (earlier := whole.all_in(before)):
            return [whole]
        root, old = whole.one_in(after), [earlier[0], *_parts_in(earlier[0])]
        known = {self._says(part) for part in old}
        parts = [*self._unknown(root, known)]
        if not 0 < len(parts) <= _MOST_PARTS or parts[0] is root:
            return [whole]
        names, targets = {part.name for part in old}, []
        for part in parts:
            # A new name may hold what was typed, or a count.
            name = part.name if part.name in names and part.children else ""
            target = Target(part.role, name, within=None if whole.role == "page" else whole)
            nth = next(i for i, each in enumerate(target.all_in(after)) if each is part)
            targets.append(replace(target, nth=nth))
        return targets

    def _unknown(self, node: Node, known: set[tuple[str, ...]]) -> Iterator[Node]:
        """The outermost parts that say something new themselves."""
        if node.text and self._says(node) not in known:
            yield node
        else:
            for inner in (each for each in _nearest(node) if each.role in _PARTS):
                yield from self._unknown(inner, known)

    def _says(self, part: Node) -> tuple[str, ...]:
        """Without what the parts inside it say."""
        leaves = [each for each in _nearest(part) if each.role not in _PARTS]
        texts = (each.name for each in (leaves if part.children else [part]))
        return part.role, *(_shape(t) if _shape(t) in self._restless else t for t in texts)


def _parts_in(node: Node) -> list[Node]:
    return [each for each in node.descendants() if each.role in _PARTS]


def _nearest(node: Node) -> Iterator[Node]:
    """The parts and the leaves inside it that are inside no other part."""
    for child in node.children:
        yield from [child] if child.role in _PARTS or not child.children else _nearest(child)


def _shape(text: str) -> str:
    return re.sub(r"\w*\d\w*", "0", text)
