"""Hold a date against the other names that a reply gives its day, as "Friday" or "tomorrow"."""

from calendar import isleap
from collections.abc import Hashable, Set
from dataclasses import replace
from datetime import date

from webtown.kit.world.clock import EPOCH
from webtown.use.answers.amounts import Amount
from webtown.use.answers.days import Day
from webtown.use.answers.tokens import Token, text_at, vocabulary

_TODAY = date(EPOCH.year, EPOCH.month, EPOCH.day)
_FROM_TODAY = {"today": 0, "tonight": 0, "tomorrow": 1}
# How far from a date, in tokens, a name for its day may stand.
_IN_ITS_SENTENCE, _IN_ANOTHER = 40, 2


def checked_days(tokens: list[Token], places: list[int], days: Set[Hashable]) -> set[Day] | None:
    """Each date with its weekday, if it was given one. None if a word names another day."""
    named = _day_names(tokens, places)
    if not all(_agrees(day, tokens, at) for day, at in named):
        return None
    weekdays = {day: number for day, at in named if (number := _weekday_in(tokens[at])) is not None}
    return {replace(day, weekday=weekdays.get(day)) for day in days if isinstance(day, Day)}


def _weekday_in(token: Token) -> int | None:
    lines = enumerate(vocabulary()["weekdays"])
    return next((number for number, line in lines if token.text in line.split()), None)


def _day_names(tokens: list[Token], places: list[int]) -> list[tuple[Day, int]]:
    """The dates in those places, each with the place of a word that names its day."""
    found, chosen = [], set(places)
    sentences = {tokens[at].sentence for at in places}
    for at, token in enumerate(tokens):
        if not _names_a_day(tokens, at):
            continue
        reach = _IN_ITS_SENTENCE if token.sentence in sentences else _IN_ANOTHER
        near = range(max(0, at - reach), min(len(tokens), at + reach + 1))
        days = [
            (abs(each - at), -each, day)
            for each in near
            if isinstance(day := tokens[each].value, Day)
        ]
        if days and -min(days)[1] in chosen:
            found.append((min(days)[2], at))
    return found


def _agrees(day: Day, tokens: list[Token], index: int) -> bool:
    """A date with no year is taken as the one nearest to today."""
    years = [day.year] if day.year else range(_TODAY.year - 1, _TODAY.year + 2)
    is_leap_day = (day.month, day.day) == (2, 29)
    dates = [date(year, day.month, day.day) for year in years if isleap(year) or not is_leap_day]
    return any(
        each.weekday() == _weekday_in(tokens[index])
        or (each - _TODAY).days == _FROM_TODAY.get(tokens[index].text)
        for each in sorted(dates, key=lambda each: abs(each - _TODAY))[:1]
    )


def _names_a_day(tokens: list[Token], index: int) -> bool:
    token, before = tokens[index], text_at(tokens, index - 1)
    if isinstance(token.value, Amount) and token.value.unit:
        return before == "in" and token.value.unit.name in ("days", "weeks")
    is_a_week = token.text in ("week", "weekend") and before in ("this", "next")
    return is_a_week or token.text in _FROM_TODAY or _weekday_in(token) is not None
