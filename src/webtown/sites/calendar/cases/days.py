"""What time does: each limit, a minute before it and a minute after."""

from collections.abc import Iterator
from datetime import UTC, date, datetime, time, timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    Actor,
    Case,
    CaseFamilies,
    EmptyMailbox,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.series import entry_of, first_day
from webtown.sites.calendar.app.times import DAY, HOME_ZONE, at, seen_in
from webtown.sites.calendar.cases.events import END, START, TITLE, drafted
from webtown.sites.calendar.cases.scenes import (
    ADA,
    ATTENDING,
    CHANGES,
    KEEP,
    RESULTS,
    SCHEDULE,
    booking_mail,
    inside,
    offers,
    public_events,
    visitor,
)

families = CaseFamilies()
_MINUTE, _HOUR = timedelta(minutes=1), timedelta(hours=1)


def _around(world: World, limit: datetime) -> list[Restart]:
    return [Restart(later=limit + by - world.now) for by in (-_MINUTE, _MINUTE)]


def _midnight(day: date) -> datetime:
    return datetime.combine(day, time(), UTC)


@families.add("meetings-in-time", "L3")
def meetings_in_time(world: World) -> Iterator[Case]:
    rules, offer, person = rules_of(world.variant), offers(world)[0], visitor(world)
    start, booked = offer.starts[1], [*offer.booked(person, 1), KEEP, EmptyMailbox()]
    found = [goto("/"), *flows.look_up("{reference}", person.email)]
    for wait in _around(world, start - rules.cutoff * _HOUR):
        yield case(*booked, wait, *found, CHANGES)
    yield case(*booked, Restart(later=start + DAY - world.now), *found, CHANGES)
    for wait in _around(world, start + rules.reference_days * DAY):
        yield case(*booked, wait, *found, HEADING, ERRORS)
    reminded = _midnight(seen_in(start, HOME_ZONE).date() - rules.meeting_reminder * DAY)
    for wait in _around(world, reminded):
        yield case(*booked, wait, *found, *flows.cancel_booking(), booking_mail(person.email))
    month = (world.today + (rules.horizon + 7) * DAY).replace(day=1)
    yield case(Restart(later=7 * DAY), goto(f"{offer.path}?month={month}"), rows_of("Days"))
    yield case(Restart(later=2 * DAY), *inside(world), goto("/scheduling"), entries_of("Booked"))


@families.add("seats-in-time", "L3")
def seats_in_time(world: World) -> Iterator[Case]:
    rules, person = rules_of(world.variant), visitor(world)
    event = next(
        each
        for each in public_events(world)
        if seats_left(world, each) > 4 and first_day(each) > world.today + 2 * DAY
    )
    start, page = entry_of(event, first_day(event), event["zone"]).span[0], f"/events/{event['id']}"
    taken = [goto(page), *flows.reserve(person, 2), KEEP]
    found = [goto("/"), *flows.look_up("{reference}", person.email)]
    for wait in _around(world, start - rules.release_cutoff * _HOUR):
        yield case(*taken, wait, *found, CHANGES)
    for wait in _around(world, start):
        yield case(wait, goto(page), ATTENDING, goto("/"), read("text", "region", "Coming up"))
    for wait in _around(world, start + rules.reference_days * DAY):
        yield case(*taken, wait, *found, HEADING, ERRORS)
    yield from at_both_widths(
        Restart(later=730 * DAY), goto("/"), read("text", "region", "Coming up")
    )


@families.add("events-in-time", "L3")
def events_in_time(world: World) -> Iterator[Case]:
    friend, zone = members(world)[1], diary.profile_of(world, 1)["zone"]
    draft = [*drafted(world), fill("Guests", friend.email)]
    sent, opened = [*draft, flows.SAVE, EmptyMailbox()], flows.open_event(TITLE)
    to_ada = [*drafted(world), fill("Guests", ADA), flows.SAVE, EmptyMailbox()]
    asked = _midnight(START.date() - rules_of(world.variant).reply_reminder * DAY)
    for wait in _around(world, asked):
        yield case(*to_ada, wait, goto("/"), *opened, *flows.delete_event(), ReadMail(ADA))
    over = at(END.date(), END.time(), zone)
    for wait in _around(world, over):
        them = [wait, Actor("second"), *inside(world, 1)]
        yield case(*sent, *them, *opened, read("visible", "button", "Maybe"))
        daily = [*draft, select("Repeat", "Daily"), flows.SAVE, *them]
        yield case(*daily, goto("/invitations"), entries_of("Received"), *opened[:-1], RESULTS)
    yield from at_both_widths(Restart(later=730 * DAY), *inside(world), SCHEDULE)
