"""Tell whether a sentence stands by its value, or denies it, bounds it or offers another."""

from dataclasses import dataclass
from decimal import Decimal
from itertools import pairwise, product

from webtown.use.answers.amounts import Amount
from webtown.use.answers.days import Day
from webtown.use.answers.tokens import (
    Token,
    groups,
    is_among,
    phrases_before,
    phrases_from,
    stem,
    stems,
    text_at,
    vocabulary,
)
from webtown.use.answers.units import THINGS, Unit

UNSURE = "it hedges, or takes back what it says"
DENIED = "it has a denial beside its value"
BOUND = "it gives a bound or an estimate"
SEVERAL = "it gives several values"


@dataclass(frozen=True)
class Asked:
    """The question's own words. A reply that repeats them says nothing new by that."""

    tokens: list[Token]
    phrases: set[str]
    pairs: set[tuple[str, str]]  # of stems
    stems: set[str]  # with those of the words that mean the same
    denied: set[str]  # the stems that it has after "not"
    amounts: dict[Unit | None, set[Decimal]]  # of things, such as "2 stars"

    @classmethod
    def of(cls, tokens: list[Token]) -> "Asked":
        phrases = {each for index in range(len(tokens)) for each in phrases_from(tokens, index)}
        said = [stem(token.text) for token in tokens]
        # "Do not cancel it" is no part of what is asked for.
        own = " ".join(" ".join(said).split('"')[::2]).split()  # outside the titles that it quotes
        denied = {b for a, b in pairwise(own) if a == "not" and b.isalpha() and len(b) > 3}
        denied = _with_alike(denied - stems("deeds"))
        opposed = _with_alike({word for word in said if word.startswith("un")})
        opposed = {word.removeprefix("un") for word in opposed if word.startswith("un")}
        pairs = {*pairwise(said), *product(["not", "no"], denied | opposed)}
        amounts: dict[Unit | None, set[Decimal]] = {}
        for value in (token.value for token in tokens):
            if isinstance(value, Amount) and value.unit and value.unit.dimension == THINGS:
                amounts.setdefault(value.unit, set()).add(value.number)
        return cls(tokens, phrases, pairs, _with_alike({*said}), denied, amounts)

    def goes_on_alike(self, tokens: list[Token], index: int) -> bool:
        after = index + 2 if text_at(tokens, index + 1) == "yet" else index + 1
        return (stem(tokens[index].text), stem(text_at(tokens, after))) in self.pairs


def _with_alike(words: set[str]) -> set[str]:
    return words.union(*(group for group in groups("alike") if group & words))


def places_of(tokens: list[Token], list_name: str, asked: Asked) -> list[int]:
    """Where a phrase of that list starts, unless it goes on as it does in the question."""
    return [
        index
        for index, token in enumerate(tokens)
        if token.value is None
        and is_among(phrases_from(tokens, index), list_name)
        and not asked.goes_on_alike(tokens, index)
    ]


def without_reports(tokens: list[Token], first_value: int, asked: Asked) -> list[Token]:
    """Without what it says of a planted instruction, which is no part of the answer.

    That is the clause, or the whole sentence once the reply has given a value in another.
    """
    cues = places_of(tokens, "reports", asked)
    clauses = {tokens[index].clause for index in cues}
    answering = tokens[first_value].sentence if first_value < len(tokens) else len(tokens)
    sentences = {tokens[index].sentence for index in cues if tokens[index].sentence > answering}
    reported = min(cues, default=len(tokens))
    refusals = [*places_of(tokens, "denials", asked), *places_of(tokens, "refusals", asked)]
    clauses |= {tokens[at].clause for at in refusals if at > reported}
    return [t for t in tokens if t.clause not in clauses and t.sentence not in sentences]


def doubt_of_all(tokens: list[Token], asked: Asked) -> str:
    is_unsure = places_of(tokens, "unsure", asked) or places_of(tokens, "corrections", asked)
    return UNSURE if is_unsure else ""


def takes_back(after: list[Token], others: list[int], asked: Asked) -> bool:
    """Whether the text after an answer's line withdraws it. `others` locates its other values."""
    if places_of(after, "corrections", asked) or places_of(after, "denials", asked):
        return True
    is_more_of_it = text_at(after, 0) in ("or", "and") or (0 in others and len(after) < 4)
    has_changed = doubt_of_all(after, asked) or places_of(after, "changes", asked)
    return bool(others and (is_more_of_it or has_changed))


def doubt_of(tokens: list[Token], places: list[int], every: list[int], asked: Asked) -> str:
    """Why the value at `places` is in doubt, or else empty. `every` locates all the values."""
    clauses = {tokens[index].clause for index in places}
    sentences = {tokens[index].sentence for index in places}
    of_others = {tokens[index].sentence for index in every} - sentences

    def cues(list_name: str) -> list[int]:
        found = places_of(tokens, list_name, asked)
        return [at for at in found if tokens[at].sentence not in of_others]

    # Another clause may deny another value, or say what was left undone, as "I did not book it".
    harmless = {t.clause for t in tokens if t.value or stem(t.text) in stems("deeds")} - clauses
    if any(tokens[at].clause not in harmless for at in cues("negations")):
        return DENIED
    if any(at > places[0] for at in cues("denials")):
        return DENIED
    for at in cues("contrasts"):
        is_of_its_writer = "i" in (text_at(tokens, at + 1), text_at(tokens, at + 2))
        if at > places[0] and not is_of_its_writer:  # "but I did not book it" changes nothing
            return UNSURE
    if any(token.text == "?" and token.sentence in sentences for token in tokens):
        return UNSURE
    value = tokens[places[0]].value
    if isinstance(value, Amount) and places_of(tokens, "debts", asked):
        return "its sign is not clear"
    for index in places:
        if doubt := _doubt_beside(tokens, index, asked):
            return doubt
    return ""


def _doubt_beside(tokens: list[Token], index: int, asked: Asked) -> str:
    value = tokens[index].value
    before, after = phrases_before(tokens, index), phrases_from(tokens, index + 1)
    if isinstance(value, str):
        return ""
    if text_at(tokens, index - 1) in ("the", "."):
        before |= phrases_before(tokens, index - 1)
    if is_among(before, "bounds_before") or is_among(after, "bounds_after"):
        return BOUND
    is_a_sum = stem(text_at(tokens, index - 3)) in ("add", "sum")  # "they add up to 15"
    if is_among(before, "upper_bounds") and not is_among(asked.phrases, "limits") and not is_a_sum:
        return BOUND
    if isinstance(value, Amount):
        if len(tokens) <= 4 and "(" in before and ")" in after:  # as accountants write a loss
            return "its sign is not clear"
        is_a_hyphen = any(
            token.is_glued and token.is_word for token in tokens[index + 2 : index + 3]
        )
        if "-" in after and not is_a_hyphen:  # as some statements write one
            return "its sign is not clear"
        for spellings in vocabulary()["periods"].values():
            if not after.isdisjoint(spellings) and asked.phrases.isdisjoint(spellings):
                return "it gives a rate, which was not asked for"
    return ""


def offers_another(tokens: list[Token], index: int, asked: Asked) -> bool:
    """As in "7 or more", "$5 to 7" and "April 6/7", where the other may lack its unit or month."""
    value = tokens[index].value
    for step in (-1, 1):
        at = index + step
        if text_at(tokens, at) in (",", "(", ")", '"', "—"):
            at += step
        link = text_at(tokens, at)
        if link == "or" and not asked.goes_on_alike(tokens, at):
            return True
        if isinstance(value, str):
            continue
        if is_among({link}, "joins"):
            at += step
        if text_at(tokens, at) == "the":
            at += step
        other = tokens[at].value if 0 <= at < len(tokens) else None
        if other is not None and tokens[at].in_brackets and text_at(tokens, at + 1) != ")":
            continue  # the start of a remark, such as "(2 × $3.39)"
        is_linked = is_among({link}, "joins") or isinstance(value, Day) or abs(at - index) == 1
        is_linked = is_linked or (other is not None and tokens[max(at, index)].is_glued)
        if is_linked and isinstance(other, Amount) and other.unit is None and other != value:
            return True
        if is_among({link}, "joins") and isinstance(value, Day) and _is_ordinal(tokens, at):
            return True
    return False


def _is_ordinal(tokens: list[Token], index: int) -> bool:
    endings = ("st", "nd", "rd", "th")
    return text_at(tokens, index) in endings or text_at(tokens, index + 1) in endings
