"""A variant's own labels, messages and URL names, in place of those that a site is written in."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

# What may stand before a path: in markup, JSON, a script, a pattern, a query or a whole URL.
_BEFORE_A_PATH = r"""(?:^|["'`(=\s]|\^\\|\.localhost)/|=%2F"""


@dataclass(frozen=True)
class Wording:
    phrases: Mapping[str, str] = field(default_factory=dict)
    paths: Mapping[str, str] = field(default_factory=dict)  # the first part of a path, no slash

    def say(self, text: str) -> str:
        """For the site's own text: a template, a script or a message. Never for a visitor's."""
        return (
            self._phrase.sub(lambda found: self.phrases[found[0]], text) if self.phrases else text
        )

    def link(self, text: str) -> str:
        """Rename each path in it."""
        if not self.paths:
            return text
        return self._path.sub(lambda found: found[1] + self.paths[found[2]], text)

    def route(self, path: str) -> str:
        """The path that the site knows a request's by. A name that was replaced leads nowhere."""
        first, slash, rest = path.removeprefix("/").partition("/")
        swapped = self._both_ways
        if first == "api":  # a script may put that, and one more part, before a renamed path
            parts = rest.split("/")
            known = [swapped[p] if p in self.paths.values() else p for p in parts[:2]]
            return f"/api{slash}{'/'.join(known + parts[2:])}"
        return f"/{swapped[first]}{slash}{rest}" if first in swapped else path

    @cached_property
    def _both_ways(self) -> dict[str, str]:
        return {**self.paths, **{new: old for old, new in self.paths.items()}}

    @cached_property
    def _phrase(self) -> re.Pattern[str]:
        return re.compile(rf"(?<![\w-])(?:{_longest_first(self.phrases)})(?![\w-])")

    @cached_property
    def _path(self) -> re.Pattern[str]:
        return re.compile(rf"({_BEFORE_A_PATH})({_longest_first(self.paths)})(?![\w-]|\.\w)")


AS_WRITTEN = Wording()


def _longest_first(texts: Mapping[str, str]) -> str:
    return "|".join(map(re.escape, sorted(texts, key=len, reverse=True)))
