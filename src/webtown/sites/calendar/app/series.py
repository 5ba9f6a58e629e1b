"""The days on which an event happens, and how it looks from a time zone on each."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time

from webtown.kit import Row, clock_time, long_day, short_day, time_zone
from webtown.sites.calendar.app.times import DAY, WEEKDAYS, at, days_from, say_span, seen_in


@dataclass(frozen=True)
class Entry:
    """One occurrence of an event, or a booking, in its viewer's zone."""

    title: str
    start: datetime
    end: datetime  # of an all-day one, the midnight after it
    all_day: bool
    href: str
    color: str
    place: str = ""
    reminder: int = 0
    unanswered: bool = False

    @property
    def span(self) -> tuple[datetime, datetime]:
        return self.start.astimezone(UTC), self.end.astimezone(UTC)

    @property
    def first_day(self) -> date:
        return self.start.date()

    @property
    def last_day(self) -> date:
        ends_at_midnight = self.end.time() == time()
        return max(self.first_day, self.end.date() - DAY if ends_at_midnight else self.end.date())

    def is_on(self, day: date) -> bool:
        return self.first_day <= day <= self.last_day

    @property
    def hours(self) -> str:
        return "All day" if self.all_day else f"{clock_time(self.start)} – {clock_time(self.end)}"

    @property
    def when(self) -> str:
        if not self.all_day:
            return say_span(self.start, self.end)
        days = " – ".join(map(short_day, dict.fromkeys([self.first_day, self.last_day])))
        return f"{days}, {self.last_day.year}, all day"


def first_day(event: Row) -> date:
    return date.fromisoformat(event["start"][:10])


def shifted(event: Row, to: date) -> Row:
    """Its start and end, had it begun on another day."""
    by = to - first_day(event)
    return {k: f"{date.fromisoformat(event[k][:10]) + by}{event[k][10:]}" for k in ("start", "end")}


def happens_on(event: Row, day: date) -> bool:
    """Whether an occurrence starts on this day of the event's own zone."""
    first, repeat = first_day(event), event["repeat"]
    if not repeat:
        return day == first
    if day < first or str(day) > (event["until"] or "9") or str(day) in event["skipped"]:
        return False
    if repeat == "weekly":
        return str(day.weekday()) in event["weekdays"]
    return repeat == "daily" or day.day == first.day


def days_of(event: Row, first: date, last: date) -> list[date]:
    """Those whose occurrences could touch these days in any zone."""
    earliest = first - (date.fromisoformat(event["end"][:10]) - first_day(event)) - 2 * DAY
    if not event["repeat"]:
        return [first_day(event)] if earliest <= first_day(event) <= last + 2 * DAY else []
    return [d for d in days_from(earliest, (last - earliest).days + 3) if happens_on(event, d)]


def next_day(event: Row, today: date) -> date | None:
    """Of its next occurrence, or else its last. None if every one has been taken out."""
    first = first_day(event)
    if not event["repeat"]:
        return first
    ahead = (max(today, first) + DAY * n for n in range(400))
    behind = (today - DAY * n for n in range((today - first).days + 1))
    return next((d for days in (ahead, behind) for d in days if happens_on(event, d)), None)


def entry_of(event: Row, day: date, zone: str) -> Entry:
    """A series keeps the hour on its own zone's clocks, whatever daylight saving does."""
    shift = day - first_day(event)
    start, end = (datetime.fromisoformat(event[key]) + shift for key in ("start", "end"))
    if event["all_day"]:
        start, end = (each.replace(tzinfo=time_zone(zone)) for each in (start, end + DAY))
    else:
        start, end = (seen_in(at(e.date(), e.time(), event["zone"]), zone) for e in (start, end))
    href = f"/events/{event['id']}" + (f"?on={day}" if event["repeat"] else "")
    return Entry(
        title=event["title"],
        start=start,
        end=end,
        all_day=bool(event["all_day"]),
        href=href,
        color=event.get("color", ""),
        place=event["place"],
        reminder=event["reminder"],
        unanswered=event.get("reply") == "pending",
    )


def in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=lambda entry: (entry.start, not entry.all_day, entry.title))


def say_repeat(event: Row) -> str:
    names = ", ".join(WEEKDAYS[int(number)] for number in event["weekdays"])
    how = {
        "daily": "Every day",
        "weekly": f"Every week on {names}",
        "monthly": f"Every month on day {first_day(event).day}",
    }[event["repeat"]]
    return f"{how}, until {long_day(date.fromisoformat(event['until']))}" if event["until"] else how
