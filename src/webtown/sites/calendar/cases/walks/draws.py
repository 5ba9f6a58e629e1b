"""The values and readings that operations share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date

from webtown.cases import ERRORS, MAIN, CaseStep, Flow, Read, ReadMail, Turn, read
from webtown.kit import Row, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.series import days_of, entry_of
from webtown.sites.calendar.app.times import DAY, seen_in
from webtown.sites.calendar.cases.scenes import SCHEDULE, view

OUTCOME = (ERRORS, read("list", MAIN.find("status")))
_AHEAD = 45 * DAY


def zone_of(turn: Turn) -> str:
    return str(turn.world.get("profiles", turn.user["id"])["zone"])


def today_of(turn: Turn) -> date:
    return seen_in(turn.world.now, zone_of(turn)).date()


def other_member(turn: Turn) -> str:
    return turn.dice.pick([m.email for m in members(turn.world) if m.email != turn.person.email])


def draw_guests(turn: Turn) -> str:
    most = rules_of(turn.world.variant).guests
    count = turn.number(1, most) if turn.dice.chance(25) else turn.dice.between(1, 2)
    emails = [other_member(turn), *(f"guest{n}@example.com" for n in range(1, count))]
    return turn.either(", ".join(emails), "nobody", f"{emails[0]}; {emails[0].upper()}")


def agenda(day: date) -> list[CaseStep]:
    return [*view("agenda", day), SCHEDULE]


def as_far_as_shown(turn: Turn, steps: Iterable[CaseStep]) -> Iterator[CaseStep]:
    """Of a list that the page lacks, such as one with nothing in it, read just that."""
    for step in steps:
        holder = step.target.within if isinstance(step, Read) else None
        yield read("visible", holder) if holder and not turn.sees(holder) else step


def sending(turn: Turn, flow: Flow, *readings: CaseStep) -> Iterator[CaseStep]:
    """A form that acts once, what it answers, and a mail that it sends, if any."""
    last = len(turn.world.all("_mail"))
    yield from as_far_as_shown(turn, turn.send(flow, *OUTCOME, *readings))
    if recipients := sorted({mail["recipient"] for mail in turn.world.all("_mail")[last:]}):
        yield ReadMail(turn.dice.pick(recipients))


@dataclass(frozen=True)
class Occurrence:
    event: Row
    day: date  # in the event's zone
    listed: date  # in the member's

    @property
    def opened(self) -> Flow:
        return flows.open_from_agenda(self.event["title"], self.listed)


def draw_occurrence(turn: Turn, suits: Callable[[Row], bool]) -> Occurrence | None:
    """One whose title no other has on its day. It leans to what the walk has touched."""
    world, today, zone = turn.world, today_of(turn), zone_of(turn)
    events = diary.events_of(world, turn.user)
    entries = [
        (event, day, entry_of(event, day, zone))
        for event in events
        for day in days_of(event, today, today + _AHEAD)
    ]
    titles = Counter(
        (entry.title.casefold(), entry.first_day + DAY * n)
        for _, _, entry in entries
        for n in range((entry.last_day - entry.first_day).days + 1)
    )
    found: dict[int, list[Occurrence]] = {}
    for event, day, entry in entries:
        is_alone = titles[entry.title.casefold(), entry.first_day] == 1
        if is_alone and today <= entry.first_day <= today + _AHEAD and suits(event):
            found.setdefault(event["id"], []).append(Occurrence(event, day, entry.first_day))
    if not found:
        return None
    touched = turn.memory.setdefault("titles", set())
    known = [each for each in found.values() if each[0].event["title"] in touched]
    days: Sequence[Occurrence] = turn.dice.pick(
        known if known and turn.dice.chance(80) else list(found.values())
    )
    touched.add(days[0].event["title"])
    return turn.dice.pick([days[0], days[-1], *days[:5]])


def fresh_title(turn: Turn) -> str:
    title = turn.dice.pick(["", turn.text(200)]) if turn.slips() else turn.text()
    turn.memory.setdefault("titles", set()).add(" ".join(title.split()))
    return title


def writable(turn: Turn) -> list[Row]:
    return [c for c in diary.calendars_of(turn.world, turn.user) if c["access"] != "view"]
