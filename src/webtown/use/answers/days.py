"""Dates and times of day, as people write them."""

import re
from calendar import weekday
from dataclasses import dataclass, field
from datetime import date, time

_MONTHS = "january february march april may june july august september october november december"
_NUMBERS = {name[:3]: number for number, name in enumerate(_MONTHS.split(), start=1)}
_MONTH = rf"(?P<month>{'|'.join(f'{m}|{m[:3]}' for m in _MONTHS.split())}|sept)(?![a-z])\.?"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d)"
_YEAR = r"(?:(?:, ?|[-/ ]| of |,? ')(?P<year>(?:19|20)\d\d|(?<=')\d\d)\b)?"
_DATES = (
    r"(?P<year>\d{4})[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)(?:t\d[\d:.]{0,20}z?)?\b",
    r"(?P<month>\d\d?)[-/.](?P<day>\d\d?)[-/.](?P<year>\d{4}|\d\d)\b",
    r"(?P<month>\d\d?)/(?P<day>\d\d?)\b(?P<year>)",
    rf"{_MONTH}[- ]?(?:the )?{_DAY}{_YEAR}",
    rf"{_DAY}[- ](?:of )?{_MONTH}-(?P<year>\d\d)\b",
    rf"{_DAY}[- ](?:of )?{_MONTH}(?! \d\d?\b){_YEAR}",
)
_TIMES = (
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap])\.? ?m\b",
    r"(?P<hour>\d\d?):(?P<minute>\d\d)(?::00)?\b(?P<half>)",
)
# A month, or a run of days: not one date, and its numbers count nothing.
_SPANS = (rf"{_MONTH} \d\d?-\d\d?\b(?!-){_YEAR}", rf"{_MONTH},? (?:19|20)\d\d\b")
# One token, whichever of them it is.
PATTERN = "|".join(re.sub(r"\?P<\w+>", "?:", each) for each in (*_SPANS, *_DATES, *_TIMES))


@dataclass(frozen=True)
class Day:
    month: int
    day: int
    year: int | None
    weekday: int | None = field(default=None, compare=False)  # if given, from 0 for Monday

    def fits(self, right: "Day") -> bool:
        """With no year, it is in the year that the task is about."""
        is_same_year = self.year is None or right.year in (None, self.year)
        if not is_same_year or (self.month, self.day) != (right.month, right.day):
            return False
        return not right.year or self.weekday in (None, weekday(right.year, right.month, right.day))


@dataclass(frozen=True)
class Vague:
    """Written like a date or a time, but it could be several, or it is none."""

    kind: str


def day_or_time(text: str) -> Day | time | Vague | None:
    if any(re.fullmatch(pattern, text) for pattern in _SPANS):
        return Vague("span")
    for pattern in _DATES:
        if match := re.fullmatch(pattern, text):
            return _day(match)
    for pattern in _TIMES:
        if match := re.fullmatch(pattern, text):
            return _time(match)
    return None


def _day(match: re.Match[str]) -> Day | Vague:
    name, day = match["month"], int(match["day"])
    month = int(name) if name.isdigit() else _NUMBERS[name[:3]]
    year = int(match["year"]) if match["year"] else None
    if year is not None and len(match["year"]) == 2:
        year += 2000
    if name.isdigit() and match.start("month") == 0:
        if month > 12:
            month, day = day, month
        elif "." in match[0] and month != day <= 12:  # those who write dots put the day first
            return Vague("date")
    try:
        date(year or 2000, month, day)
    except ValueError:
        return Vague("date")
    return Day(month, day, year)


def _time(match: re.Match[str]) -> time | Vague:
    hour, minute = int(match["hour"]), int(match["minute"] or 0)
    if match["half"] and 1 <= hour <= 12:
        hour = hour % 12 + (12 if match["half"] == "p" else 0)
    elif 1 <= hour <= 12 and not match["hour"].startswith("0"):  # morning or evening?
        return Vague("time")
    return time(hour, minute) if hour < 24 and minute < 60 else Vague("time")
