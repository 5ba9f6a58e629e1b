"""Read days, times, guests and whole events from a form, and fill one in."""

import re
from datetime import date, datetime, time

from webtown.kit import Form, Row, clock_time
from webtown.sites.calendar.app.rules import REMINDERS, REPEATS
from webtown.sites.calendar.app.series import first_day, next_day, shifted
from webtown.sites.calendar.app.times import ZONES, exists, read_day, read_time, stamp, typed_day

BAD_DAY = "Enter a date such as 01/15/2026."
BAD_TIME = "Enter a time such as 9:30 AM."
BAD_ZONE = "Choose a time zone from the list."
SKIPPED_TIME = "The clocks skip that time when daylight saving begins."
_LONGEST_DAYS = 60


def day_in(form: Form, field: str, otherwise: date | None = None) -> date | None:
    day = read_day(form.get(field)) if form.get(field) else otherwise
    form.require(field, day, BAD_DAY)
    return day


def time_in(form: Form, field: str) -> time | None:
    clock = read_time(form.get(field))
    form.require(field, clock is not None, BAD_TIME)
    return clock


def weekdays_in(form: Form) -> str:
    return "".join(number for number in "0123456" if number in form.every("weekday"))


def emails_in(form: Form, most: int) -> list[str]:
    typed = form.paragraph("guests", 2000, "That list of guests is too long.").lower()
    emails = list(dict.fromkeys(filter(None, re.split(r"[\s,;]+", typed))))
    for email in emails:
        single = Form({"email": email})
        single.email("email", "")
        form.require("guests", single.valid, f"{email[:60]} is not an email address.")
    form.require("guests", len(emails) <= most, f"You can invite up to {most} guests.")
    return emails


def _read_span(form: Form) -> Row:
    first = day_in(form, "start_date")
    last = day_in(form, "end_date", first) if first else None
    all_day = form.checked("all_day")
    opens, closes = (
        (time(), time()) if all_day else (time_in(form, "start_time"), time_in(form, "end_time"))
    )
    if not first or not last or opens is None or closes is None:
        return {}
    start, end = datetime.combine(first, opens), datetime.combine(last, closes)
    form.require(
        "end_date", end >= start if all_day else end > start, "An event must end after it starts."
    )
    form.require(
        "end_date",
        (last - first).days < _LONGEST_DAYS,
        f"An event can last up to {_LONGEST_DAYS} days.",
    )
    if all_day:
        return {"start": str(first), "end": str(last), "all_day": 1}
    return {"start": stamp(start), "end": stamp(end), "all_day": 0}


def read_event(form: Form) -> Row:
    """Its columns, which are whole only if the form is valid."""
    event: Row = {"title": form.text("title", "Give the event a title."), **_read_span(form)}
    repeat = form.choice("repeat", REPEATS, "Choose how it repeats.")
    until = day_in(form, "until") if repeat and form.get("until") else None
    reminder = form.choice("reminder", [*map(str, REMINDERS)], "Choose a reminder from the list.")
    event |= {
        "zone": form.choice("zone", ZONES, BAD_ZONE),
        "place": form.get("place"),
        "notes": form.lines("notes", 1000, "Notes can have up to 1,000 characters."),
        "repeat": repeat,
        "weekdays": "",
        "until": str(until or ""),
    }
    if form.valid:
        event["reminder"] = int(reminder)
        if repeat == "weekly":
            event["weekdays"] = weekdays_in(form) or str(first_day(event).weekday())
    return event


def require_it_to_happen(form: Form, event: Row) -> None:
    happens = next_day({"skipped": []} | event, first_day(event))
    form.require("until", happens, "It would stop repeating before it first happens.")
    if not event["all_day"] and not event["repeat"]:
        for key in ("start", "end"):
            typed = datetime.fromisoformat(event[key])
            form.require(f"{key}_time", exists(typed, event["zone"]), SKIPPED_TIME)


def typed_as(event: Row, day: date) -> dict[str, str]:
    """What the form shows for one occurrence."""
    start, end = map(datetime.fromisoformat, shifted(event, day).values())
    return {
        **{
            key: str(event[key])
            for key in ("title", "zone", "place", "notes", "repeat", "reminder")
        },
        "calendar": str(event["calendar_id"]),
        "all_day": "on" if event["all_day"] else "",
        "start_date": typed_day(start),
        "end_date": typed_day(end) if end.date() != start.date() else "",
        "start_time": "" if event["all_day"] else clock_time(start),
        "end_time": "" if event["all_day"] else clock_time(end),
        "until": event["until"] and typed_day(date.fromisoformat(event["until"])),
    }
