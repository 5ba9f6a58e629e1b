"""Time zones, and reading and saying days and times."""

import re
from datetime import UTC, date, datetime, time, timedelta
from pathlib import Path

from webtown.kit import clock_time, parse_date, read_toml, short_day, time_zone

DATA = Path(__file__).parent / "data"
ZONES: dict[str, str] = read_toml(DATA / "zones.toml")
HOME_ZONE = "America/Los_Angeles"
WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
DAY = timedelta(days=1)
FIRST_DAY, LAST_DAY = date(2020, 1, 1), date(2035, 12, 31)


def read_day(text: str | None) -> date | None:
    day = parse_date(text)
    return day if day and FIRST_DAY <= day <= LAST_DAY else None


def read_time(text: str) -> time | None:
    """`9:30 AM`, `9am` or `14:30`."""
    found = re.fullmatch(
        r"([0-9]{1,2})(?::([0-5][0-9]))? ?(?:([ap])\.?m?\.?)?", text.strip().lower()
    )
    if not found or not (found[2] or found[3]):
        return None
    hour, minute = int(found[1]), int(found[2] or 0)
    if found[3]:
        return time(hour % 12 + (12 if found[3] == "p" else 0), minute) if 1 <= hour <= 12 else None
    return time(hour, minute) if hour < 24 else None


def read_instant(text: str) -> datetime | None:
    """`2026-01-15T17:30`, in UTC."""
    day, _, clock = text.partition("T")
    on, hour = read_day(day), read_time(clock)
    return datetime.combine(on, hour, UTC) if on and hour is not None else None


def at(day: date, clock: time, zone: str) -> datetime:
    """What the clocks of a zone show, as an instant in UTC."""
    return datetime.combine(day, clock, time_zone(zone)).astimezone(UTC)


def seen_in(moment: datetime, zone: str) -> datetime:
    return moment.astimezone(time_zone(zone))


def exists(shown: datetime, zone: str) -> bool:
    """Whether the clocks of a zone ever show this."""
    return seen_in(at(shown.date(), shown.time(), zone), zone).replace(tzinfo=None) == shown


def stamp(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M}"


def offset(moment: datetime) -> str:
    """`UTC+5:30`"""
    shift = f"{moment:%z}"
    return f"UTC{shift[0]}{int(shift[1:3])}{'' if shift[3:5] == '00' else ':' + shift[3:5]}"


def days_from(first: date, count: int) -> list[date]:
    return [first + DAY * number for number in range(count)]


def sunday_of(day: date) -> date:
    return day - DAY * (day.isoweekday() % 7)


def month_after(day: date, months: int) -> date:
    """Its first day."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)


def weeks_of(day: date) -> list[list[date]]:
    """The whole weeks that its month touches."""
    first, after = sunday_of(day.replace(day=1)), month_after(day, 1)
    return [days_from(first + DAY * n, 7) for n in range(0, (after - first).days, 7)]


def full_day(day: date) -> str:
    """`Thursday, January 15`"""
    return f"{day:%A, %B} {day.day}"


def typed_day(day: date) -> str:
    """`01/15/2026`"""
    return f"{day:%m/%d/%Y}"


def say_span(start: datetime, end: datetime) -> str:
    ending = (
        clock_time(end) if end.date() == start.date() else f"{short_day(end)}, {clock_time(end)}"
    )
    return f"{short_day(start)}, {start.year}, {clock_time(start)} – {ending}"
