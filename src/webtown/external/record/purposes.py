"""Spend pages, tries and cases by what the site file says that the application is for."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from webtown.external.site_file import Purpose, starts_like

T = TypeVar("T")
_THE_REST = Purpose(name="the rest", paths=("/",), weight=1)


@dataclass(frozen=True)
class Purposes:
    listed: Sequence[Purpose]

    def of(self, address: str) -> Purpose:
        return next((each for each in self.listed if starts_like(address, each.paths)), _THE_REST)

    def share(self, purpose: Purpose) -> float:
        return purpose.weight / sum(each.weight for each in (*self.listed, _THE_REST))

    def in_shares(self, items: Iterable[T], address_of: Callable[[T], str]) -> list[T]:
        """So that any first part has the purposes by their weights. Each keeps its own order."""
        taken = Counter[Purpose]()

        def turn(item: T) -> float:
            taken[purpose := self.of(address_of(item))] += 1
            return (taken[purpose] - 0.5) / purpose.weight

        return sorted(items, key=turn)
