"""The people, meetings and readings that the cases share."""

from dataclasses import dataclass
from datetime import date, datetime

from webtown.cases import Capture, Flow, ReadMail, Target, entries_of, goto, read
from webtown.kit import Person, Row, World, draw_person, members
from webtown.sites.calendar import flows
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import slots
from webtown.sites.calendar.app.times import DAY, HOME_ZONE, seen_in, stamp

PAGE, DETAILS, RESULTS = read("text", "main"), entries_of("Details"), entries_of("Results")
SCHEDULE, TIMES = read("text", "region", "Schedule"), read("text", "region", "Times")
GUESTS, CHANGES = entries_of("Guests"), read("text", "region", "Changes")
ATTENDING = read("text", "region", "Attending")
ADA = "ada@example.com"  # a guest who has no other invitation
REFERENCE = r"\b((?:BK|EV)-[A-Z0-9]{6})\b"
KEEP = Capture("reference", Target("region", "Reference"), REFERENCE)


def booking_mail(to: str, capture: str = "reference") -> ReadMail:
    return ReadMail(to, capture=capture, pattern=REFERENCE, reads_the_rest=True)


def visitor(world: World, number: int = 0) -> Person:
    return draw_person(world.variant.dice("calendar visitor", number), world.today)


def inside(world: World, number: int = 0) -> Flow:
    return flows.auth_flows.sign_in(members(world)[number])


def view(name: str, day: date | str) -> Flow:
    return [goto(f"/calendar?view={name}&date={day}")]


def public_events(world: World) -> list[Row]:
    return diary.events_on(world, world.all("calendars", user_id=None))


@dataclass(frozen=True)
class Offer:
    """A meeting type, with the first open start on each of several days of January."""

    host: Row
    kind: Row
    starts: list[datetime]

    @property
    def path(self) -> str:
        return f"/book/{self.host['handle']}/{self.kind['slug']}"

    def day(self, number: int = 0) -> Flow:
        return [goto(f"{self.path}?date={seen_in(self.starts[number], HOME_ZONE).date()}")]

    def form(self, number: int = 0) -> Flow:
        return [goto(f"{self.path}/details?at={stamp(self.starts[number])}")]

    def booked(self, person: Person, number: int = 0) -> Flow:
        return [*self.form(number), *flows.confirm_booking(person)]


def offers(world: World) -> list[Offer]:
    found = []
    for kind in world.all("meeting_types"):
        starts = slots(world, kind, world.today + 5 * DAY, world.today + 29 * DAY, HOME_ZONE)
        daily = {seen_in(start, HOME_ZONE).date(): start for start in reversed(starts)}
        found.append(Offer(diary.profile_of(world, kind["user_id"]), kind, sorted(daily.values())))
    return found
