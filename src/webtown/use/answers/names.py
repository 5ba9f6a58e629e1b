"""Find the names that a question could have as its answer, and the words that may be others."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from webtown.use.answers.tokens import Token, cleaned, common_words, cut, placed, text_at

Names = Mapping[str, Sequence[str]]  # each with its other spellings
_SEPARATORS = frozenset([",", ";", "\n", "and", "or", "/", "|", "+", "plus"])
_LONGEST_ITEM = 3


def with_names(text: str, names: Names) -> list[Token]:
    """The tokens of a cleaned text, in which each of those names is one token."""
    by_first_word = defaultdict(list)
    for name, spellings in names.items():
        for spelling in (name, name.removeprefix("The "), *spellings):
            if words := [token.text for token in cut(cleaned(spelling))]:
                by_first_word[words[0]].append((words, name))
    tokens, found, index = cut(text), list[Token](), 0
    texts = [token.text for token in tokens]
    while index < len(tokens):
        fitting = [
            (len(words), name)
            for words, name in by_first_word.get(texts[index], [])
            if texts[index : index + len(words)] == words
        ]
        length, longest = max(fitting, default=(1, None))
        found.append(replace(tokens[index], value=longest))
        index += length
    return placed(found)


def strangers(tokens: list[Token], asked: set[str]) -> list[Token]:
    """Words that may be names that we do not know: with a capital, or as an item of a list."""
    found, item = list[Token](), list[Token]()
    for index, token in enumerate([*tokens, Token("\n", "\n", is_glued=False)]):
        if token.text in _SEPARATORS and token.value is None:
            if len(item) <= _LONGEST_ITEM and all(_is_unknown(t, asked) for t in item):
                found += item
            item = []
        elif token.value or (token.is_word and not token.in_brackets):
            item.append(token)
            is_label = text_at(tokens, index + 1) == ":"
            is_code = token.written.isupper() and len(token.text) <= 3  # a state, or an airport
            is_explained = is_label or is_code or _opens(tokens, index)
            if token.written[0].isupper() and not is_explained and _is_unknown(token, asked):
                found.append(token)
    return found


def _opens(tokens: list[Token], index: int) -> bool:
    """Whether it has a capital only because it starts a sentence, as in "Head to …"."""
    is_first = index == 0 or tokens[index - 1].sentence != tokens[index].sentence
    return is_first and text_at(tokens, index + 1) in ("to", "from", "for", "with", "at", "on")


def _is_unknown(token: Token, asked: set[str]) -> bool:
    is_state = token.written.isupper() and len(token.text) <= 2
    is_new = token.text not in common_words() and token.text not in asked
    return token.is_word and is_new and not is_state and not token.text[0].isdigit()


def is_one_list(tokens: list[Token], places: list[int]) -> bool:
    """Whether nothing is said between the names, which could set some apart from the others."""
    first, last = tokens[places[0]].sentence, tokens[places[-1]].sentence
    # In "A. B has none", what is said after the last name sets it apart too.
    end = places[-1] if first == last else len(tokens)
    if any(tokens[at].in_brackets for at in places):
        return False
    between = [t for t in tokens[places[0] : end] if t.value is None and t.sentence <= last]
    with_digits = {token.clause for token in between if token.text[0].isdigit()}
    return all(
        token.text in (*_SEPARATORS, "the") or token.clause in with_digits
        for token in between
        if token.is_word and not token.in_brackets
    )


def is_like_a_name(words: list[str], names: Names) -> bool:
    """Whether it is close to a known name, as "E. Rasmussen" is, and so may or may not mean it."""
    given = {part for word in words for part in word.split("_")}
    for name, spellings in names.items():
        for spelling in (name, *spellings):
            parts = [token.text for token in cut(cleaned(spelling.replace("_", " ")))]
            if not given.isdisjoint(parts) or "".join(words) in ("".join(parts), *parts):
                return True
    return False
