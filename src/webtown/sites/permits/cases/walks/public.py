"""Operations that need no account."""

from collections.abc import Iterator
from urllib.parse import urlencode

from webtown.cases import (
    ERRORS,
    Capture,
    CaseStep,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    goto,
    read,
    rows_of,
)
from webtown.kit import EPOCH
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, TOWN
from webtown.sites.permits.app.registers import free_times
from webtown.sites.permits.cases.scenes import FEES
from webtown.sites.permits.cases.walks.applying import is_refused, some_answers

operations = Operations()
_APPOINTMENT, _CASES = rows_of("Appointment"), rows_of("Code Enforcement")


def _appointments(turn: Turn) -> list[tuple[str, str]]:
    """The confirmation numbers, as captured, and the addresses that the walk knows."""
    given = turn.world.get("appointments", 1)  # by the brief
    known: list[tuple[str, str]] = turn.memory.setdefault(
        "appointments", [(given["reference"], given["email"])]
    )
    return known


def _asking(path: str, **query: str) -> CaseStep:
    return goto(f"{path}?{urlencode(query)}")


@operations.add("estimate fees", by="anyone")
def estimate_fees(turn: Turn) -> Iterator[CaseStep]:
    kind = turn.dice.pick([*KINDS.values()])
    entering = flows.answer(kind.priced_fields, some_answers(turn, kind))
    yield from (goto(f"/fees/{kind.key}"), *entering, click("button", "Calculate Fees"))
    yield ERRORS if is_refused(turn) else FEES


@operations.add("book an appointment", weight=2, by="anyone")
def book_an_appointment(turn: Turn) -> Iterator[CaseStep]:
    desk, days = turn.dice.pick(TOWN["desks"][:2]), rules.working_days(turn.world.today)
    day = turn.dice.pick([*days[:3], days[-1]])
    times, known = free_times(turn.world, desk, day), _appointments(turn)
    yield _asking("/appointments", desk=desk, day=rules.american(day))
    yield read("text", "group", "Open times") if times else read("visible", "group", "Open times")
    if times:
        time, email = turn.either(turn.dice.pick(times), ""), turn.person.email
        if not time or turn.world.find("appointments", desk=desk, email=email, status="Booked"):
            yield from (*flows.reserve(time, turn.person), ERRORS)
            return
        name = f"appointment_{len(known)}"
        keeping = Capture(name, Target("table", "Appointment"), r"(APT-\d\d-\d{5})")
        reserving = flows.reserve(time, turn.person)
        yield from turn.send(reserving, keeping, _APPOINTMENT, ReadMail(email))
        known.append((f"{{{name}}}", email))


@operations.add("cancel an appointment", by="anyone")
def cancel_an_appointment(turn: Turn) -> Iterator[CaseStep]:
    reference, email = turn.dice.pick(_appointments(turn)[-2:])
    locating = flows.locate(reference, turn.either(email, "nobody@example.com"))[2:]
    yield from (goto("/appointments/find"), *locating)
    yield ERRORS if is_refused(turn) else _APPOINTMENT
    if turn.sees(button := Target("button", "Cancel Appointment")):
        yield from turn.send([click(button)], _APPOINTMENT)


@operations.add("report a violation", weight=2, by="anyone")
def report_a_violation(turn: Turn) -> Iterator[CaseStep]:
    # Few parcels and categories, so that reports meet.
    parcel = turn.dice.pick(turn.world.all("complaints")[-2:])["parcel"]
    category = turn.either(turn.dice.pick(TOWN["categories"][:3]), "")
    typed = turn.either(parcel, "12 Main St")
    reporting = flows.complain(typed, category, turn.text(rules.LONGEST_NOTE))[1:]
    yield from turn.send([goto("/complaints"), *reporting], ERRORS)
    yield from (goto(f"/parcels/{parcel}"), _CASES)


@operations.add("look at a parcel", weight=2, by="anyone")
def look_at_a_parcel(turn: Turn) -> Iterator[CaseStep]:
    latest = [*turn.world.all("permits")[-3:], *turn.world.all("complaints")[-2:]]
    yield goto(f"/parcels/{turn.dice.pick(latest)['parcel']}")
    yield from (rows_of("Permit History"), _CASES)


@operations.add("search permits", weight=2, by="anyone")
def search_permits(turn: Turn) -> Iterator[CaseStep]:
    like = turn.dice.pick(turn.world.all("permits")[-12:])
    yield _asking("/permits", kind=like["kind"], status=like["status"])
    yield read("text", "navigation", "Pages")
    # Those of one day are in the order of their numbers, and a copy chooses the new ones.
    found = turn.world.all("permits", kind=like["kind"], status=like["status"])
    days = [each["filed"] for each in found if each["filed"] >= str(EPOCH.date())]
    if len(days) == len(set(days)):
        yield rows_of("Results")


@operations.add("look up contractors", by="anyone")
def look_up_contractors(turn: Turn) -> Iterator[CaseStep]:
    status = turn.dice.pick(["Active", "Suspended", "Expired"])
    yield from (_asking("/contractors", status=status), rows_of("Results"))
