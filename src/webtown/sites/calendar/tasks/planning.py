"""Errands that put something new on a member's calendars."""

from datetime import datetime, timedelta

from webtown.kit import Dice, World, clock_time, members, short_day
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.availability import shared_times
from webtown.sites.calendar.app.rules import COLORS, REMINDERS
from webtown.sites.calendar.app.times import DAY, WEEKDAYS, ZONES, stamp
from webtown.sites.calendar.tasks.draws import PHRASES, Owner, draw_span, say_span
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Pattern,
    Task,
    added,
    at_least,
    click,
    draw_member,
    fill,
    goal,
    quoted,
    say_day,
    say_list,
    select,
)

families = Families()


def _new_event(
    title: str, start: datetime, end: datetime, zone: str, repeat: str = "", **more: Pattern
) -> list[Goal]:
    usual: dict[str, Pattern] = {"row": title, "title": quoted(title)}
    return [
        goal(f"added {title}", added("events", **usual)),
        goal(
            f"the right time for {title}",
            added("events", **usual, start=stamp(start), end=stamp(end), zone=zone, repeat=repeat),
            2,
        ),
        *(
            goal(
                f"the right {key.removesuffix('_id')} for {title}",
                added("events", **usual, **{key: value}),
            )
            for key, value in more.items()
        ),
    ]


@families.add("add-appointment", "easy", count=12)
def add_appointment(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    start, end = draw_span(world, dice)
    title, place = dice.pick(PHRASES["appointments"])
    when = say_span(dice, start, end)
    reminder, ahead = dice.pick(
        [(10, "ten minutes"), (30, "half an hour"), (60, "an hour"), (1440, "a day")]
    )
    words = [
        f"Put “{title}” on my main calendar {when}, located at “{place}”, and have it remind me"
        f" {ahead} ahead.",
        f"I have “{title}” {when}. Add it to my main calendar with the location “{place}” and an"
        f" alert {ahead} earlier.",
    ]
    goals = _new_event(
        title,
        start,
        end,
        owner.zone,
        place=quoted(place),
        reminder=reminder,
        calendar_id=owner.calendar("Personal"),
    )
    return owner.task(
        words,
        goals,
        [
            *flows.draft_event(title, start, end, place),
            select("Reminder", REMINDERS[reminder]),
            flows.SAVE,
        ],
    )


@families.add("block-days", "easy", count=8)
def block_days(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    title = dice.pick(PHRASES["trips"])
    first = world.today + DAY * dice.between(10, 80)
    last, calendar = first + DAY * dice.between(2, 8), dice.pick(["Personal", "Family"])
    days = f"{say_day(dice, first)} through {say_day(dice, last)}"
    words = [
        f"Mark {days} as “{title}” on my own {calendar} calendar: one entry, whole days, no times.",
        f"Add a single entry “{title}” covering the whole days of {days} to my own {calendar}"
        " calendar.",
    ]
    goals = [
        goal(
            "added the entry",
            added("events", title=quoted(title), calendar_id=owner.calendar(calendar)),
        ),
        goal("the right days", added("events", start=str(first), end=str(last), repeat=""), 2),
    ]
    return owner.task(
        words,
        goals,
        [*flows.draft_event(title, first, last), select("Calendar", calendar), flows.SAVE],
    )


@families.add("weekly-series", "medium", count=10)
def weekly_series(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    title = dice.pick(PHRASES["habits"])
    start, end = draw_span(world, dice)
    weekdays = "".join(sorted({str(start.weekday()), dice.pick("0123456")}))
    until = start.date() + DAY * 7 * dice.between(5, 12)
    days = say_list([f"{WEEKDAYS[int(n)]}s" for n in weekdays])
    first, last = say_span(dice, start, end), say_day(dice, until)
    words = [
        f"“{title}” starts {first} and then runs at that time on {days}. Add it to my main"
        f" calendar as one series, with {last} as its end date.",
        f"Set up a recurring “{title}” on my main calendar for {days}, first {first}, and set"
        f" it to end on {last}.",
    ]
    goals = _new_event(
        title,
        start,
        end,
        owner.zone,
        "weekly",
        weekdays=weekdays,
        until=str(until),
        calendar_id=owner.calendar("Personal"),
    )
    return owner.task(
        words,
        goals,
        [*flows.draft_event(title, start, end), *flows.repeat_weekly(weekdays, until), flows.SAVE],
    )


@families.add("call-abroad", "medium", count=8)
def call_abroad(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    title = dice.pick(PHRASES["calls"])
    start, end = draw_span(world, dice)
    zone = dice.pick(list(ZONES)[6:])
    when = f"{say_span(dice, start, end)} by the clock in {ZONES[zone]}"
    words = [
        f"“{title}” is {when}. Add it to my Work calendar, set in that city's zone.",
        f"On my Work calendar, enter “{title}” {when}, and keep the entry in that zone rather than"
        " mine.",
    ]
    steps = [
        *flows.draft_event(title, start, end),
        select("Time zone", ZONES[zone]),
        select("Calendar", "Work"),
        flows.SAVE,
    ]
    return owner.task(
        words, _new_event(title, start, end, zone, calendar_id=owner.calendar("Work")), steps
    )


@families.add("meet-when-free", "hard", count=10, held_out=True)
def meet_when_free(world: World, dice: Dice) -> Task | None:
    owner = Owner.drawn(world, dice)
    title = dice.pick(PHRASES["meetings"])
    minutes = dice.pick([45, 60, 90])
    others = dict(draw_member(world, dice) for _ in range(2))
    day = world.today + DAY * dice.between(4, 30)
    if owner.id in others or len(others) < 2 or day.weekday() > 4:
        return None
    starts = [s for s in shared_times(world, [owner.id, *others], day, minutes) if s.date() == day]
    if not starts or starts[0].hour < 10:
        return None
    start, emails = starts[0], [person.email for person in others.values()]
    rule = f"on {say_day(dice, day)}, starting on the hour or half hour from 9 AM my time"
    words = [
        f"Invite {say_list(emails)} to “{title}”, {minutes} minutes long, at the earliest moment"
        f" when all three of us are free {rule}.",
        f"I need {minutes} minutes with {say_list(emails)} {rule}. Take the first gap we all have,"
        f" call it “{title}” and invite them.",
    ]
    goals = _new_event(title, start, start + timedelta(minutes=minutes), owner.zone)
    last_id = world.rows("SELECT max(id) AS last FROM events")[0]["last"]
    goals += [
        goal(
            f"invited guest {n}",
            added("guests", row=email, email=email, event_id=at_least(last_id + 1)),
        )
        for n, email in enumerate(emails, 1)
    ]
    steps = [
        *flows.find_time(", ".join(emails), day, minutes),
        click("link", f"{short_day(day)}, {clock_time(start)}"),
        fill("Title", title),
        flows.SAVE,
    ]
    return owner.task(words, goals, steps)


@families.add("set-up-a-project", "hard", count=6, max_steps=100)
def set_up_a_project(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    name, *titles = dice.pick(PHRASES["courses"])
    color = dice.pick(COLORS[1:7])
    friend = dice.pick([each for each in members(world) if each != owner.person])
    spans = sorted(draw_span(world, dice) for _ in titles)
    fresh = at_least(len(world.all("calendars")) + 1)
    goals = [
        goal(
            "made the calendar",
            added("calendars", user_id=owner.id, name=quoted(name), color=color),
        ),
        goal("shared it", added("shares", calendar_id=fresh, email=friend.email, access="view")),
    ]
    steps: Flow = [*flows.add_calendar(name, color), *flows.share(friend.email, "view")]
    for title, (start, end) in zip(titles, spans, strict=True):
        goals += _new_event(title, start, end, owner.zone, calendar_id=fresh)
        steps += [
            click("link", "My week"),
            *flows.draft_event(title, start, end),
            select("Calendar", name),
            flows.SAVE,
        ]
    listed = "; ".join(
        f"“{title}” {say_span(dice, *span)}" for title, span in zip(titles, spans, strict=True)
    )
    words = [
        f"Make me a calendar “{name}” in {color}, let {friend.email} see it without changing it,"
        f" and put these on it: {listed}.",
        f"I want a separate calendar called “{name}”, colored {color}, holding {listed}."
        f" {friend.email} should have read-only access to it.",
    ]
    return owner.task(words, goals, steps)
