"""Read an observation's tree back into nodes."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

_STRING = r'"(?:[^"\\]++|\\.)*+"'
_LINE = re.compile(rf"( *)\[(\d+)\] ([\w-]+)(?: ({_STRING}))?(.*)")
_STATE = re.compile(rf" (\w+)(?:=({_STRING}))?")
_HOLD_THEIR_NAME = {"heading", "cell", "gridcell", "columnheader", "rowheader"}
FIELDS = {"combobox", "searchbox", "textbox"}
CLICKABLES = {"button", "checkbox", "clickable", "link", "option", "radio", "switch", "tab"}
CONTROLS = FIELDS | CLICKABLES | {"menuitem", "slider", "spinbutton"}


@dataclass(frozen=True)
class Node:
    ref: int
    role: str
    name: str = ""
    states: dict[str, str] = field(default_factory=dict)  # a flag's value is "true"
    children: list["Node"] = field(default_factory=list)

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            yield child
            yield from child.descendants()

    @property
    def text(self) -> str:
        """All that is said inside it."""
        if not self.children:
            return self.name
        return " ".join(filter(None, (child.text for child in self.children)))


def parse_tree(tree: str) -> Node:
    path = [Node(0, "page")]
    for line in tree.split("\n"):
        if found := _LINE.fullmatch(line):
            indent, ref, role, name, rest = found.groups()
            states = {key: _unquoted(text or '"true"') for key, text in _STATE.findall(rest)}
            # Where lines break depends on markup, and no step or case may depend on that.
            node = Node(int(ref), role, _unquoted(name or '""').replace("\n", " "), states)
            del path[len(indent) // 2 + 1 :]
            path[-1].children.append(node)
            path.append(node)
    return _with_names(path[0])


def _unquoted(text: str) -> str:
    return str(json.loads(text)) if "\\" in text else text[1:-1]


def _with_names(node: Node) -> Node:
    """The tree leaves out a name that only repeats what is inside."""
    node.children[:] = map(_with_names, node.children)
    return (
        replace(node, name=node.text) if node.role in _HOLD_THEIR_NAME and not node.name else node
    )
