"""Find the amounts, dates and times in a text. An amount has a sign, and a unit or currency."""

import re
from dataclasses import dataclass, replace
from datetime import time
from decimal import Decimal

from webtown.use.answers import days
from webtown.use.answers.tokens import Token, common_words, cut, placed, text_at, vocabulary
from webtown.use.answers.units import THINGS, Unit, unit_named, unit_spelled

_NUMBER = r"(?:(?:\d{1,3}(?:,\d{3}){1,4}|\d{1,15})(?:\.\d{1,9})?|(?<![\w.])\.\d{1,9})(?!\d)"
_CURRENCY = r"(?:us|ca|au|nz|hk|mx|[acrs])?\$|usd(?=\d)|(?-i:[A-Z]{3})(?=\d{1,15}\.\d)"
# The digits of "v6.5" or "A-258892" are part of a word.
_CODE = r"\d{1,9}(?:-\d{1,9}){2,5}"
_PATTERN = (
    rf"{days.PATTERN}|{_CODE}|{_NUMBER}|{_CURRENCY}|[hm](?=\d\d?[ms])|\w+(?:(?:-|(?<=\d)\.)\d\w*)*"
)
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "million": 10**6}
_LONGEST_IN_WORDS = 16


@dataclass(frozen=True)
class Amount:
    number: Decimal
    unit: Unit | None = None

    def equals(self, right: "Amount") -> bool:
        """One in another unit is converted, and then needs only the right one's precision."""
        if self.unit is None or right.unit in (None, self.unit):
            return self.number == right.number
        if not self.unit.converts_to(right.unit):
            return False
        converted = self.number * self.unit.size / right.unit.size
        last_digit = Decimal(1).scaleb(int(right.number.as_tuple().exponent))
        is_exact = self.unit.is_currency or self.unit.size > right.unit.size * 10
        return converted == right.number or (
            not is_exact and abs(converted - right.number) < last_digit / 2
        )


def with_values(text: str, expected: Unit | None = None) -> list[Token]:
    """The tokens of a cleaned text, in which each value is one token."""
    tokens, found, index = cut(text, _PATTERN), list[Token](), 0
    while index < len(tokens):
        token = tokens[index]
        number, end = _number_at(tokens, index)
        if number is None:
            token.value = time(12) if token.text == "noon" else days.day_or_time(token.text)
            found.append(token)
            index += 1
            continue
        if [text_at(tokens, end + step) for step in range(3)] == ["and", "a", "half"]:
            number, end = number + Decimal("0.5"), end + 3
        unit, after = _unit_at(tokens, end, expected)
        is_part_of_a_word = any(t.is_glued and t.is_word for t in tokens[after : after + 1])
        is_pronoun = (token.text, end, unit) == ("one", index + 1, None) and not _counts(found)
        if (is_part_of_a_word and not unit) or is_pronoun:
            found.append(token)
            index += 1
            continue
        _add_amount(found, token, Amount(number, unit), expected)
        index = after
    return placed(found)


def _counts(before: list[Token]) -> bool:
    return not before or before[-1].text in vocabulary()["before_one"]


def _number_at(tokens: list[Token], index: int) -> tuple[Decimal | None, int]:
    """The number that starts there, and the index after it."""
    text = tokens[index].text
    if re.fullmatch(_NUMBER, text):
        scale = _SCALES.get(text_at(tokens, index + 1), 1)
        return Decimal(text.replace(",", "")) * scale, index + 1 + (scale > 1)
    if text not in _WORDS:
        return None, index
    total, part, end = 0, _WORDS[text], index + 1
    while end < index + _LONGEST_IN_WORDS:
        is_after_a_scale = text_at(tokens, end - 1) in _SCALES
        links = ("-", "and", ",") if is_after_a_scale else ("-",)
        at = end + (text_at(tokens, end) in links)
        word = text_at(tokens, at)
        if word == "hundred":
            part *= 100
        elif word in _SCALES:
            total, part = total + part * _SCALES[word], 0
        elif word in _WORDS and (is_after_a_scale or _is_tens_then_ones(tokens, end - 1, word)):
            part += _WORDS[word]
        else:
            break
        end = at + 1
    return Decimal(total + part), end


def _is_tens_then_ones(tokens: list[Token], index: int, word: str) -> bool:
    is_own_number = text_at(tokens, index + 1) == word and text_at(tokens, index + 2) == "-"
    return tokens[index].text in _TENS.split() and _WORDS[word] < 10 and not is_own_number


def _unit_at(tokens: list[Token], index: int, expected: Unit | None) -> tuple[Unit | None, int]:
    """The unit after a number, and the index after it."""
    start = index + 1 if text_at(tokens, index) == "-" else index
    spelling, longest = list[str](), None
    for at, token in enumerate(tokens[start : start + 5], start):
        if token.text == "." and spelling in (["sq"], ["u"], ["u", "s"]):
            continue
        spelling.append(token.text)
        is_next_ones = "$" in token.text and text_at(tokens, at + 1)[:1].isdigit()
        if not is_next_ones and (unit := unit_spelled(" ".join(spelling), expected)):
            longest = unit, at + 1
    if longest:
        return longest
    for token in tokens[index : index + 3]:  # as in "15 open issues"
        if not token.text.isalpha() or token.text in common_words() or token.text in _WORDS:
            break
        if (unit := unit_spelled(token.text, expected)) and unit.dimension == THINGS:
            return unit, index
    return None, index


def _add_amount(found: list[Token], first: Token, amount: Amount, expected: Unit | None) -> None:
    """Takes its sign, its currency and the larger part of "1 h 5 min" from the end of `found`."""
    number, unit, is_glued = amount.number, amount.unit, first.is_glued
    for _ in range(2):  # "-$5" and "$-5"
        before = found[-1] if found and found[-1].value is None else None
        if before is None:
            break
        currency = unit_spelled(before.text, expected)
        is_attached = before.is_glued and len(found) > 1 and found[-2].text[-1].isalnum()
        if (
            before.text == "negative"
            or (before.text == "-" and is_glued and not is_attached)
            or (before.text == "minus" and (len(found) < 2 or found[-2].value is None))
        ):
            number = -number
        elif currency and currency.is_currency and len(before.text) <= 3:
            if before.text == "$" and not (unit and unit.is_currency):
                # Alone it is the town's dollar, unless another country's is asked for.
                currency = currency if currency.name == "USD" else replace(currency, name="$")
            if unit and not unit.is_currency and unit.dimension != THINGS:
                currency = unit_named("unknown")  # "$5M" is neither dollars nor minutes
            unit = unit if unit and unit.is_currency else currency
        else:
            break
        is_glued = found.pop().is_glued
    at = len(found) - 1 - (text_at(found, len(found) - 1) in ("and", ","))
    larger = found[at].value if at >= 0 else None
    if (
        isinstance(larger, Amount)
        and larger.unit
        and unit
        and larger.unit.converts_to(unit)
        and larger.unit.size > number * unit.size
        and larger.unit.size > unit.size
    ):
        whole = larger.number * larger.unit.size / unit.size
        found[at].value = Amount(whole + number.copy_sign(whole), unit)
        del found[at + 1 :]
    else:
        found.append(replace(first, is_glued=is_glued, value=Amount(number, unit)))
