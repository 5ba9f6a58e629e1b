"""Search, narrow and page a list of things, such as products or hotels."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar
from urllib.parse import urlencode

from starlette.datastructures import QueryParams

from webtown.kit.ui.forms import parse_int

T = TypeVar("T")
Synonyms = Mapping[str, str | Sequence[str]]  # an everyday phrase, and the site's own for it
_MOST_MEANINGS = 64


def unaccented(text: str) -> str:
    """In lower case, and without whatever ASCII has no letter for."""
    return unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()


@lru_cache(maxsize=1 << 16)
def terms(text: str) -> frozenset[str]:
    """Its words, whatever their case, accents and plural endings."""
    words = re.findall(r"\d+\.\d+|[a-z0-9]+", unaccented(text).replace("'", ""))
    return frozenset(re.sub(r"(?<=[a-z]{2})(?:ies|ie|y|es|e|(?<!s)s)$", "", word) for word in words)


def slug(text: str) -> str:
    """`Men's T-Shirts` as `mens-t-shirts`."""
    return "-".join(re.findall(r"[a-z0-9]+", unaccented(text).replace("'", "")))


def found_by(
    query: str, things: Iterable[T], text_of: Callable[[T], str], synonyms: Synonyms | None = None
) -> list[T]:
    """Those whose text has every word of the query, or the site's own words for them."""
    if query.strip() and not terms(query[:200]):
        return []
    meanings = _meanings(query, synonyms)
    return [thing for thing in things if any(map(terms(text_of(thing)).issuperset, meanings))]


def relevance(query: str, name: str, synonyms: Synonyms | None = None) -> int:
    """A key to sort by: 0 if the name is that thing, 1 if it has the words, and otherwise 2.

    A name is what its last word says, before any comma, bracket, dash, "with", "for" or "in".
    """
    what = re.split(r"[,(]| (?:[-–—]|with|for|in) ", name)[0]
    noun = terms(" ".join(what.split()[-1:]))
    named = [meaning for meaning in _meanings(query, synonyms) if meaning <= terms(name)]
    if not named:
        return 2
    return 0 if any(noun & meaning for meaning in named) else 1


def _meanings(query: str, synonyms: Synonyms | None) -> list[frozenset[str]]:
    """Its words, and the same with everyday phrases put into the site's."""
    asked = terms(query[:200])
    meanings = [asked]
    for everyday, own in (synonyms or {}).items():
        if (phrase := terms(everyday)) <= asked:
            options = [terms(each) for each in ([own] if isinstance(own, str) else own)]
            meanings += [m - phrase | option for m in meanings if phrase <= m for option in options]
            del meanings[_MOST_MEANINGS:]
    return meanings


def completions(typed: str, phrases: Iterable[str], limit: int) -> list[str]:
    """Phrases with a word that starts as typed; first those that start so themselves."""
    start = slug(typed[:200])
    found = [phrase for phrase in dict.fromkeys(phrases) if f"-{start}" in f"-{slug(phrase)}"]
    return sorted(found, key=lambda p: not slug(p).startswith(start))[:limit] if start else []


@dataclass(frozen=True)
class Facet(Generic[T]):
    """A filter, under a query parameter that may be repeated."""

    name: str
    label: str
    values_of: Callable[[T], Collection[str]]
    order: Sequence[str] = ()  # of its values; by default the alphabet's
    needs_all: bool = False  # of the chosen values, where most facets need any one

    def admits(self, thing: T, query: QueryParams) -> bool:
        chosen = [value for value in query.getlist(self.name) if value]
        if not chosen:
            return True
        values = self.values_of(thing)
        return (all if self.needs_all else any)(value in values for value in chosen)


def narrowed(things: Iterable[T], facets: Sequence[Facet[T]], query: QueryParams) -> list[T]:
    active = [facet for facet in facets if facet.name in query]
    return [thing for thing in things if all(facet.admits(thing, query) for facet in active)]


def counts(
    facet: Facet[T], things: Iterable[T], facets: Sequence[Facet[T]], query: QueryParams
) -> dict[str, int]:
    """How many things each value has, given the other facets. A chosen value is always listed."""
    others = [each for each in facets if each is not facet or facet.needs_all]
    tally = Counter(v for thing in narrowed(things, others, query) for v in facet.values_of(thing))
    values = sorted({*tally, *filter(None, query.getlist(facet.name))})
    ranks = {value: rank for rank, value in enumerate(facet.order)}
    return {v: tally[v] for v in sorted(values, key=lambda v: ranks.get(v, len(ranks)))}


def toggled(query: QueryParams, name: str, value: str) -> str:
    """The query string with one value of a facet switched on or off, back on its first page."""
    pairs = [pair for pair in query.multi_items() if pair[0] != "page"]
    others = [pair for pair in pairs if pair != (name, value)]
    return urlencode(others if others != pairs else [*pairs, (name, value)])


def replaced(query: QueryParams, **values: object) -> str:
    """The query string with these parameters set, or left out if None; by default on page 1."""
    kept = [(k, v) for k, v in query.multi_items() if k not in values and k != "page"]
    return urlencode([*kept, *((k, v) for k, v in values.items() if v is not None)])


@dataclass(frozen=True)
class Sheet(Generic[T]):
    """One page of a long list."""

    things: Sequence[T]
    number: int
    last: int
    start: int  # the place of its first thing in the list, from 1
    total: int


def sheet_of(things: Sequence[T], number: str | None, size: int) -> Sheet[T]:
    """A number that is no page gives the nearest one."""
    last = max(1, -(-len(things) // size))
    page = min(parse_int(number) or 1, last)
    before = (page - 1) * size
    return Sheet(things[before : before + size], page, last, before + 1, len(things))
