"""Parts of a page's tree, for an agent that asks for them: a branch, its text, or matches."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from webtown.browser.errors import ActionError
from webtown.browser.tree import CONTROLS, FIELDS, Node, parse_tree

MAX_CHARACTERS = 50_000
MAX_MATCHES = 20
_LINE = re.compile(r"( *)\[(\d+)\] ([\w-]+)")
_FILLERS = {"a", "an", "and", "for", "in", "of", "on", "or", "that", "the", "to", "with"}
# What people call the roles.
_ROLES_OF_WORD = {
    **dict.fromkeys(("bar", "box", "field", "input"), FIELDS | {"spinbutton"}),
    **dict.fromkeys(("dropdown", "menu", "select", "selector"), frozenset({"combobox", "listbox"})),
    **dict.fromkeys(("image", "photo", "picture"), frozenset({"img", "image"})),
    "search": {"searchbox"},
    "title": {"heading"},
    "toggle": {"checkbox", "switch"},
}


@dataclass(frozen=True)
class _Line:
    depth: int
    ref: int
    role: str
    text: str  # with no indent


def branch(tree: str, ref: int | None, depth: int | None, *, controls_only: bool) -> str:
    """The lines under `ref`, or all of them, down to `depth` levels."""
    lines = _lines(tree)
    if ref is not None:
        start = next((index for index, line in enumerate(lines) if line.ref == ref), None)
        if start is None:
            raise ActionError(f"there is no element [{ref}] on this page")
        top = lines[start]
        lines = [top, *takewhile(lambda line: line.depth > top.depth, lines[start + 1 :])]
    first = lines[0].depth if lines else 0
    lines = [line for line in lines if depth is None or line.depth - first < depth]
    if controls_only:
        shown = [line.text for line in lines if line.role in CONTROLS]
    else:
        shown = ["  " * (line.depth - first) + line.text for line in lines]
    return _cut("\n".join(shown)) or "there is no such element on this page"


def page_text(tree: str) -> str:
    return _cut("\n".join(_texts(parse_tree(tree)))) or "the page has no text"


def matches(tree: str, query: str) -> str:
    """The lines that share the most words with the query. No model reads it."""
    wanted = _words(query) - _FILLERS
    nodes = [*parse_tree(tree).descendants()]
    scores = {node.ref: _score(node, wanted) for node in nodes}
    found = sorted(
        (line for line in _lines(tree) if scores.get(line.ref)), key=lambda line: -scores[line.ref]
    )
    if not found:
        return f"no element has a word of {query[:200]!r}; try the words that the page uses"
    heading = f"elements with words of {query[:200]!r}, the best first:"
    return "\n".join([heading, *(line.text[:300] for line in found[:MAX_MATCHES])])


def _score(node: Node, wanted: set[str]) -> float:
    said = _words(" ".join([node.name, *node.states.values()]))
    has_role = any(node.role in _ROLES_OF_WORD.get(word, {word}) for word in wanted)
    shared = len(wanted & said)
    if not shared:
        return 0.5 if has_role else 0
    # Among equals, a control comes before text, and a short name before a long one.
    return shared + has_role + 0.25 * (node.role in CONTROLS) + 0.2 * shared / len(said)


def _words(text: str) -> set[str]:
    words = re.findall(r"\w+", text.casefold())
    return {word.removesuffix("s") if len(word) > 3 else word for word in words}


def _texts(node: Node) -> Iterator[str]:
    if node.role == "row":
        yield " | ".join(cell.text for cell in node.children)
    elif node.role in FIELDS:
        yield f"{node.name}: {node.states.get('value', '')}"
    elif node.children and node.role not in {"heading", *CONTROLS}:
        for child in node.children:
            yield from _texts(child)
    elif node.text:
        yield node.text


def _lines(tree: str) -> list[_Line]:
    found = ((_LINE.match(line), line.lstrip()) for line in tree.split("\n"))
    return [_Line(len(each[1]) // 2, int(each[2]), each[3], text) for each, text in found if each]


def _cut(text: str) -> str:
    if len(text) <= MAX_CHARACTERS:
        return text
    hint = "read_page takes a ref or a depth"
    return (
        f"{text[:MAX_CHARACTERS]}\n(cut at {MAX_CHARACTERS:,} of {len(text):,} characters; {hint})"
    )
