"""Events as an iCalendar file (RFC 5545)."""

import re
from collections.abc import Iterator
from datetime import date, datetime, time

from starlette.responses import Response

from webtown.kit import Row, slug
from webtown.sites.calendar.app.series import first_day, next_day, shifted
from webtown.sites.calendar.app.times import DAY, at

_DAYS = ("MO", "TU", "WE", "TH", "FR", "SA", "SU")
_LINE_BYTES = 75


def _text(value: str) -> str:
    return re.sub(r"([\\;,])", r"\\\1", value).replace("\n", "\\n")


def _folded(line: str) -> str:
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > _LINE_BYTES:
            parts.append(" ")
        parts[-1] += character
    return "\r\n".join(parts)


def _moment(event: Row, written: str) -> str:
    compact = re.sub("[-:]", "", written)
    return f";VALUE=DATE:{compact}" if event["all_day"] else f";TZID={event['zone']}:{compact}00"


def _rule(event: Row) -> str:
    rule = f"RRULE:FREQ={event['repeat'].upper()}"
    if event["weekdays"]:
        rule += ";BYDAY=" + ",".join(_DAYS[int(number)] for number in event["weekdays"])
    if event["until"]:
        last = date.fromisoformat(event["until"])
        closing = at(last, time(23, 59), event["zone"])
        rule += f";UNTIL={last:%Y%m%d}" if event["all_day"] else f";UNTIL={closing:%Y%m%dT%H%M%SZ}"
    return rule


def _lines(event: Row, now: datetime) -> Iterator[str]:
    start, end = shifted(event, next_day(event, first_day(event)) or first_day(event)).values()
    yield from ("BEGIN:VEVENT", f"UID:event-{event['id']}", f"DTSTAMP:{now:%Y%m%dT%H%M%SZ}")
    yield f"DTSTART{_moment(event, start)}"
    yield f"DTEND{_moment(event, str(date.fromisoformat(end) + DAY) if event['all_day'] else end)}"
    if event["repeat"]:
        yield _rule(event)
        yield from (f"EXDATE{_moment(event, day + start[10:])}" for day in event["skipped"])
    for name, key in (("SUMMARY", "title"), ("LOCATION", "place"), ("DESCRIPTION", "notes")):
        if event[key]:
            yield f"{name}:{_text(event[key])}"
    if event["reminder"]:
        yield from ("BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:Reminder")
        yield from (f"TRIGGER:-PT{event['reminder']}M", "END:VALARM")
    yield "END:VEVENT"


def download(name: str, events: list[Row], now: datetime) -> Response:
    lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Calendar//EN",
        f"X-WR-CALNAME:{_text(name)}",
    ]
    lines += [*(line for event in events for line in _lines(event, now)), "END:VCALENDAR"]
    saved_as = {"Content-Disposition": f'attachment; filename="{slug(name) or "calendar"}.ics"'}
    return Response(
        "".join(f"{_folded(line)}\r\n" for line in lines),
        headers=saved_as,
        media_type="text/calendar",
    )
