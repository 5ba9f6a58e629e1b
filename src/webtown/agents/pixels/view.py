"""Where the elements of one observation are on the screen."""

from functools import cached_property

from webtown.browser.tree import Node, parse_tree
from webtown.use.trajectory import Observation

Point = tuple[int, int]


class View:
    def __init__(self, observation: Observation) -> None:
        self.url = observation.url
        self.notes = observation.notes
        self.page = parse_tree(observation.tree)
        # Only an element whose middle is on the screen, and not covered, has one.
        self.boxes = {ref: box for ref, *box in observation.boxes}

    def shows(self, node: Node) -> bool:
        return node.ref in self.boxes

    def middle_of(self, node: Node) -> Point:
        x, y, width, height = self.boxes[node.ref]
        return x + width // 2, y + height // 2

    def comes_before(self, one: Node, other: Node) -> bool:
        return self._order[one.ref] < self._order[other.ref]

    def visible_neighbor(self, node: Node) -> Node | None:
        """The nearest visible element in the smallest part of the page that holds both."""
        part = node
        while part is not self.page:
            part = self._parents[part.ref]
            visible = [
                each
                for each in part.descendants()
                if self.shows(each) and not any(inner is node for inner in each.descendants())
            ]
            if visible:
                here = self._order[node.ref]
                return min(visible, key=lambda each: abs(self._order[each.ref] - here))
        return None

    @cached_property
    def _order(self) -> dict[int, int]:
        return {node.ref: index for index, node in enumerate(self.page.descendants())}

    @cached_property
    def _parents(self) -> dict[int, Node]:
        nodes = [self.page, *self.page.descendants()]
        return {child.ref: node for node in nodes for child in node.children}
