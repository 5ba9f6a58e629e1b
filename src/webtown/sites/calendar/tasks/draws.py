"""Whose errand it is, and the days and events that it is about."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from pathlib import Path

from webtown.kit import Dice, Person, Row, World, clock_time, read_toml
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.times import DAY
from webtown.sites.calendar.flows import auth_flows
from webtown.tasks import Flow, Goal, Task, draw_member, say_day, say_sign_in, signed_in

PHRASES = read_toml(Path(__file__).parent / "phrases.toml")


@dataclass(frozen=True)
class Owner:
    world: World
    dice: Dice
    id: int
    person: Person

    @classmethod
    def drawn(cls, world: World, dice: Dice) -> "Owner":
        return cls(world, dice, *draw_member(world, dice))

    @property
    def zone(self) -> str:
        return str(self.world.get("profiles", self.id)["zone"])

    def calendar(self, name: str) -> int:
        return int(self.world.all("calendars", user_id=self.id, name=name)[0]["id"])

    def events(self, *, repeating: bool = False) -> list[Row]:
        """Their own timed ones, still to come, whose titles nothing else that they see has."""
        seen = diary.events_of(self.world, self.world.get("users", self.id))
        titles = Counter(e["title"] for e in seen)
        own = {self.calendar(n) for n in ("Personal", "Work", "Family")}
        return [
            e
            for e in seen
            if e["calendar_id"] in own
            and titles[e["title"]] == 1
            and not e["all_day"]
            and bool(e["repeat"]) == repeating
            and (repeating or e["start"] > str(self.world.today + DAY))
        ]

    def task(self, phrasings: list[str], goals: list[Goal], steps: Flow, answer: str = "") -> Task:
        words = f"{self.dice.pick(phrasings)} {say_sign_in(self.dice, self.person)}"
        return Task(
            words,
            [signed_in(self.person), *goals],
            [*auth_flows.sign_in(self.person), *steps],
            answer,
        )


def draw_public(world: World, dice: Dice) -> tuple[Row, str]:
    """A coming event that takes sign-ups, and its community's name."""
    calendar = dice.pick(world.all("calendars", user_id=None))
    events = world.all("events", calendar_id=calendar["id"])
    coming = [e for e in events if e["seats"] and e["start"] > str(world.today + DAY)]
    return dice.pick(coming), calendar["name"]


def draw_span(world: World, dice: Dice) -> tuple[datetime, datetime]:
    start = datetime.combine(
        world.today + DAY * dice.between(3, 50), time(dice.between(8, 18), dice.pick([0, 15, 30]))
    )
    return start, start + timedelta(minutes=dice.pick([30, 45, 60, 90]))


def say_span(dice: Dice, start: datetime, end: datetime) -> str:
    length = (end - start).seconds // 60
    hours = dice.pick(
        [
            f"from {clock_time(start)} to {clock_time(end)}",
            f"at {clock_time(start)} for {length} minutes",
        ]
    )
    return f"on {say_day(dice, start.date())} {hours}"
