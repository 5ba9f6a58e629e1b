"""The dates of a Travelpedia row that gives a rule, such as "a long weekend in four weeks"."""

from collections.abc import Mapping
from datetime import date, timedelta

_ORDINALS = ("first", "second", "third", "fourth", "fifth")
_TUESDAY, _THURSDAY, _SATURDAY, _SUNDAY = 1, 3, 5, 6


def stay_by_rule(base: date, rule: str, given: Mapping[str, int]) -> tuple[date, int] | None:
    """The first day and the nights, with Westworld's defaults. None for an unknown rule."""
    weeks_on = base + timedelta(weeks=given.get("weeksAhead", 4))
    match rule:
        case "duration_based":
            return base, given.get("durationDays", 3)
        case "first_weekend_after":
            return _next(base + timedelta(days=1), given.get("targetWeekday", _SATURDAY)), 1
        case "midweek":
            return _next(weeks_on, given.get("startWeekday", _TUESDAY)), 2
        case "long_weekend":
            return _next(weeks_on, _THURSDAY), 4
        case "first_day_of_month":
            month = _month(base, given.get("monthsAhead", 2))
            return _next(month, given.get("dayIndex", 0)), given.get("nights", 2)
        case "last_week_of_month":  # its last whole week, from Sunday to Saturday
            following = _month(base, given.get("monthsAhead", 1) + 1)
            return _next(following - timedelta(days=13), _SUNDAY), 6
        case "weeks_after_ordinal":
            first = _next(_month(base, given.get("monthsAhead", 3)), given.get("dayIndex", 0))
            weeks = given.get("ordinalIndex", 0) + given.get("weeksAfter", 1)
            return first + timedelta(weeks=weeks), given.get("nights", 3)
        case "between_dates":
            days = given.get("startDaysAhead", 30) + given.get("randomDaysFromStart", 2)
            return base + timedelta(days=days), given.get("nights", 3)
    return None


def date_words(rule: str, start: date, end: date) -> dict[str, object]:
    """What stands for each `{name}` in such a row's words."""
    named = start - timedelta(days=1) if rule == "first_weekend_after" else start
    parts: dict[str, object] = {
        "checkin": start,
        "checkout": end,
        "month": f"{named:%B}",
        "day": named.day,
        "year": named.year,
        "ordinal": _ORDINALS[(start.day - 1) // 7],
    }
    for name, day in {"thursday": start, "monday": end, "start": start, "end": end}.items():
        parts |= {f"{name}Month": f"{day:%B}", f"{name}Day": day.day}
    return parts


def _next(day: date, weekday: int) -> date:
    """The day itself, if it is that weekday."""
    return day + timedelta(days=(weekday - day.weekday()) % 7)


def _month(day: date, ahead: int) -> date:
    year, month = divmod(12 * day.year + day.month - 1 + ahead, 12)
    return date(year, month + 1, 1)
