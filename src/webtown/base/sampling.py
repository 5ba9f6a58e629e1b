"""The fixed sample that `--limit` takes."""

from collections.abc import Iterable, Sequence
from itertools import chain, zip_longest
from typing import TypeVar

T = TypeVar("T")


def spread(items: Sequence[T], limit: int | None) -> list[T]:
    """The middle one of each of `limit` equal parts."""
    if limit is None or limit >= len(items):
        return list(items)
    return [items[(2 * part + 1) * len(items) // (2 * limit)] for part in range(limit)]


def in_turns(groups: Iterable[list[T]]) -> list[T]:
    """The first of each, then the second of each, and so on."""
    return [each for each in chain(*zip_longest(*groups)) if each is not None]
