"""Find what varies between runs of a case, as narrowly as will do."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.rebuild.cases.readings import Value

# Narrowest first: numbers and times, hexadecimal ids, tokens, and Base64.
_SHAPES = (r"\d+(?:\.\d+)?", r"\b[0-9a-f]{4,}\b", r"[\w-]{6,}", r"[\w+/=-]{6,}")


def patterns_between(values: Sequence[Value]) -> Iterator[str]:
    """For each word that differs but keeps its shape. It is tied to the word before it."""
    if all(isinstance(value, list) for value in values):
        for items in zip(*values, strict=False):
            yield from patterns_between(items)
    elif all(isinstance(value, str) for value in values):
        texts, before = [value.split() for value in values], ""
        if len({*map(len, texts)}) > 1:
            return
        for words in zip(*texts, strict=True):
            if len({*words}) == 1:
                before = re.escape(words[0]) + r"\s*"
            elif shape := _shape_of(words):
                yield before + shape
                before = r"…\s*"  # what that pattern leaves


def _shape_of(words: Sequence[str]) -> str | None:
    if any(re.fullmatch(r"\W*[^\W\d_][^\W\d_A-Z]*\W*", word) for word in words):
        return None  # a word of the language: the page says something else
    if not words[0].startswith("/"):  # a token's next draw may hold a slash
        return _narrowest(words, (*_SHAPES[:2], _SHAPES[3]))
    paths = [word.split("/") for word in words]
    if len({*map(len, paths)}) > 1:
        return None
    segments = [
        re.escape(each[0]) if len({*each}) == 1 else _narrowest(each, _SHAPES[:3])
        for each in zip(*paths, strict=True)
    ]
    return None if None in segments else "/".join(map(str, segments))


def _narrowest(words: Sequence[str], shapes: Sequence[str]) -> str | None:
    for shape in shapes:
        if len(parts := {tuple(re.split(shape, word)) for word in words}) == 1:
            return shape.join(map(re.escape, parts.pop()))
    return None


def matching(patterns: Collection[str], value: Value) -> tuple[str, ...]:
    """Those that apply to a value, in the order given."""
    if not isinstance(value, str | list):
        return ()
    text, found = value if isinstance(value, str) else "\n".join(map(str, value)), []
    for pattern in patterns:
        text, count = re.subn(pattern, "…", text, flags=re.IGNORECASE)
        if count:
            found.append(pattern)
    return (*found,)


def masks_in(pages: Sequence[Node], patterns: Collection[str]) -> Iterator[Target]:
    """The elements whose text varies between these views of a page, or is known to."""
    for node, *others in zip(*(page.descendants() for page in pages), strict=False):
        own = [*patterns_between([node.name, *(other.name for other in others)])]
        if node.children or not (varying := matching([*own, *patterns], node.name)):
            continue
        for found in re.finditer("|".join(varying), node.name, re.IGNORECASE):
            for target in (Target(node.role, _words_beside(found)), Target(node.role)):
                if places := [i for i, each in enumerate(target.all_in(pages[0])) if each is node]:
                    yield replace(target, nth=places[0])
                    break


def _words_beside(found: re.Match[str]) -> str:
    """The steady word that a pattern is tied to and the one before, or else those after it."""
    text, tied = found.string, found[0].split()[:-1]
    words = text[: found.start()].split()[-1:] + tied if tied else text[found.end() :].split()[:2]
    return " ".join(words[-1:] if re.search(r"\d", " ".join(words)) else words)
