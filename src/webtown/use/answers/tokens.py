"""Cut a reply into words and marks, each with its place in the sentences.

No pattern here can match far and then fail, so the time is linear in the reply's length.
"""

import re
import unicodedata
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.base.files import read_toml

# Quotation marks and dashes of other shapes become plain ones.
_SAME = str.maketrans("\u2019\u2018“”\u2212\u2013\u2011\u2010", "''\"\"----", "`\\\r")
_WORD = r"\w+(?:'\w+)?"
_ABBREVIATIONS = frozenset(
    ["st", "no", "sq", "approx", "vs", "mr", "ms", "mrs", "dr", "rs", "incl"]
)
_CLAUSE_MARKS = frozenset([*",;()—|", "but"])


@dataclass
class Token:
    text: str  # in lower case
    written: str
    is_glued: bool  # no space stands before it
    value: Hashable = None  # an amount, a day, a time or a name, if it is one
    is_bold: bool = False
    in_brackets: bool = False
    sentence: int = 0
    clause: int = 0

    @property
    def is_word(self) -> bool:
        return self.value is None and self.text[0].isalnum()


@cache
def vocabulary() -> dict[str, Any]:
    return read_toml(Path(__file__).with_name("words.toml"))


@cache
def common_words() -> frozenset[str]:
    return frozenset(vocabulary()["common"].split())


@cache
def stems(list_name: str) -> frozenset[str]:
    return frozenset(map(stem, vocabulary()[list_name].split()))


@cache
def groups(list_name: str) -> list[frozenset[str]]:
    return [frozenset(map(stem, line.split())) for line in vocabulary()[list_name]]


def cleaned(text: str) -> str:
    """Without accents, contractions and Markdown, but for `**`. An underscore in a name stays."""
    text = unicodedata.normalize("NFKD", text.translate(_SAME))
    text = "".join(c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    text = re.sub(r"(?<!\w)_++|(?<!_)_++(?!\w)", lambda run: "*" * len(run[0]), text)
    text = re.sub(r"\*+", lambda run: "**" if len(run[0]) > 1 else "", text)
    text = re.sub(r"(?i)\bcan(?:no|')t\b", "can not", text)
    text = re.sub(r"(?i)\b(that|it)'s\b", r"\1 is", re.sub(r"(?i)n't\b", " not", text))
    text = re.sub(r"(?i)(?<=\w)'(?:s|ve|m|d|ll|re)\b", "", text)
    text = re.sub(r"[^\S\n]+", " ", text).replace("&", " and ").replace(" - ", " — ")
    return re.sub(r"(?m)^ ?(?:[-•>+] |#{1,6} |\d\d?[.)] (?=\S))", "", text)  # a list's bullets


def cut(text: str, pattern: str = _WORD) -> list[Token]:
    """`pattern` is for what makes one token. Any other character is a token by itself."""
    tokens, end, is_bold = list[Token](), -1, False
    for match in re.finditer(rf"\*\*|{pattern}|\S|\n", text, re.IGNORECASE):
        if match[0] == "**":
            is_bold, end = not is_bold, match.end() if match.start() == end else -1
            continue
        is_bold = is_bold and match[0] != "\n"
        tokens.append(Token(match[0].casefold(), match[0], match.start() == end, is_bold=is_bold))
        end = match.end()
    return tokens


def placed(tokens: list[Token]) -> list[Token]:
    """Numbers their sentences and clauses."""
    sentence = clause = depth = 0
    for index, token in enumerate(tokens):
        if token.text == "\n":
            depth = 0
        elif token.text == "(":
            depth += 1
        if token.text in _CLAUSE_MARKS:
            clause += 1
        token.sentence, token.clause, token.in_brackets = sentence, clause, depth > 0
        if token.text == ")" and depth:
            depth -= 1
        if _ends_a_sentence(tokens, index):
            sentence, clause = sentence + 1, clause + 1
    return tokens


def _ends_a_sentence(tokens: list[Token], index: int) -> bool:
    if tokens[index].text != ".":
        return tokens[index].text in ("\n", "!", "?")
    is_inside = any(each.is_glued and each.is_word for each in tokens[index + 1 : index + 2])
    return not is_inside and text_at(tokens, index - 1) not in _ABBREVIATIONS


def stem(word: str) -> str:
    """The same for "arrive", "arrives" and "arrived". It need not be a word."""
    for endings in (("s",), ("ing", "ied", "ie", "ed", "e", "y")):
        fitting = (e for e in endings if word.endswith(e) and len(word) >= len(e) + 3)
        word = word.removesuffix(next(fitting, ""))
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def text_at(tokens: Sequence[Token], index: int) -> str:
    return tokens[index].text if 0 <= index < len(tokens) else ""


def phrases_from(tokens: Sequence[Token], index: int) -> set[str]:
    """Those of up to four tokens that start there."""
    texts = [token.text for token in tokens[index : index + 4]]
    return {" ".join(texts[: count + 1]) for count in range(len(texts))}


def phrases_before(tokens: Sequence[Token], index: int) -> set[str]:
    texts = [token.text for token in tokens[max(0, index - 4) : index]]
    return {" ".join(texts[start:]) for start in range(len(texts))}


def is_among(phrases: set[str], list_name: str) -> bool:
    """Whether any is in that list of words.toml."""
    return not phrases.isdisjoint(vocabulary()[list_name])
