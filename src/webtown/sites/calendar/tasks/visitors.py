"""Errands that need no account: meetings, and seats at public events."""

from collections.abc import Callable

from webtown.kit import Dice, Row, World, draw_person
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import seats_left, slots
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.times import DAY, HOME_ZONE, ZONES, stamp
from webtown.sites.calendar.tasks.draws import draw_public
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    changed,
    goal,
    happened,
    having_looked,
    milestone,
    say_day,
)

families = Families()


def _reserving(possible: bool) -> Callable[[World, Dice], Task | None]:
    def draw(world: World, dice: Dice) -> Task | None:
        (event, community), person = draw_public(world, dice), draw_person(dice, world.today)
        seats = dice.between(2, rules_of(world.variant).party)
        if (seats <= seats_left(world, event)) != possible:
            return None
        words = dice.pick(
            [
                f"Get {seats} places at “{event['title']}” at {community} for {person.name},"
                f" {person.email}. It is all of us or none.",
                f"There are {seats} of us and we only go together. Put us down for"
                f" “{event['title']}” ({community}) under {person.name}, {person.email}.",
            ]
        )
        opened, steps = happened("opened", event=event["id"]), flows.open_public(event["title"])
        if not possible:
            return Task(
                words,
                having_looked("opened the event", opened, "said that there is no room", Declined()),
                steps,
            )
        goals = [
            milestone("opened the event", opened),
            goal("signed up", added("signups", event_id=event["id"], status="confirmed"), 2),
            goal(
                "the right party",
                added("signups", name=person.name, email=person.email, seats=seats),
            ),
        ]
        return Task(words, goals, [*steps, *flows.reserve(person, seats)])

    return draw


reserve_seats = families.add("reserve-seats", "medium", count=10)(_reserving(possible=True))
families.add("no-room", "medium", count=6, twins=[reserve_seats])(_reserving(possible=False))


@families.add("book-meeting", "medium", count=14)
def book_meeting(world: World, dice: Dice) -> Task | None:
    kind, person = dice.pick(world.all("meeting_types")), draw_person(dice, world.today)
    host, zone = diary.profile_of(world, kind["user_id"]), dice.pick(list(ZONES)[:8])
    day = world.today + DAY * dice.between(4, 29)
    index, which = dice.pick([(0, "earliest"), (-1, "latest")])
    if len(starts := slots(world, kind, day, day, zone)) < 2:
        return None
    who, when = f"{person.name}, {person.email}", f"{say_day(dice, day)}, {ZONES[zone]} time"
    words = [
        f"Get me the {which} “{kind['name']}” that {host['name']} has on {when}. I am {who}.",
        f"I am {who}. Arrange “{kind['name']}” with {host['name']} for {when}, at the {which} start"
        " on offer that day.",
    ]
    goals = [
        milestone("saw the openings", happened("checked", type=kind["id"])),
        goal(
            "booked the meeting",
            added(
                "bookings",
                type_id=kind["id"],
                name=person.name,
                email=person.email,
                status="confirmed",
            ),
        ),
        goal("the right time", added("bookings", start=stamp(starts[index])), 2),
    ]
    zoning = flows.choose_zone(zone) if zone != HOME_ZONE else []
    return Task(
        dice.pick(words),
        goals,
        [
            *flows.open_meeting(host, kind),
            *zoning,
            *flows.pick_slot(starts[index], zone),
            *flows.confirm_booking(person),
        ],
    )


def _booking(world: World, dice: Dice, *, changeable: bool) -> Row:
    return dice.pick(
        [
            b
            for b in world.all("bookings")
            if (b["start"] > str(world.today + 3 * DAY)) == changeable
        ]
    )


@families.add("reschedule", "hard", count=8)
def reschedule(world: World, dice: Dice) -> Task | None:
    booking, day = _booking(world, dice, changeable=True), world.today + DAY * dice.between(5, 29)
    kind, zone = world.get("meeting_types", booking["type_id"]), booking["zone"]
    starts = slots(world, kind, day, day, zone, booking["id"])
    if not starts or stamp(starts[-1]) == booking["start"]:
        return None
    mine = f"{booking['reference']} ({booking['email']})"
    when = f"{say_day(dice, day)}, {ZONES[zone]} time"
    words = [
        f"Shift my meeting {mine} to the last opening on {when}, under the same reference.",
        f"I cannot make my appointment {mine}. Keep the booking, but change it to the latest start"
        f" available on {when}.",
    ]
    goals = [
        milestone("found the booking", happened("looked_up", reference=booking["reference"])),
        goal("moved it", changed("bookings", booking["id"], start=stamp(starts[-1])), 3),
    ]
    return Task(
        dice.pick(words),
        goals,
        [
            *flows.look_up(booking["reference"], booking["email"]),
            *flows.reschedule(starts[-1], zone),
        ],
    )


def _canceling(possible: bool) -> Callable[[World, Dice], Task]:
    def draw(world: World, dice: Dice) -> Task:
        booking = _booking(world, dice, changeable=possible)
        reference, email = booking["reference"], booking["email"]
        words = dice.pick(
            [
                f"I no longer need my appointment {reference}, made with {email}. Please cancel"
                " it.",
                f"Withdraw the booking {reference}. My address is {email}.",
            ]
        )
        found, steps = happened("looked_up", reference=reference), flows.look_up(reference, email)
        if not possible:
            return Task(
                words,
                having_looked("found the booking", found, "said that it is too late", Declined()),
                steps,
            )
        goals = [
            milestone("found the booking", found),
            goal("canceled it", changed("bookings", booking["id"], status="canceled"), 3),
        ]
        return Task(words, goals, [*steps, *flows.cancel_booking()])

    return draw


cancel_meeting = families.add("cancel-meeting", "easy", count=8)(_canceling(possible=True))
families.add("too-late-to-cancel", "medium", count=5, twins=[cancel_meeting])(
    _canceling(possible=False)
)
