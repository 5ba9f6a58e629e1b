"""What no chain of operations may break."""

from collections.abc import Iterator
from itertools import pairwise

from webtown.kit import World
from webtown.sites.calendar.app import diary, guests
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.app.series import entry_of, first_day, next_day


def seats_suffice(start: World, now: World) -> Iterator[str]:
    for event in now.rows("SELECT * FROM events WHERE seats"):
        if seats_left(now, event) < 0:
            yield f"{event['title']} has given out more seats than it has"


def meetings_never_overlap(start: World, now: World) -> Iterator[str]:
    for host in now.all("profiles"):
        booked = [diary.booked_entry(b, host["zone"]) for b in diary.bookings_with(now, host["id"])]
        for first, second in pairwise(booked):
            if second.span[0] < first.span[1]:
                yield f"{first.title} runs into {second.title}"


def events_are_whole(start: World, now: World) -> Iterator[str]:
    for event in now.all("events"):
        if not (day := next_day(event, first_day(event))):
            yield f"{event['title']} is a series with no date left"
        elif (entry := entry_of(event, day, event["zone"])).end <= entry.start:
            yield f"{event['title']} does not end after it starts"
        if len(emails := guests.emails_of(now, event)) != len(set(emails)):
            yield f"{event['title']} has a guest twice"
