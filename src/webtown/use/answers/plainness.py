"""Tell whether a sentence says its value of what was asked about, and leaves it as it is."""

from itertools import takewhile

from webtown.use.answers.amounts import Amount
from webtown.use.answers.doubts import Asked
from webtown.use.answers.tokens import Token, common_words, groups, is_among, stem, stems, text_at
from webtown.use.answers.units import THINGS, Unit, currency_words, unit_spelled


def is_plain(tokens: list[Token], places: list[int], asked: Asked, unit: Unit | None) -> bool:
    """Whether the value's sentences add nothing to it. Clauses about other values are ignored."""
    sentences, own = {tokens[at].sentence for at in places}, {tokens[at].clause for at in places}
    apart = {token.clause for token in tokens if token.value or token.text[0].isdigit()} - own
    amounts = [t.value for t in tokens if isinstance(t.value, Amount) and t.clause in own]
    units = {unit, *(amount.unit for amount in amounts)}
    spelled = " ".join(spelling for each in units if each for spelling in each.spellings)
    known, chosen = asked.stems | set(map(stem, spelled.split())), set(places)
    for at, token in enumerate(tokens):
        if token.sentence not in sentences or token.clause in apart:
            continue
        if at in chosen:
            is_off = _has_an_unknown_unit(tokens, at, known, unit)
        elif token.is_word and stem(token.text) not in known:
            is_off = _is_loaded(stem(token.text), asked) or bool(
                amounts and _is_a_measure(tokens, at)
            )
        else:
            is_off = token.clause in own and _contradicts(tokens, at, asked)
        if is_off:
            return False
    return True


def is_of_something_else(tokens: list[Token], places: list[int], asked: Asked) -> bool:
    """Whether each of the value's clauses has a subject of its own, or is a remark in brackets."""
    clauses: dict[int, list[Token]] = {tokens[at].clause: [] for at in places}
    for token in tokens:
        if token.clause in clauses and (token.is_word or token.value is not None):
            clauses[token.clause].append(token)
    return all(_is_about_another(clause, asked) for clause in clauses.values())


def _is_about_another(clause: list[Token], asked: Asked) -> bool:
    """As "the battery lasts 9 months" is, if the question has neither "battery" nor "lasts"."""
    before = [token.text for token in takewhile(lambda token: token.is_word, clause)]
    if before and clause[0].in_brackets and not common_words().issuperset(before):
        return True
    subject = next((word for word in before if not is_among({word}, "determiners")), None)
    if not asked.tokens or subject is None or subject in common_words():
        return False
    said = {stem(t.text) for t in clause if t.is_word and t.text not in common_words()}
    return said.isdisjoint(asked.stems) and stems("general").isdisjoint(map(stem, before))


def _is_loaded(word: str, asked: Asked) -> bool:
    is_a_rival = any(word in group and group & asked.stems for group in groups("rivals"))
    return word in stems("loaded") or is_a_rival


def _is_a_measure(tokens: list[Token], index: int) -> bool:
    """One that stands apart from its number, as in "9 (years)", and so was not read with it."""
    word = tokens[index].text
    unit = unit_spelled(word)
    is_a_noun = text_at(tokens, index - 1) in ("the", "that", "this", "per", "each", "/")
    return not is_a_noun and (unit.dimension != THINGS if unit else word in currency_words())


def _has_an_unknown_unit(tokens: list[Token], at: int, known: set[str], unit: Unit | None) -> bool:
    value, after = tokens[at].value, text_at(tokens, at + 1)
    is_a_measure = unit and unit.dimension != THINGS
    if not (is_a_measure and isinstance(value, Amount) and value.unit is None and after.isalpha()):
        return False
    return after not in common_words() and stem(after) not in known


def _contradicts(tokens: list[Token], index: int, asked: Asked) -> bool:
    """As "3 stars" does if 2 are asked about, or "answered" if it is who has not."""
    if isinstance(value := tokens[index].value, Amount):
        return value.unit in asked.amounts and value.number not in asked.amounts[value.unit]
    before = {text_at(tokens, index - back) for back in (1, 2, 3)}
    return stem(tokens[index].text) in asked.denied and before.isdisjoint(["not", "no", "yet"])
