"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    Case,
    CaseFamilies,
    CaseStep,
    EmptyMailbox,
    ReadMail,
    Restart,
    Target,
    case,
    click,
    goto,
    read,
    reload,
    rows_of,
)
from webtown.kit import Row, World, members
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.cases.counter import CASE
from webtown.sites.permits.cases.records import HOME
from webtown.sites.permits.cases.scenes import (
    ACTIONS,
    INSPECTIONS,
    NUMBER,
    SUMMARY,
    answers_for,
    applying,
    inside,
    own,
)

families = CaseFamilies()


def _after(days: int) -> Restart:
    return Restart(later=timedelta(days=days))


def _days_to(world: World, day: date | str) -> int:
    return (date.fromisoformat(str(day)) - world.today).days


def _around(days: int, *looking: CaseStep) -> list[CaseStep]:
    """Look on the day before that many have passed, and on the day itself."""
    return [_after(days - 1), *looking, _after(1), *looking]


def _permit(world: World, kind: str, status: str) -> tuple[Row, CaseStep]:
    """The first member's, and the way to its page."""
    permit = world.all("permits", user_id=1, kind=kind, status=status)[0]
    return permit, goto(f"/permits/{permit['number']}")


@families.add("issuing", "L3")
def issuing(world: World) -> Iterator[Case]:
    days, email = rules.rules_of(world.variant).review_days, members(world)[0].email
    there = goto("/permits/{number}")
    for key in ("parking", "event"):
        filed = [*applying(world, key, answers_for(world, key)), *flows.pay(), NUMBER]
        before: list[CaseStep] = [_after(days - 1), there, SUMMARY, EmptyMailbox()]
        yield case(*filed, *before, _after(1), there, SUMMARY, ReadMail(email))
    # The first day that can be booked is the planned start, or the day before it.
    visit = rules.working_days(world.today + timedelta(days=15))[0]
    for start in (visit, visit + timedelta(days=1)):
        answers = answers_for(world, "building", work="Deck", start=start)
        filed = [*applying(world, "building", answers), *flows.pay(), NUMBER]
        booked = [*inside(world), there, *flows.schedule(visit, "Morning")]
        yield case(
            *filed, _after(15), *booked, *_around(_days_to(world, visit) - 14, there, INSPECTIONS)
        )
    _, sent_back = _permit(world, "building", rules.CORRECTIONS)
    answered = [*own(world, "building", rules.CORRECTIONS), *flows.respond("It is 22 feet")]
    yield case(*answered, SUMMARY, _after(1), sent_back, SUMMARY, ACTIONS)


@families.add("running-out", "L3")
def running_out(world: World) -> Iterator[Case]:
    limits = rules.rules_of(world.variant)
    permit, there = _permit(world, "building", rules.CORRECTIONS)
    days = _days_to(world, permit["filed"]) + limits.correction_days
    yield case(*_around(days, there, SUMMARY))
    permit, there = _permit(world, "parking", rules.ISSUED)
    days = _days_to(world, permit["expires"]) + 1
    yield case(*_around(days, *inside(world), there, SUMMARY, ACTIONS))
    yield case(*inside(world), there, *flows.renew(), _after(days), there, SUMMARY)
    permit, there = _permit(world, "business", rules.ISSUED)
    days = _days_to(world, permit["expires"]) - limits.renewal_days
    yield case(*_around(days, *inside(world), there, ACTIONS))
    permit, there = _permit(world, "building", rules.ISSUED)
    choosing = [*inside(world), there, click("link", "Schedule an inspection")]
    windows = read("list", Target("combobox", "Date and window").find("option"))
    yield case(_after(_days_to(world, permit["expires"]) - 5), *choosing, windows)
    for status in ("Active", "Suspended"):
        firm = world.all("contractors", status=status)[0]
        finding = [HOME, *flows.look_up("Contractor Lookup", {"License number": firm["license"]})]
        yield case(*_around(_days_to(world, firm["expires"]) + 1, *finding, rows_of("Results")))
    answers = answers_for(world, "event", day=world.today + timedelta(days=22))
    for days in (1, 2):
        ready = [*applying(world, "event", answers), _after(days), reload()]
        yield case(*ready, *flows.pay(), ERRORS, read("count", "table", "Summary"))


@families.add("the-counter-later", "L3")
def the_counter_later(world: World) -> Iterator[Case]:
    limits, booked = rules.rules_of(world.variant), world.get("appointments", 1)
    locating = [HOME, *flows.locate(booked["reference"], booked["email"]), rows_of("Appointment")]
    can_cancel = read("visible", "button", "Cancel Appointment")
    yield case(*_around(_days_to(world, booked["day"]) + 1, *locating, can_cancel))
    parcel = next(
        each["number"]
        for each in world.all("parcels")
        if not world.find("complaints", parcel=each["number"])
    )
    reported = [HOME, *flows.complain(parcel, "Noise", "Drums"), CASE]
    for days in (limits.notice_days, limits.abatement_days):
        yield case(*reported, *_around(days, reload(), rows_of("Code Enforcement")))
    dates = read("list", Target("combobox", "Date").find("option"))
    for days in (360, 730):  # the first has New Year's Day ahead
        yield case(_after(days), goto("/appointments"), dates)
