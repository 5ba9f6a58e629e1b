"""What is on everyone's calendars when a world begins."""

import re
from datetime import date, datetime, time, timedelta
from typing import Any

from webtown.kit import Dice, Row, World, create_member, draw_person, members, read_toml, slug
from webtown.sites.calendar.app.availability import draw_reference, slots
from webtown.sites.calendar.app.diary import main_calendar, open_account
from webtown.sites.calendar.app.rules import BUFFERS, NOTICES
from webtown.sites.calendar.app.times import DATA, DAY, ZONES, days_from, stamp


def _read(name: str) -> dict[str, Any]:
    return read_toml(DATA / f"{name}.toml")


_LIFE, _HOSTS = _read("life"), _read("hosts")["host"]
COMMUNITIES: dict[str, Row] = {
    slug(each["name"]): each for each in _read("communities")["community"]
}
# Work events, private ones, and the days over which they are spread.
_COUNTS = {"full": (56, 30, 56), "small": (14, 9, 21)}


def populate(world: World) -> None:
    dice = world.variant.dice("calendar")
    zones = dice.shuffled(_LIFE["zones"])
    for index, person in enumerate(members(world)):
        open_account(world, create_member(world, person), zones[index % len(zones)])
    work = dice.shuffled(f"{a} {b}" for a in _LIFE["projects"] for b in _LIFE["meetings"])
    private, trades = dice.shuffled(_LIFE["private"]), dice.shuffled(_HOSTS)
    for index, profile in enumerate(world.all("profiles")):
        _fill_diary(world, dice, profile, work, private)
        _open_for_booking(world, dice, profile, trades[index % len(trades)])
    for community in dice.sample(COMMUNITIES, len(COMMUNITIES) if world.size == "full" else 4):
        _fill_community(world, dice, community)


def _worded(dice: Dice, text: str) -> str:
    """`{room}` is a word from that list, and `{10-40}` a number."""

    def drawn(found: re.Match[str]) -> str:
        low, _, high = found[1].partition("-")
        return str(dice.between(int(low), int(high)) if high else dice.pick(_LIFE[low]))

    return re.sub(r"\{([\w-]+)\}", drawn, text)


def _timed(day: date, half_hours: int, minutes: int) -> Row:
    start = datetime.combine(day, time()) + timedelta(minutes=30 * half_hours)
    return {"start": stamp(start), "end": stamp(start + timedelta(minutes=minutes))}


def _fill_diary(
    world: World, dice: Dice, profile: Row, titles: list[str], private: list[list[str]]
) -> None:
    user_id, people = profile["id"], members(world)
    work_count, private_count, spread = _COUNTS[world.size]
    days = days_from(world.today - 4 * DAY, spread)
    workdays = [day for day in days if day.weekday() < 5 and day != world.today]
    main = main_calendar(world, user_id)["id"]
    work = world.insert(
        "calendars", user_id=user_id, name="Work", color=dice.pick(["purple", "red"])
    )
    home = world.insert(
        "calendars", user_id=user_id, name="Family", color=("green", "orange")[user_id % 2]
    )
    world.insert(
        "shares",
        calendar_id=home,
        email=people[user_id % len(people)].email,
        access="edit" if user_id % 2 else "view",
    )

    def add(calendar: int, title: str, place: str, notes: str, **columns: object) -> int:
        texts = {"title": title, "place": place, "notes": notes}
        return world.insert(
            "events",
            calendar_id=calendar,
            zone=profile["zone"],
            **{key: _worded(dice, text) for key, text in texts.items()},
            **columns,
        )

    for number in range(work_count):
        when = _timed(dice.pick(workdays), dice.between(18, 32), dice.pick([30, 45, 60, 60, 90]))
        event = add(
            work,
            titles.pop(),
            "{room}",
            dice.pick(_LIFE["work_notes"]),
            reminder=dice.pick([0, 0, 10]),
            **when,
        )
        if number % 3 == 0:
            _invite(world, dice, event, user_id)
    for number in range(private_count):
        title, place, notes = private[(user_id * private_count + number) % len(private)]
        day = dice.pick(days)
        when = _timed(
            day,
            dice.between(18, 34) if day.weekday() > 4 else dice.pick([16, 24, 33, 35, 36, 37]),
            dice.pick([60, 60, 90]),
        )
        add(
            home if number % 6 == 5 else main,
            title,
            place,
            notes,
            reminder=dice.pick([0, 30, 60, 1440]),
            **when,
        )
    for number, (title, place, notes) in enumerate(dice.sample(_LIFE["away"], 3)):
        first = days[dice.between(number * spread // 3, (number + 1) * spread // 3 - 4)]
        add(
            main,
            title,
            place,
            notes,
            start=first,
            end=first + DAY * dice.between(number > 0, 3),
            all_day=True,
        )
    for calendar, group in ((work, "work_series"), (main, "private_series")):
        for title, place, half_hours, minutes, count in dice.sample(_LIFE[group], 2):
            weekdays = sorted(dice.sample(range(5), count))
            when = _timed(
                days[1] + DAY * (weekdays[0] - days[1].weekday() - 14), half_hours, minutes
            )
            until = dice.pick(["", "2026-04-30", "2026-06-26"])
            add(
                calendar,
                title,
                place,
                "",
                repeat="weekly",
                weekdays="".join(map(str, weekdays)),
                until=until,
                **when,
            )
    due = world.today - DAY * dice.between(5, 28)
    add(
        main,
        dice.pick(_LIFE["monthly"]),
        "",
        "",
        start=due,
        end=due,
        all_day=True,
        repeat="monthly",
    )


def _invite(world: World, dice: Dice, event: int, organizer: int) -> None:
    others = [person for index, person in enumerate(members(world), 1) if index != organizer]
    guests = [
        dice.pick(others),
        *(draw_person(dice, world.today) for _ in range(dice.between(1, 4))),
    ]
    for guest in {each.name: each for each in reversed(guests)}.values():
        world.insert(
            "guests",
            event_id=event,
            email=guest.email,
            name=guest.name,
            reply=dice.pick(["yes", "yes", "no", "maybe", "pending", "pending"]),
        )


def _open_for_booking(world: World, dice: Dice, profile: Row, trade: Row) -> None:
    world.update(
        "profiles",
        profile["id"],
        headline=trade["headline"],
        weekdays="".join(sorted(dice.sample("01234", 4))),
        opens=dice.pick(["08:00", "09:00", "09:30"]),
        closes=dice.pick(["16:00", "17:00", "18:00"]),
        buffer=dice.pick(BUFFERS[1:]),
        notice=dice.pick(NOTICES),
    )
    for name, minutes, place, about in trade["types"]:
        kind = world.insert(
            "meeting_types",
            user_id=profile["id"],
            name=name,
            slug=slug(name),
            minutes=minutes,
            place=place,
            about=about,
        )
    first = world.today + DAY * dice.between(5, 12)
    starts = slots(world, world.get("meeting_types", kind), first, first + 9 * DAY, profile["zone"])
    # On different days, so that none runs into another. The first is too near to be changed.
    daily = {start.date(): start for start in dice.shuffled(starts)}
    for start in [world.now + timedelta(hours=5), *list(daily.values())[:2]]:
        visitor = draw_person(dice, world.today)
        world.insert(
            "bookings",
            type_id=kind,
            reference=draw_reference(dice, "BK"),
            name=visitor.name,
            email=visitor.email,
            start=stamp(start),
            zone=dice.pick(list(ZONES)[1:9]),
        )


def _fill_community(world: World, dice: Dice, name: str) -> None:
    community, full = COMMUNITIES[name], world.size == "full"
    calendar = world.insert(
        "calendars", name=community["name"], color=community["color"], slug=name
    )
    usual = {"calendar_id": calendar, "zone": community["zone"]}
    listed = [
        (f"{kind}: {topic}", about)
        for kind, about, topics in community["programs"]
        for topic in topics
    ]
    for number, (title, about) in enumerate(dice.sample(listed, len(listed) if full else 10)):
        day = world.today + DAY * (dice.between(1, 48 if full else 24) if number != 9 else -2)
        seats = dice.pick([12, 16, 20, 24, 30, 40])
        left = (0, 2)[number] if number < 2 else dice.between(5, seats - 2)
        when = _timed(day, dice.between(19, 37), dice.pick([60, 90, 120]))
        notes = _worded(dice, f"{about}\n{dice.pick(_LIFE['admission'])}")
        world.insert(
            "events",
            title=title,
            place=dice.pick(community["places"]),
            notes=notes,
            seats=seats,
            reserved=seats - left,
            **usual,
            **when,
        )
    for title, about in community["weekly"]:
        weekdays = "".join(sorted(dice.sample("0123456", 2)))
        when = _timed(world.today - 28 * DAY, dice.between(18, 35), 90)
        world.insert(
            "events",
            title=title,
            place=dice.pick(community["places"]),
            notes=about,
            repeat="weekly",
            weekdays=weekdays,
            until="2026-05-31",
            **usual,
            **when,
        )
    first, (title, about) = world.today + DAY * dice.between(3, 20), community["festival"]
    world.insert(
        "events",
        title=title,
        notes=about,
        place=community["places"][0],
        start=first,
        end=first + DAY * dice.between(1, 4),
        all_day=True,
        **usual,
    )
