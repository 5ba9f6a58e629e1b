"""Making, changing, answering and deleting events, series above all."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from webtown.cases import CaseStep, Flow, Operations, Target, Turn, click, fill, goto, select
from webtown.kit import Row, clock_time
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.rules import REMINDERS, REPEATS, REPLY_SCOPES
from webtown.sites.calendar.app.series import first_day, shifted
from webtown.sites.calendar.app.times import DAY, WEEKDAYS, ZONES, month_after, typed_day
from webtown.sites.calendar.cases.scenes import DETAILS, GUESTS
from webtown.sites.calendar.cases.walks.draws import (
    Occurrence,
    agenda,
    draw_guests,
    draw_occurrence,
    fresh_title,
    sending,
    today_of,
    writable,
)

operations = Operations()
_SCOPES = ("one", "following", "following", "all", "all")


def _hours(turn: Turn) -> Flow:
    start = datetime.combine(date.min, time()) + timedelta(minutes=30 * turn.number(1, 44, 24))
    end = start + timedelta(minutes=turn.dice.pick([15, 45, 60, 80]))
    typed = turn.dice.pick([clock_time(start), f"{start:%H:%M}"])
    typed = turn.either(typed, "noonish", clock_time(end))
    return [fill("Start time", typed), fill("End time", clock_time(end))]


def _draft(turn: Turn, day: date) -> Flow:
    dice = turn.dice
    steps = [goto("/events/new"), fill("Title", fresh_title(turn))]
    steps.append(fill("Start date", dice.pick([typed_day(day), str(day)])))
    timed = dice.chance(80)
    extras = [
        (timed and dice.chance(25), select("Time zone", dice.pick(list(ZONES.values())))),
        (dice.chance(30), select("Calendar", dice.pick(writable(turn))["label"])),
        (dice.chance(25), select("Reminder", dice.pick(list(REMINDERS.values())))),
        (dice.chance(60), fill("Guests", draw_guests(turn))),
    ]
    hours = _hours(turn) if timed else [click("checkbox", "All day")]
    return [*steps, *hours, *(step for wanted, step in extras if wanted)]


def _tick(turn: Turn, most: int) -> Flow:
    days = turn.dice.sample(WEEKDAYS, turn.dice.between(1, most))
    return [click("checkbox", name[:3]) for name in days]


def _to_change(turn: Turn, *, repeating: bool | None = None) -> Occurrence | None:
    calendars = {each["id"] for each in writable(turn)}
    return draw_occurrence(
        turn, lambda e: e["calendar_id"] in calendars and repeating in (None, bool(e["repeat"]))
    )


def _moved(turn: Turn, event: Row, day: date) -> Flow:
    ends = [day.replace(day=1) - DAY, month_after(day, 1) - DAY] * (event["repeat"] == "monthly")
    to = turn.dice.pick([*(day + DAY * by for by in (-2, -1, 1, 1, 2, 3, 7)), *ends * 2])
    last = date.fromisoformat(shifted(event, to)["end"][:10])
    ending = [fill("End date", typed_day(last))] if last != to else []
    return [fill("Start date", typed_day(to)), *ending]


def _change(turn: Turn, chosen: Occurrence) -> Flow:
    event, day = chosen.event, chosen.day
    ways = [_moved(turn, event, day)] * 4 + [[fill("Place", turn.text(200))]]
    if not event["all_day"]:
        ways += [_hours(turn), [select("Time zone", turn.dice.pick(list(ZONES.values())))]]
    if event["repeat"]:
        ways.append([fill("Repeat until", typed_day(turn.day(day, day + 21 * DAY)))])
    if event["repeat"] == "weekly":
        ways += [_tick(turn, 2)] * 2
    return turn.dice.pick([*ways, [select("Repeat", turn.dice.pick(list(REPEATS.values())))]])


@operations.add("create-event", weight=2)
def create_event(turn: Turn) -> Iterator[CaseStep]:
    day = turn.day(today_of(turn), today_of(turn) + 14 * DAY)
    steps = _draft(turn, day)
    if turn.dice.chance(30):
        steps.append(fill("End date", typed_day(turn.day(day, day + 59 * DAY, day + DAY))))
    yield from sending(turn, [*steps, flows.SAVE], DETAILS, GUESTS)
    yield from agenda(day - DAY)


@operations.add("create-series", weight=5)
def create_series(turn: Turn) -> Iterator[CaseStep]:
    today, repeat = today_of(turn), turn.dice.pick(["Daily", "Weekly", "Weekly", "Monthly"])
    day = turn.day(today, today + 10 * DAY)
    if repeat == "Monthly":
        day = turn.dice.pick([day, month_after(today, 1) - DAY, month_after(today, 1)])
    steps = [*_draft(turn, day), select("Repeat", repeat)]
    if repeat == "Weekly" and turn.dice.chance(75):
        steps += _tick(turn, 3)
    if turn.dice.chance(70):
        span = {"Daily": 12, "Weekly": 35, "Monthly": 125}[repeat]
        steps.append(fill("Repeat until", typed_day(turn.day(day, day + span * DAY))))
    yield from sending(turn, [*steps, flows.SAVE], DETAILS, GUESTS)
    yield from agenda(day - DAY)


@operations.add("edit-event", weight=2)
def edit_event(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _to_change(turn, repeating=False):
        yield from (*chosen.opened, flows.EDIT)
        yield from sending(turn, [*_change(turn, chosen), flows.SAVE], DETAILS)
        yield from agenda(chosen.listed - 2 * DAY)


@operations.add("edit-series", weight=8)
def edit_series(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _to_change(turn, repeating=True):
        yield from (*chosen.opened, flows.EDIT)
        saving = flows.save_for(turn.dice.pick(_SCOPES))
        yield from sending(turn, [*_change(turn, chosen), *saving], DETAILS)
        yield from agenda(chosen.listed - 4 * DAY)
        if turn.dice.chance(40):  # the ends of a series are where a move goes wrong
            until = date.fromisoformat(chosen.event["until"] or str(chosen.day + 30 * DAY))
            yield from agenda(turn.dice.pick([first_day(chosen.event), until]) - 6 * DAY)


@operations.add("invite", weight=2)
def invite(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _to_change(turn):
        yield from (*chosen.opened, flows.EDIT, fill("Guests", draw_guests(turn)))
        saving: Flow = (
            flows.save_for(turn.dice.pick(_SCOPES)) if chosen.event["repeat"] else [flows.SAVE]
        )
        yield from sending(turn, saving, DETAILS, GUESTS)


@operations.add("delete-event", weight=4)
def delete_event(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _to_change(turn, repeating=turn.dice.chance(80)):
        scope = turn.dice.pick(["one"] * 4 + ["following", "following", "all"])
        yield from chosen.opened
        yield from sending(turn, flows.delete_event(scope if chosen.event["repeat"] else ""))
        yield from agenda(chosen.listed - 4 * DAY)


@operations.add("reply", weight=4)
def reply(turn: Turn) -> Iterator[CaseStep]:
    invited = {event["id"] for event in diary.invitations_of(turn.world, turn.person.email)}
    if chosen := draw_occurrence(turn, lambda event: event["id"] in invited):
        yield from (*chosen.opened, DETAILS)
        if turn.sees(Target("button", "Maybe")):
            scope = turn.dice.pick(["one", *REPLY_SCOPES]) if chosen.event["repeat"] else ""
            answer = turn.dice.pick(["yes", "no", "no", "maybe"])
            yield from sending(turn, flows.reply(answer, scope), GUESTS)
            yield from agenda(chosen.listed - 2 * DAY)
