"""Say which element is meant, by what an agent can see: role, name and text."""

from dataclasses import dataclass, replace

from webtown.browser.errors import ActionError
from webtown.browser.tree import Node

# Markup that serves a person equally well, so a step that names one accepts the others.
_ALIKE = ({"textbox", "searchbox", "spinbutton", "combobox"}, {"cell", "gridcell"})


def fold(text: str) -> str:
    """Without spaces, which depend on markup, and without letter case, which CSS can set."""
    return "".join(text.split()).casefold()


def roles_like(role: str) -> set[str]:
    return next((alike for alike in _ALIKE if role in alike), {role})


@dataclass(frozen=True)
class Target:
    """Elements with this role whose name is `name` or, if none is, contains it."""

    role: str = ""  # empty for any role, plain text included; `page` for all of it
    name: str = ""
    having: tuple[str, ...] = ()  # texts that must all be inside it
    within: "Target | None" = None
    nth: int = 0

    def find(self, role: str, name: str = "", *, nth: int = 0) -> "Target":
        """A target inside this one."""
        return Target(role, name, within=self, nth=nth)

    def with_text(self, *texts: str) -> "Target":
        return replace(self, having=self.having + texts)

    def all_in(self, page: Node) -> list[Node]:
        if self.role == page.role == "page":
            return [page]
        scopes = [page] if self.within is None else self.within.all_in(page)[self.within.nth :]
        if not scopes:
            return []
        roles = roles_like(self.role)
        nodes = [
            node
            for node in scopes[0].descendants()
            if (not self.role or node.role in roles)
            and fold(self.name) in fold(node.name)
            and all(fold(text) in fold(node.text) for text in self.having)
        ]
        exact = [node for node in nodes if self.name and fold(node.name) == fold(self.name)]
        return exact or nodes

    def one_in(self, page: Node) -> Node:
        nodes = self.all_in(page)
        if len(nodes) <= self.nth:
            if self.within is not None:
                self.within.one_in(page)  # blame the outermost thing that is missing
            raise ActionError(f"no {self}")
        return nodes[self.nth]

    def __str__(self) -> str:
        words = [self.role or "text"]
        if self.nth:
            words.append(f"number {self.nth + 1}")
        if self.name:
            words.append(f"named {self.name!r}" if self.role else repr(self.name))
        if self.having:
            words.append(f"with {' and '.join(map(repr, self.having))}")
        if self.within:
            words.append(f"in the {self.within}")
        return " ".join(words)
