"""Read a reply as exactly one answer, or say why it cannot be.

Nothing here sees the right value. So a reply's being unreadable tells an agent nothing about it.
"""

import re
import unicodedata
from collections.abc import Hashable
from dataclasses import dataclass, replace
from datetime import time

from webtown.use.answers import doubts
from webtown.use.answers.amounts import Amount, with_values
from webtown.use.answers.day_names import checked_days
from webtown.use.answers.days import Day, Vague
from webtown.use.answers.doubts import SEVERAL, Asked, places_of
from webtown.use.answers.marks import Marked, marked_parts
from webtown.use.answers.names import Names, is_like_a_name, is_one_list, strangers, with_names
from webtown.use.answers.plainness import is_of_something_else, is_plain
from webtown.use.answers.question import Question, question_in
from webtown.use.answers.tokens import (
    Token,
    cleaned,
    common_words,
    is_among,
    phrases_before,
    text_at,
)
from webtown.use.answers.units import THINGS, Unit, unit_spelled

# An action holds no more, so a reply of this length may have lost its end.
TOO_LONG = 10_000
_QUOTED = re.compile(r'"[^"\n]{1,200}"')
_LONGEST_NAME = 5


@dataclass(frozen=True)
class Reading:
    values: frozenset[Hashable] = frozenset()  # one, unless a set or several are asked for
    problem: str = ""  # why it is unreadable


class Reader:
    def __init__(self, question: Question, names: Names, task: str = "") -> None:
        """`names` are those that could be the answer. `task` has the question in words."""
        self._question, self._names, self._unit = question, names, question.expected_unit
        self._of_names = question.kind in ("name", "set")
        task = cleaned(question_in(task))
        self._titles = {_title(quoted) for quoted in _QUOTED.findall(task)}
        self._asked = Asked.of(self._tokens(task))
        self._asked_values = {_yearless(token.value) for token in self._asked.tokens}
        self._echoes = {
            key
            for index, token in enumerate(self._asked.tokens)
            if token.value is not None
            for key in _contexts(self._asked.tokens, index)
        }

    def read(self, reply: str) -> Reading:
        if _is_too_long(reply):
            return Reading(problem="it is too long")
        parts = self._parts(reply)
        if len(parts) > 1 and places_of(self._tokens(parts[-2].after), "corrections", self._asked):
            parts = parts[-1:]  # its writer took the earlier line back
        readings = [self._read(part.text) for part in parts]
        if len(set(readings)) > 1:
            return Reading(problem="it has several answer lines, which differ")
        reading, after = readings.pop(), self._tokens(parts[-1].after.strip())
        after = self._without_reports(after, 0)
        others = [
            at for at in self._candidates(after) if self._value_of(after[at]) not in reading.values
        ]
        if doubts.takes_back(after, others, self._asked):
            return Reading(problem=doubts.UNSURE)
        return reading

    def problem_with_any_names(self, reply: str) -> str:
        """For a question whose possible names are not all known."""
        if _is_too_long(reply):
            return "it is too long"
        tokens = self._without_reports(self._tokens(self._parts(reply)[-1].text), 0)
        has_choice = any(token.text == "or" for token in tokens) and "or" not in self._asked.phrases
        return SEVERAL if has_choice else doubts.doubt_of_all(tokens, self._asked)

    def _parts(self, reply: str) -> list[Marked]:
        reply = _QUOTED.sub(self._as_prose, cleaned(reply))
        is_list = self._question.kind == "set" or self._question.several
        return marked_parts(reply, is_list=is_list) or [Marked(reply.strip(), "")]

    def _as_prose(self, quoted: re.Match[str]) -> str:
        """A title from the question says nothing, and the capitals of another are no names."""
        if quoted[0].count(" ") < 2:
            return quoted[0]
        return "it" if _title(quoted[0]) in self._titles else quoted[0].lower()

    def _tokens(self, text: str) -> list[Token]:
        return with_names(text, self._names) if self._of_names else with_values(text, self._unit)

    def _without_reports(self, tokens: list[Token], first_value: int) -> list[Token]:
        return doubts.without_reports(tokens, first_value, self._asked)

    def _read(self, text: str) -> Reading:
        tokens = self._tokens(text)
        first = next((at for at, t in enumerate(tokens) if self._is_of_the_kind(t)), len(tokens))
        tokens = self._without_reports(tokens, first)
        if doubt := doubts.doubt_of_all(tokens, self._asked):
            return Reading(problem=doubt)
        if self._unit and self._unit.may_be_the_letter_in(text):
            return Reading(problem="its unit can be read in several ways")
        places = self._candidates(tokens)
        if not places:
            return self._with_no_candidate(tokens)
        every, places = places, self._standing_out(tokens, places)
        if any(doubts.offers_another(tokens, at, self._asked) for at in places):
            return Reading(problem=SEVERAL)
        if problem := doubts.doubt_of(tokens, places, every, self._asked):
            return Reading(problem=problem)
        values = frozenset(self._value_of(tokens[at]) for at in places)
        if self._of_names:
            reading = self._checked_names(tokens, places, values)
        else:
            reading = self._checked_value(tokens, places, values)
        if not reading.problem and not is_plain(tokens, places, self._asked, self._unit):
            return Reading(problem="it says more of its value than that it is the answer")
        return reading

    def _is_of_the_kind(self, token: Token) -> bool:
        value = token.value
        match self._question.kind:
            case "date":
                return isinstance(value, Day) or value == Vague("date")
            case "time":
                return isinstance(value, time) or value == Vague("time")
            case "name" | "set":
                return value is not None
        return isinstance(value, Amount) and (value.unit is None or self._fits(value.unit))

    def _fits(self, unit: Unit) -> bool:
        if self._unit:
            return unit == self._unit or unit.converts_to(self._unit)
        is_special = unit.is_currency or unit.name == "percent"
        return not is_special or not unit.spellings.isdisjoint(self._asked.phrases)

    def _candidates(self, tokens: list[Token]) -> list[int]:
        """The places of the values of the kind, but for those that plainly are not the answer."""
        places = [at for at, token in enumerate(tokens) if self._is_of_the_kind(token)]
        if self._unit and self._unit.is_currency and any(_unit_of(tokens[at]) for at in places):
            places = [at for at in places if _unit_of(tokens[at]) or "." in tokens[at].text]
        elif self._unit and any(_unit_of(tokens[at]) for at in places):
            places = [at for at in places if not _is_prose(tokens, at)]
        own = [at for at in places if not _is_aside(tokens, at)]
        echoed = {at for at in own if _yearless(tokens[at].value) in self._asked_values}
        new = {
            at
            for at in own
            if self._echoes.isdisjoint(_contexts(tokens, at))
            and not (at in echoed and _is_joined(tokens, at, echoed) and not self._of_names)
        }
        if any(_is_joined(tokens, at, new) for at in own if at not in new):
            return own
        # A lone date or name may be the answer and in the question too; a lone number is not.
        return sorted(new) if new or self._question.kind in ("number", "money") else own

    def _standing_out(self, tokens: list[Token], places: list[int]) -> list[int]:
        """Of several values, those in bold or after "=", or else those outside brackets."""
        bold = [at for at in places if tokens[at].is_bold or text_at(tokens, at - 1) == "="]
        changes = places_of(tokens, "changes", self._asked)
        if self._question.several or any(at > (bold or places)[0] for at in changes):
            return places
        if self._question.kind == "set":  # only another sentence can be about other names
            sentences = {tokens[at].sentence for at in bold}
            is_whole = not bold or is_one_list(tokens, places)
            return [at for at in places if is_whole or tokens[at].sentence in sentences]
        outside = [at for at in bold or places if not tokens[at].in_brackets] or bold or places
        rest = {*places} - {*outside}
        return places if any(_is_joined(tokens, at, rest) for at in outside) else outside

    def _value_of(self, token: Token) -> Hashable:
        value = token.value
        if isinstance(value, Amount) and value.unit is None:
            return replace(value, unit=self._unit)
        return value

    def _with_no_candidate(self, tokens: list[Token]) -> Reading:
        """A bare value is judged as it stands, even in a wrong unit or as a name that we lack."""
        said = [token for token in tokens if token.value is not None or token.is_word]
        if self._of_names:
            words = [token.text for token in said if token.text != "the"]
            is_bare = 0 < len(words) <= _LONGEST_NAME and common_words().isdisjoint(words)
            is_code = len(said) == 1 and said[0].written.isupper()
            if is_bare and not is_code and not is_like_a_name(words, self._names):
                return Reading(frozenset([" ".join(words)]))
            return Reading(problem="it does not give a name in full, as the site has it")
        unit = _unit_of(said[0]) if len(said) == 1 else None
        is_a_measure = unit and unit.dimension != THINGS and unit.name != "$"
        if is_a_measure and self._unit:
            return Reading(frozenset([said[0].value]))
        return Reading(problem=f"it does not give {self._question.wanted}")

    def _checked_names(
        self, tokens: list[Token], places: list[int], values: frozenset[Hashable]
    ) -> Reading:
        if self._question.several:
            return Reading(values)
        is_set = self._question.kind == "set"
        if len(values) > 1 and not is_set:
            return Reading(problem=SEVERAL)
        if is_set and not is_one_list(tokens, places):
            return Reading(problem="its names are not a plain list")
        if strangers(tokens, self._asked.phrases):
            return Reading(problem="it has other names beside its answer")
        return Reading(values)

    def _checked_value(
        self, tokens: list[Token], places: list[int], values: frozenset[Hashable]
    ) -> Reading:
        days = {each for each in values if isinstance(each, Day)}
        values -= {replace(day, year=None) for day in days if day.year}
        if len(values) > 1 and not self._question.several:
            return Reading(problem=SEVERAL)
        needs_a_year = self._question.with_year or any(map(_tells_a_year, tokens))
        for value in values:
            if isinstance(value, Vague):
                return Reading(problem=f"its {value.kind} can be read in several ways")
            if isinstance(value, Day) and value.year is None and needs_a_year:
                return Reading(problem="its date has no year")
        if not self._question.several and is_of_something_else(tokens, places, self._asked):
            return Reading(problem="it may give its value for something that was not asked about")
        if days:
            named = checked_days(tokens, places, values)
            return Reading(frozenset(named)) if named else Reading(problem="it names two days")
        return Reading(frozenset(map(self._in_the_unit_asked, values)))

    def _in_the_unit_asked(self, value: Hashable) -> Hashable:
        """For a task that names its unit only in its words: "9 years" is not 9 of its months."""
        if self._unit or not isinstance(value, Amount) or not (unit := value.unit):
            return value
        named = {unit_spelled(token.text) for token in self._asked.tokens if token.is_word}
        fitting = [each for each in named if each and each.converts_to(unit)]
        if len(fitting) != 1:
            return value
        return Amount(value.number * unit.size / fitting[0].size, fitting[0])


def _is_too_long(reply: str) -> bool:
    """One character can stand for many, as "㎢" does."""
    return len(unicodedata.normalize("NFKD", reply[:TOO_LONG])) >= TOO_LONG


def _title(quoted: str) -> str:
    return quoted.strip('"*,.?! ').casefold()


def _unit_of(token: Token) -> Unit | None:
    return token.value.unit if isinstance(token.value, Amount) else None


def _tells_a_year(token: Token) -> bool:
    value = token.value
    is_year = isinstance(value, Amount) and not value.unit and 1800 <= value.number < 2100
    return is_year or token.text == "year"


def _is_prose(tokens: list[Token], index: int) -> bool:
    """Beside a number in the unit asked for: a year, or the "One" that starts "One serving"."""
    token = tokens[index]
    is_article = token.written == "One" and not _unit_of(token)
    is_dating = text_at(tokens, index - 1) in ("in", "since", "to", "from") or token.in_brackets
    return is_article or (is_dating and token.text.isdigit() and _tells_a_year(token))


def _yearless(value: Hashable) -> Hashable:
    return replace(value, year=None) if isinstance(value, Day) else value


def _contexts(tokens: list[Token], index: int) -> set[tuple[Hashable, str]]:
    """A value with a word beside it. If the question has the same, the value is an echo of it."""
    value, before = _yearless(tokens[index].value), text_at(tokens, index - 1)
    found = {(value, before)} if is_among({before}, "prepositions") else set()
    if isinstance(value, Amount):
        after = text_at(tokens, index + 2 if text_at(tokens, index + 1) == "-" else index + 1)
        if value.unit:
            found.add((value, ""))
        elif after.isalpha() and after not in common_words():
            found.add((value, after))
    return found


def _is_aside(tokens: list[Token], index: int) -> bool:
    is_the_whole = text_at(tokens, index - 1) == "of" and index > 1 and tokens[index - 2].value
    is_amount = isinstance(tokens[index].value, Amount)
    phrases = phrases_before(tokens, index)
    if not is_amount:  # "all of the Tuppence cans", "including Tidewell"
        phrases &= {"not", "instead of", "rather than", "besides", "apart from", "ahead of"}
    return bool(is_amount and is_the_whole) or is_among(phrases, "asides")


def _is_joined(tokens: list[Token], index: int, others: set[int]) -> bool:
    return any(
        index + 2 * step in others and is_among({text_at(tokens, index + step)}, "joins")
        for step in (-1, 1)
    )
