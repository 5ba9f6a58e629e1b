"""A member's calendars, zone and hours, and the lists that are drawn from their events."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import Row
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.rules import ACCESS, BUFFERS, COLORS, LENGTHS, NOTICES
from webtown.sites.calendar.app.times import DAY, WEEKDAYS, ZONES
from webtown.sites.calendar.cases.scenes import RESULTS
from webtown.sites.calendar.cases.walks.draws import (
    OUTCOME,
    agenda,
    as_far_as_shown,
    other_member,
    sending,
    today_of,
)

operations = Operations()
_CALENDARS = entries_of("Calendars")


def _own(turn: Turn) -> list[Row]:
    return turn.world.all("calendars", user_id=turn.user["id"])


def _open(calendar: Row) -> list[CaseStep]:
    return [goto("/calendars"), click(Target("list", "Calendars").find("link", calendar["name"]))]


@operations.add("look-ahead", weight=2)
def look_ahead(turn: Turn) -> Iterator[CaseStep]:
    yield from as_far_as_shown(turn, [goto("/invitations"), entries_of("Received")])
    titles = {event["title"] for event in diary.events_of(turn.world, turn.user)}
    if touched := sorted(titles & turn.memory.get("titles", set())):
        word = next(
            w for w in reversed(turn.dice.pick(touched).split()) if any(map(str.isalpha, w))
        )
        yield from as_far_as_shown(turn, [*flows.search(word), HEADING, RESULTS])
    yield from as_far_as_shown(turn, [goto("/reminders"), entries_of("Due")])


@operations.add("find-time")
def find_time(turn: Turn) -> Iterator[CaseStep]:
    first = turn.day(today_of(turn), today_of(turn) + 10 * DAY)
    email = turn.either(other_member(turn), "guest1@example.com")
    yield from (goto("/find-time"), *flows.find_time(email, first, turn.dice.pick(LENGTHS))[1:])
    yield from (ERRORS, read("list", "region", "Free times"))


@operations.add("change-zone")
def change_zone(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/settings"), select("Time zone", turn.dice.pick(list(ZONES.values()))))
    yield from (click("button", "Save settings"), *OUTCOME)
    yield from agenda(today_of(turn))


@operations.add("add-calendar")
def add_calendar(turn: Turn) -> Iterator[CaseStep]:
    name = turn.either(turn.text(40), "", turn.dice.pick(_own(turn))["name"].upper())
    yield goto("/calendars")
    yield from sending(turn, flows.add_calendar(name, turn.dice.pick(COLORS))[1:])
    yield from (goto("/calendars"), _CALENDARS)


@operations.add("delete-calendar")
def delete_calendar(turn: Turn) -> Iterator[CaseStep]:
    if others := [each for each in _own(turn) if not each["main"]]:
        yield from _open(turn.dice.pick(others))
        # Its guests get a mail for each event, in an order that a copy may choose.
        yield from turn.send(flows.delete_calendar(), *OUTCOME, _CALENDARS)
        yield from agenda(today_of(turn))


@operations.add("share", weight=2)
def share(turn: Turn) -> Iterator[CaseStep]:
    yield from _open(turn.dice.pick(_own(turn)))
    email = turn.either(other_member(turn), turn.person.email, "guest1@example.com")
    steps = flows.share(email, turn.dice.pick(["edit", *ACCESS]))
    if turn.sees(Target("button", "Stop sharing")) and turn.dice.chance(50):
        steps = [click("button", "Stop sharing")]
    yield from sending(turn, steps, entries_of("People"))


@operations.add("set-hours")
def set_hours(turn: Turn) -> Iterator[CaseStep]:
    dice = turn.dice
    changes = [
        fill("From", turn.either(dice.pick(["7:15 AM", "10:00", "12 PM"]), "11 PM")),
        fill("Until", turn.either(dice.pick(["1:00 PM", "4:45 PM", "20:00"]), "late")),
        click("checkbox", dice.pick(WEEKDAYS)[:3]),
        select("Buffer", f"{dice.pick(BUFFERS)} minutes"),
        select("Notice", f"{dice.pick(NOTICES)} hours"),
    ]
    yield from (goto("/scheduling"), *dice.sample(changes, 2), click("button", "Save availability"))
    yield from (*OUTCOME, entries_of("Booked"))
