"""Meetings and seats, which need no account."""

from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Flow,
    Operations,
    Target,
    Turn,
    click,
    goto,
    read,
)
from webtown.kit import Person, Row
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import seats_left, slots
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.series import first_day
from webtown.sites.calendar.app.times import DAY, ZONES, seen_in
from webtown.sites.calendar.cases.scenes import (
    ATTENDING,
    DETAILS,
    TIMES,
    booking_mail,
    public_events,
)
from webtown.sites.calendar.cases.walks.draws import OUTCOME, as_far_as_shown, sending

operations = Operations()
_SLOTS = TIMES.target.find("link")
_CHANGES = read("list", "region", "Changes")


def _person(turn: Turn) -> Person:
    return turn.either(turn.person, replace(turn.person, email="nobody"))


def _holding(turn: Turn, table: str, flow: Flow) -> Iterator[CaseStep]:
    """If the form gives a reference, later steps have it by a name."""
    count = len(turn.world.all(table))
    yield from as_far_as_shown(turn, turn.send(flow, *OUTCOME, DETAILS))
    for row in turn.world.all(table)[count:]:
        name = f"{table}_{row['id']}"
        turn.memory[row["reference"]] = f"{{{name}}}"
        yield booking_mail(row["email"], capture=name)


def _draw_held(turn: Turn, table: str) -> Row | None:
    """Mostly one that the walk has made. The brief gives the others."""
    rows = turn.world.all(table, status="confirmed")
    made = [row for row in rows if row["reference"] in turn.memory]
    return turn.dice.pick(made if made and turn.dice.chance(85) else rows) if rows else None


def _look_up(turn: Turn, held: Row) -> Iterator[CaseStep]:
    reference = turn.memory.get(held["reference"]) or held["reference"]
    email = turn.either(held["email"], "guest1@example.com")
    yield from (goto("/bookings"), *flows.look_up(reference, email)[1:], ERRORS, _CHANGES)


def _pick_a_time(turn: Turn) -> Iterator[CaseStep]:
    count = len(turn.names_of(_SLOTS))
    yield click(replace(_SLOTS, nth=turn.dice.pick([0, count - 1, turn.dice.below(count)])))


@operations.add("book", weight=3, by="anyone")
def book(turn: Turn) -> Iterator[CaseStep]:
    world, dice = turn.world, turn.dice
    hosts = [diary.profile_of(world, each["id"]) for each in world.all("profiles")]
    host = dice.pick([each for each in hosts if each["email"] != turn.person.email])
    kind = dice.pick(world.all("meeting_types", user_id=host["id"]))
    ahead = rules_of(world.variant).horizon + dice.between(-1, 1)
    day = world.today + DAY * (ahead if dice.chance(12) else dice.between(0, 8))
    zone = dice.pick(list(ZONES)) if dice.chance(40) else host["zone"]
    if (near := slots(world, kind, day, day + 3 * DAY, zone)) and dice.chance(75):
        day = seen_in(near[0], zone).date()
    page = goto(f"/book/{host['handle']}/{kind['slug']}?{urlencode({'date': day, 'zone': zone})}")
    yield from (page, TIMES)
    if turn.sees(_SLOTS):
        yield from _pick_a_time(turn)
        yield from _holding(turn, "bookings", flows.confirm_booking(_person(turn)))
        yield from (page, TIMES)


@operations.add("move-booking", by="anyone")
def move_booking(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw_held(turn, "bookings")):
        return
    yield from _look_up(turn, booking)
    if not turn.sees(Target("link", "Pick a new time")):
        return
    yield click("link", "Pick a new time")
    if days := turn.names_of(Target("table", "Days").find("link")):
        yield from (click("link", turn.dice.pick(days[:6])), TIMES)
        yield from _pick_a_time(turn)
        yield from sending(turn, [click("button", "Confirm new time")], DETAILS)


@operations.add("cancel-booking", by="anyone")
def cancel_booking(turn: Turn) -> Iterator[CaseStep]:
    if booking := _draw_held(turn, "bookings"):
        yield from _look_up(turn, booking)
        if turn.sees(Target("button", "Cancel meeting")):
            yield from sending(turn, flows.cancel_booking(), HEADING, DETAILS)


@operations.add("reserve", weight=2, by="anyone")
def reserve(turn: Turn) -> Iterator[CaseStep]:
    world = turn.world
    coming = [e for e in public_events(world) if e["seats"] and first_day(e) >= world.today]
    if not coming:
        return
    coming.sort(key=lambda event: event["start"])
    tight = [event for event in coming if 0 < seats_left(world, event) < 4]
    joined = [event for event in coming if world.find("signups", event_id=event["id"])]
    page = goto(f"/events/{turn.dice.pick([*coming[:4], *tight, *joined * 2])['id']}")
    yield from (page, ATTENDING)
    if turn.sees(Target("button", "Reserve seats")):
        seats = turn.dice.between(1, rules_of(world.variant).party)
        yield from _holding(turn, "signups", flows.reserve(_person(turn), seats))
        yield from (page, ATTENDING)


@operations.add("release", weight=2, by="anyone")
def release(turn: Turn) -> Iterator[CaseStep]:
    if signup := _draw_held(turn, "signups"):
        yield from _look_up(turn, signup)
        if turn.sees(Target("button", "Release seats")):
            yield from sending(turn, flows.release(), HEADING)
            yield from (goto(f"/events/{signup['event_id']}"), ATTENDING)
