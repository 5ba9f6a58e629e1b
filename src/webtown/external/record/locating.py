"""Name an element of a page as a case would: by role, name and what it stands in."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.external.target_text import ROLES

_SCOPES = {"dialog", "form", "group", "listitem", "main", "navigation", "region", "row", "article"}
_LONGEST_NAME = 60


class Locator:
    def __init__(self, page: Node) -> None:
        self.page = page
        self.nodes = {node.ref: node for node in page.descendants()}
        self._parents = {child.ref: node for node in self.nodes.values() for child in node.children}

    @cached_property
    def content(self) -> Target:
        """Without the frame that all pages share, if the page marks it."""
        mains = Target("main").all_in(self.page)
        return Target("main" if mains and mains[0].text else "page")

    def target(self, node: Node) -> Target:
        """The plainest that finds it first. Counting is the last resort, as markup changes it."""
        own = Target(node.role if node.role in ROLES else "", _shortened(node.name))
        if own.name and self._finds(own, node):
            return own
        for scope in self._scopes(node):
            if self._finds(inside := replace(own, within=scope), node):
                return inside
        matches = own.all_in(self.page)
        if not any(each is node for each in matches):  # another's whole name is its first words
            matches = (own := replace(own, name=node.name)).all_in(self.page)
        return replace(own, nth=next(i for i, each in enumerate(matches) if each is node))

    def label(self, node: Node) -> str:
        """Its name, or else the words that stand before it in its row."""
        outer = self._parents.get(node.ref)
        while not node.name and outer and outer.role != "row":
            outer = self._parents.get(outer.ref)
        cells = outer.children if outer and not node.name else []
        holding = (i for i, cell in enumerate(cells) if any(n is node for n in cell.descendants()))
        return cells[index - 1].text if (index := next(holding, 0)) else node.name

    def _finds(self, target: Target, node: Node) -> bool:
        matches = target.all_in(self.page)
        return bool(matches) and matches[0] is node

    def _scopes(self, node: Node) -> Iterator[Target]:
        while outer := self._parents.get(node.ref):
            node = outer
            if outer.role in _SCOPES:
                leaves = (each.name for each in outer.descendants() if not each.children)
                words = [_shortened(name) for name in leaves if any(map(str.isalpha, name))]
                named = Target(outer.role, _shortened(outer.name))
                ways = [named] if outer.name or outer.role in ("main", "dialog") else []
                ways += [Target(outer.role, having=(text,)) for text in words[:3]]
                yield from [way for way in ways if self._finds(way, outer)][:1]


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else name[:_LONGEST_NAME].rsplit(" ", 1)[0]
