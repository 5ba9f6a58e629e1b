"""What a visitor sends without an account: estimates, appointments and complaints."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Capture,
    Case,
    CaseFamilies,
    Checkpoint,
    Race,
    ReadMail,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    close_tab,
    goto,
    read,
    reload,
    rows_of,
)
from webtown.kit import World, draw_person
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, TOWN, Answers
from webtown.sites.permits.app.registers import free_times
from webtown.sites.permits.cases.records import HOME, PAGE

families = CaseFamilies()
_TIMES, _FEES = read("text", "group", "Open times"), rows_of("Fees")
_REFERENCE = Capture("reference", Target("table", "Appointment"), r"(APT-\d\d-\d{5})")
CASE = Capture("case", MAIN.find("status"), r"(CE-\d\d-\d{5})")


@families.add("estimates", "L2")
def estimates(world: World) -> Iterator[Case]:
    edge = rules.rules_of(world.variant).review_over
    plain = dict.fromkeys(("electrical", "plumbing", "historic"), "No")
    tries: dict[str, list[Answers]] = {
        "building": [
            *(
                plain | {"valuation": value}
                for value in (500, 1001, edge, edge + 1, "$41,500", 499, 250_001)
            ),
            *(plain | {"valuation": 7200, extra: "Yes"} for extra in plain),
        ],
        "parking": [
            {"has_second": second, "senior": senior, "passes": passes}
            for second, senior, passes in [
                ("No", "No", 0),
                ("Yes", "No", 2),
                ("Yes", "Yes", 5),
                ("No", "Yes", 6),
            ]
        ],
        "event": [
            *({"guests": guests, "closure": "No", "alcohol": "No"} for guests in (24, 100, 101)),
            {"guests": 450, "closure": "Yes", "blocks": 3, "alcohol": "Yes"},
            {"guests": 450, "closure": "Yes", "alcohol": "No"},
        ],
        "business": [
            {"sector": sector, "employees": count}
            for sector, count in [("Retail", 0), ("Food service", 6), ("Repair", "two")]
        ],
    }
    for key, each in tries.items():
        for answers in each:
            yield case(
                HOME,
                *flows.estimate(KINDS[key], answers),
                ERRORS,
                read("list", MAIN.find("row")),
                HEADING,
            )
        yield case(HOME, *flows.estimate(KINDS[key], {}), ERRORS, Checkpoint())
    yield from at_both_widths(HOME, *flows.estimate(KINDS["event"], tries["event"][3]), _FEES)


@families.add("conditional-fields", "L1")
def conditional_fields(world: World) -> Iterator[Case]:
    kind, blocks = KINDS["event"], read("visible", "textbox", "Number of blocks")
    yes, no = (flows.answer(kind.fields, {"closure": each}) for each in ("Yes", "No"))
    yield case(goto("/fees/event"), HEADING, blocks, *yes, blocks, Checkpoint(), *no, blocks)
    for key in KINDS:
        yield from at_both_widths(goto(f"/fees/{key}"), PAGE)
    yield case(
        goto("/complaints"), click("link", "the assessor's roll"), HEADING, close_tab(), HEADING
    )


@families.add("openings", "L1")
def openings(world: World) -> Iterator[Case]:
    days = rules.working_days(world.today)
    for desk in TOWN["desks"]:
        yield from (case(HOME, *flows.openings(desk, day), _TIMES) for day in days[1::3])
    yield case(HOME, *flows.openings("Zoning", days[0]), PAGE, Checkpoint())
    yield from at_both_widths(HOME, *flows.openings("Zoning", days[5]), PAGE)
    for path in ("/appointments", "/appointments/find", "/complaints"):
        yield from at_both_widths(goto(path), PAGE)


@families.add("appointments", "L2")
def appointments(world: World) -> Iterator[Case]:
    person = draw_person(world.variant.dice("visitor"), world.today)
    day = rules.working_days(world.today)[4]
    there, times = [HOME, *flows.openings("Zoning", day)], free_times(world, "Zoning", day)
    booked = [*there, *flows.reserve(times[0], person), _REFERENCE]
    seeded = world.get("appointments", 1)
    details, canceling = rows_of("Appointment"), click("button", "Cancel Appointment")
    yield case(*booked, TOAST, details, ReadMail(person.email))
    yield case(*booked, *there, _TIMES)
    yield case(*booked, canceling, TOAST, details, *there, _TIMES)
    yield case(*booked, *there, *flows.reserve(times[1], person), ERRORS)
    elsewhere = [
        *flows.openings("Licensing", day),
        *flows.reserve(free_times(world, "Licensing", day)[0], person),
    ]
    yield case(*booked, *elsewhere, TOAST)
    yield from at_both_widths(
        *there, *flows.reserve("", replace(person, first_name="<b>", email="none")), ERRORS
    )
    yield from at_both_widths(
        HOME, *flows.locate(seeded["reference"].lower(), seeded["email"].upper()), details
    )
    yield case(HOME, *flows.locate(seeded["reference"], person.email), ERRORS)
    yield case(
        HOME, *flows.locate(seeded["reference"], seeded["email"]), canceling, PAGE, Checkpoint()
    )
    yield case(
        *booked,
        Restart(),
        Actor("second"),
        HOME,
        *flows.locate("{reference}", person.email),
        details,
    )


@families.add("complaints", "L2")
def complaints(world: World) -> Iterator[Case]:
    clean = [
        p["number"]
        for p in world.all("parcels")
        if not world.find("complaints", parcel=p["number"])
    ]
    cases = rows_of("Code Enforcement")
    for parcel, category in zip(clean, TOWN["categories"], strict=False):
        yield case(
            HOME,
            *flows.complain(parcel.replace("-", ""), category, "It is <b>bad</b>"),
            CASE,
            TOAST,
            cases,
        )
    first = [HOME, *flows.complain(clean[0], "Noise", "Drums"), CASE]
    yield case(*first, *flows.complain(clean[0], "Noise", "Again"), ERRORS)
    yield case(*first, Restart(), reload(), cases)
    yield from at_both_widths(HOME, *flows.complain("12 Main St", "", ""), ERRORS)
    for length in (rules.LONGEST_NOTE, rules.LONGEST_NOTE + 1):
        yield case(HOME, *flows.complain(clean[1], "Signs", "a" * length), HEADING, ERRORS)


@families.add("one-time-for-two", "T3")
def one_time_for_two(world: World) -> Iterator[Case]:
    dice = world.variant.dice("rivals")
    for desk, day in zip(TOWN["desks"], rules.working_days(world.today)[1::2], strict=False):
        there, time = [HOME, *flows.openings(desk, day)], free_times(world, desk, day)[0]
        first, second = (flows.reserve(time, draw_person(dice, world.today))[:-1] for _ in range(2))
        yield case(
            *there,
            *first,
            Actor("second"),
            *there,
            *second,
            Race(("first", "second"), flows.RESERVE, ERRORS),
            *there,
            PAGE,
        )
