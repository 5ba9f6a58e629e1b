"""Errands that change what a member already has."""

from datetime import date, datetime

from webtown.kit import Dice, Row, World, clock_time, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.series import happens_on
from webtown.sites.calendar.app.times import DAY, days_from, stamp
from webtown.sites.calendar.tasks.draws import Owner, draw_span
from webtown.tasks import Families, Flow, Task, added, changed, click, goal, one_of, say_day

families = Families()


@families.add("move-event", "medium", count=10)
def move_event(world: World, dice: Dice) -> Task:
    owner, (start, _) = Owner.drawn(world, dice), draw_span(world, dice)
    event = dice.pick(owner.events())
    end = start + (datetime.fromisoformat(event["end"]) - datetime.fromisoformat(event["start"]))
    when = f"{say_day(dice, start.date())} at {clock_time(start)}"
    words = [
        f"Move “{event['title']}” to {when}, keeping it just as long.",
        f"“{event['title']}” now starts on {when} and lasts as long as before. Update the existing"
        " entry.",
    ]
    goals = [
        goal("moved it", changed("events", event["id"], start=stamp(start), end=stamp(end)), 3)
    ]
    return owner.task(
        words,
        goals,
        [*flows.open_event(event["title"]), flows.EDIT, *flows.set_times(start, end), flows.SAVE],
    )


def _occurrence(owner: Owner) -> tuple[Row, date]:
    event = owner.dice.pick(owner.events(repeating=True))
    return event, owner.dice.pick(
        [d for d in days_from(owner.world.today + 10 * DAY, 20) if happens_on(event, d)]
    )


@families.add("skip-once", "medium", count=8)
def skip_once(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    event, day = _occurrence(owner)
    words = [
        f"There is no “{event['title']}” on {say_day(dice, day)}. Take that one off my calendar and"
        " leave the rest.",
        f"Drop my “{event['title']}” for {say_day(dice, day)} only; it carries on afterwards.",
    ]
    goals = [goal("removed that one alone", changed("events", event["id"], skipped=[str(day)]), 3)]
    return owner.task(
        words, goals, [*flows.open_on(event["title"], day), *flows.delete_event("one")]
    )


@families.add("end-series", "hard", count=8, held_out=True)
def end_series(world: World, dice: Dice) -> Task:
    owner = Owner.drawn(world, dice)
    event, day = _occurrence(owner)
    last = next(day - DAY * n for n in range(1, 8) if happens_on(event, day - DAY * n))
    words = [
        f"My last “{event['title']}” is the one on {say_day(dice, last)}. Clear every later one,"
        " and keep that one and those before it.",
        f"Remove “{event['title']}” from {say_day(dice, day)} onward, that day included. Earlier"
        " ones must stay.",
    ]
    ended = changed(
        "events", event["id"], until=one_of(map(str, days_from(last, (day - last).days)))
    )
    return owner.task(
        words,
        [goal("ended the series there", ended, 3)],
        [*flows.open_on(event["title"], day), *flows.delete_event("following")],
    )


@families.add("answer-invitation", "easy", count=10)
def answer_invitation(world: World, dice: Dice) -> Task | None:
    owner = Owner.drawn(world, dice)
    event = dice.pick(diary.invitations_of(world, owner.person.email))
    if event["reply"] != "pending" or event["start"] < str(world.today + DAY):
        return None
    reply, said = dice.pick(
        [
            ("yes", "I will attend"),
            ("no", "I cannot make it"),
            ("maybe", "I might come but am not sure"),
        ]
    )
    words = [
        f"{event['organizer']} invited me to “{event['title']}”. Answer that {said}.",
        f"Respond to the invitation for “{event['title']}”: {said}.",
    ]
    (guest,) = world.all("guests", event_id=event["id"], email=owner.person.email)
    steps: Flow = [
        click("link", "Invitations"),
        click("link", event["title"]),
        click("button", reply.title()),
    ]
    return owner.task(
        words, [goal("replied", changed("guests", guest["id"], reply=reply), 3)], steps
    )


@families.add("share", "medium", count=8)
def share(world: World, dice: Dice) -> Task:
    owner, name = Owner.drawn(world, dice), dice.pick(["Personal", "Work"])
    friend = dice.pick([each for each in members(world) if each != owner.person])
    access, said = dice.pick([("view", "see but not change"), ("edit", "see and change")])
    words = [
        f"Let {friend.email} {said} the events on my {name} calendar.",
        f"{friend.name} ({friend.email}) should be able to {said} what is on my {name} calendar."
        " Arrange that.",
    ]
    shared = added("shares", calendar_id=owner.calendar(name), email=friend.email, access=access)
    return owner.task(
        words,
        [goal("shared it", shared, 3)],
        [
            click("link", "Manage calendars"),
            click("link", name),
            *flows.share(friend.email, access),
        ],
    )
