"""The days on which an event happens, and how it looks from a time zone on each."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from webtown.kit import Row, clock_time, long_day, short_day, time_zone
from webtown.sites.calendar.app.times import DAY, WEEKDAYS, at, days_from, say_span, seen_in, stamp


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


def fits_pattern(event: Row, day: date) -> bool:
    """Whether a series would fall on it, if it had no first day, no last, and no gaps."""
    if event["repeat"] == "weekly":
        return str(day.weekday()) in event["weekdays"]
    return bool(event["repeat"] == "daily" or day.day == first_day(event).day)


def happens_on(event: Row, day: date) -> bool:
    """Whether an occurrence starts on this day of the event's own zone."""
    first, written = first_day(event), str(day)
    if not event["repeat"]:
        return day == first
    if day < first or written > (event["until"] or "9") or written in event["skipped"]:
        return False
    return fits_pattern(event, day) and written in event.get("only", [written])


def reply_on(guest: Row, day: date) -> str:
    return str(guest["replies"].get(str(day), guest["reply"]))


def _reach(event: Row) -> timedelta:
    """How long after its day an occurrence may still go on, in any zone."""
    return date.fromisoformat(event["end"][:10]) - first_day(event) + 2 * DAY


def days_of(event: Row, first: date, last: date) -> list[date]:
    """Those whose occurrences could touch these days in any zone."""
    earliest = first - _reach(event)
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


def coming_day(event: Row, now: datetime, zone: str) -> date | None:
    """Of its first occurrence that has not ended, or else its last."""
    day = next_day(event, now.date() - _reach(event))
    while day and event["repeat"] and entry_of(event, day, zone).end <= now:
        if (later := next_day(event, day + DAY)) == day:
            break
        day = later
    return day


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
        unanswered="reply" in event and reply_on(event, day) == "pending",
    )


def place_in_order(entry: Entry) -> tuple[str, bool, str, datetime, str]:
    """By the time that it shows, since a list of several venues has several zones."""
    return stamp(entry.start), not entry.all_day, entry.title, entry.end, entry.place


def in_order(entries: list[Entry]) -> list[Entry]:
    return sorted(entries, key=place_in_order)


def say_repeat(event: Row) -> str:
    names = ", ".join(WEEKDAYS[int(number)] for number in event["weekdays"])
    how = {
        "daily": "Every day",
        "weekly": f"Every week on {names}",
        "monthly": f"Every month on day {first_day(event).day}",
    }[event["repeat"]]
    return f"{how}, until {long_day(date.fromisoformat(event['until']))}" if event["until"] else how
