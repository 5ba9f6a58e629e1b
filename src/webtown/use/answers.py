"""Find the values of a type in an agent's answer, however it words them."""

import re
from collections.abc import Iterable
from datetime import date
from decimal import Decimal

from webtown.kit.clock import EPOCH
from webtown.use.patterns import plain

_MONTHS = "january february march april may june july august september october november december"
_MONTH = rf"(?P<month>{'|'.join(f'{m}|{m[:3]}' for m in _MONTHS.split())}|sept)\b\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b"
_YEAR = r"(?:,? (?P<year>(?:19|20)\d\d)\b)?"
_DATES = (
    r"\b(?P<year>\d{4})[-/](?P<month>\d\d?)[-/](?P<day>\d\d?)(?:t\d[\d:.]*z?)?\b",
    r"\b(?P<month>\d\d?)/(?P<day>\d\d?)(?:/(?P<year>\d{4}|\d\d))?\b",
    rf"\b{_MONTH} (?:the )?{_DAY}{_YEAR}",
    rf"\b{_DAY} (?:of )?{_MONTH}{_YEAR}",
)
_AMOUNT = r"(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?"
_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
    " fifteen sixteen seventeen eighteen nineteen twenty"
)
_NUMBER_WORDS = {word: value for value, word in enumerate(_WORDS.split())}
# What joins the two sides of a hedge, the second of which may lack its month or its unit.
_OR = r"(?:,? (?:or|to)(?: about| around| maybe| possibly| the)? |[-–/])"
_EVASIVE = (
    r"^\W*not\b|\b(?:is|are|s) not\b|\b(?:isn|aren)['’]t\b"
    r"|\bor (?:more|less|fewer|so|later|earlier)\b"
    r"|\b(?:at least|at most|(?:more|less|fewer) than) \W?\d|\bbetween \$"
)
_HOUR = r"\d\d?(?::\d\d)?"
# Numbers that describe the question, and so cannot be its answer.
_ASIDES = (
    rf"\b(?:{_HOUR}(?: and | to |[-–]))?{_HOUR} ?[ap]\.?m\b|\b\d\d?:\d\d\b"
    r"|\b(?:one|1)[- ](?:way|stop|adult|connection|layover)\b|(?<=\d) (?:out )?of (?:the )?\d+\b"
    rf"|\${_AMOUNT} (?:\w+ )?fee\b"
)


def is_evasive(answer: str) -> bool:
    """Whether it denies a value or gives only a bound."""
    return re.search(_EVASIVE, _unmarked(answer)) is not None


def dates_in(answer: str) -> set[date]:
    """A date with no year is in the worlds' first."""
    text, found = _unmarked(answer), set()
    text = re.sub(rf"\b{_MONTH} \d\d?\w*{_OR}(?={_DAY}(?![-/]))", r"\g<0> \g<month> ", text)
    text = re.sub(rf"\b{_DAY}{_OR}(?=\d\d?\w* (?:of )?{_MONTH})", r"\g<day> \g<month>, ", text)
    for pattern in _DATES:
        for match in re.finditer(pattern, text):
            month, year = match["month"], int(match["year"] or EPOCH.year)
            names = [name[:3] for name in _MONTHS.split()]
            number = int(month) if month.isdigit() else names.index(month[:3]) + 1
            try:
                found.add(date(year + 2000 if year < 100 else year, number, int(match["day"])))
            except ValueError:
                continue
        text = re.sub(pattern, " ", text)
    return found


def numbers_in(answer: str) -> set[Decimal]:
    text = re.sub(_ASIDES, " ", _unmarked(answer))
    for pattern in _DATES:
        text = re.sub(pattern, " ", text)
    digits = _decimals(re.findall(rf"(?<![\w.]){_AMOUNT}(?!\w)", text))
    # Beside digits, a word such as "one" is prose unless it is offered as an alternative.
    words = re.findall(r"\w+(?= or )|(?<= or )\w+" if digits else r"\w+", text)
    return digits | {Decimal(_NUMBER_WORDS[word]) for word in words if word in _NUMBER_WORDS}


def money_in(answer: str) -> set[Decimal]:
    """In dollars. Bare numbers count only if none is marked as money."""
    amounts = rf"{_AMOUNT}(?:{_OR}{_AMOUNT})*"
    marked = re.findall(
        rf"(?:\$|\busd) ?{amounts}|{amounts} ?(?:\$(?!\d)|usd|dollars)",
        re.sub(_ASIDES, " ", _unmarked(answer)),
    )
    return _decimals(re.findall(_AMOUNT, " ".join(marked))) or numbers_in(answer)


def names_in(answer: str, names: dict[str, list[str]]) -> set[str]:
    """The names that it mentions, by themselves or by one of their other spellings."""
    text = _unmarked(answer)
    return {
        name
        for name, spellings in names.items()
        if any(
            re.search(rf"(?<![^\W_]){re.escape(_unmarked(s))}(?![^\W_])", text)
            for s in [name, *spellings]
        )
    }


def _unmarked(answer: str) -> str:
    """Without Markdown's emphasis. An underscore inside a name stays."""
    return plain(re.sub(r"[*`]|(?<!\w)_++|(?<!_)_++(?!\w)", "", answer))


def _decimals(amounts: Iterable[str]) -> set[Decimal]:
    return {Decimal(amount.replace(",", "")) for amount in amounts}
