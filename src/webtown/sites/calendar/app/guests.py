"""Keep an event's list of guests, and write to them."""

from collections.abc import Iterable
from datetime import date

from webtown.kit import Row, Visit, World, user_with_email
from webtown.sites.calendar.app.diary import name_of
from webtown.sites.calendar.app.series import coming_day, entry_of, first_day


def emails_of(world: World, event: Row) -> list[str]:
    return [guest["email"] for guest in world.all("guests", event_id=event["id"])]


def tell(
    visit: Visit, emails: Iterable[str], news: str, event: Row, day: date, extent: str = ""
) -> None:
    """`extent` says how much of a series is meant."""
    entry = entry_of(event, day, event["zone"])
    for email in emails:
        visit.mail(email, "mail/event.txt", news=news, event=event, entry=entry, extent=extent)


def set_guests(visit: Visit, event: Row, emails: list[str], changed: bool) -> None:
    world = visit.world
    day = coming_day(event, world.now, event["zone"]) or first_day(event)
    before = {guest["email"]: guest["id"] for guest in world.all("guests", event_id=event["id"])}
    new, gone = [e for e in emails if e not in before], [e for e in before if e not in emails]
    for email in gone:
        world.delete("guests", before[email])
    for email in new:
        member = user_with_email(world, email)
        world.insert(
            "guests", event_id=event["id"], email=email, name=name_of(member) if member else email
        )
    tell(visit, new, "Invitation", event, day)
    tell(visit, gone, "Canceled", event, day)
    tell(visit, [e for e in emails if e in before and changed], "Updated", event, day)


def call_off(visit: Visit, calendar: Row) -> None:
    """Tell the guests of all that is still to come on it."""
    world = visit.world
    for event in world.all("events", calendar_id=calendar["id"]):
        day = coming_day(event, world.now, event["zone"])
        if day and entry_of(event, day, event["zone"]).end > world.now:
            tell(visit, emails_of(world, event), "Canceled", event, day)
