"""The times at which people are free, and the seats that are left."""

from datetime import date, datetime, time, timedelta

from webtown.kit import Dice, Row, World
from webtown.sites.calendar.app.diary import bookings_with, busy, profile_of
from webtown.sites.calendar.app.rules import WORKDAY, free_starts, rules_of
from webtown.sites.calendar.app.times import DAY, at, days_from, seen_in, stamp

_UTC_ZONE = "Atlantic/Reykjavik"  # of the zones that the kit has, one whose clocks show UTC


def draw_reference(dice: Dice, prefix: str) -> str:
    return f"{prefix}-{dice.text(6, 'ABCDEFGHJKMNPQRSTUVWXYZ23456789')}"


def slots(
    world: World, kind: Row, first: date, last: date, zone: str, moving: int = 0
) -> list[datetime]:
    """The starts, in UTC, that can be booked on these days of the visitor's zone."""
    host, now = profile_of(world, kind["user_id"]), world.now
    taken = busy(world, host["id"], first - 2 * DAY, last + 2 * DAY, moving)
    earliest = now + timedelta(hours=host["notice"])
    horizon = seen_in(now, host["zone"]).date() + DAY * rules_of(world.variant).horizon
    found = []
    for day in days_from(first - DAY, (last - first).days + 3):
        if str(day.weekday()) in host["weekdays"] and day <= horizon:
            opens, closes = (
                at(day, time.fromisoformat(host[k]), host["zone"]) for k in ("opens", "closes")
            )
            found += free_starts((opens, closes), kind["minutes"], taken, host["buffer"])
    return [s for s in found if s >= earliest and first <= seen_in(s, zone).date() <= last]


def is_open(world: World, kind: Row, start: datetime, moving: int = 0) -> bool:
    return start in slots(world, kind, start.date(), start.date(), _UTC_ZONE, moving)


def has_too_many(world: World, kind: Row, email: str) -> bool:
    theirs = [b for b in bookings_with(world, kind["user_id"]) if b["email"] == email]
    return (
        sum(b["start"] > stamp(world.now) for b in theirs) >= rules_of(world.variant).bookings_each
    )


def shared_times(world: World, people: list[int], first: date, minutes: int) -> list[datetime]:
    """Over a week's weekdays, within the working day of the first of these people."""
    zone, now = profile_of(world, people[0])["zone"], world.now
    taken = [span for each in people for span in busy(world, each, first - DAY, first + 8 * DAY)]
    days = [day for day in days_from(first, 7) if day.weekday() < 5]
    windows = [(at(d, time(WORKDAY[0]), zone), at(d, time(WORKDAY[1]), zone)) for d in days]
    return [
        seen_in(s, zone)
        for window in windows
        for s in free_starts(window, minutes, taken)
        if s >= now
    ]


def seats_left(world: World, event: Row) -> int:
    signups = world.all("signups", event_id=event["id"], status="confirmed")
    return int(event["seats"] - event["reserved"] - sum(each["seats"] for each in signups))
