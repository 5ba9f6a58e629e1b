"""What a member does: the wizard, drafts, and what follows a permit."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Race,
    ReadDownload,
    ReadMail,
    Restart,
    Target,
    Upload,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
    rows_of,
)
from webtown.kit import DECLINED_CARD, World, members
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, Answers
from webtown.sites.permits.app.registers import free_windows
from webtown.sites.permits.cases.records import PAGE
from webtown.sites.permits.cases.scenes import (
    ACTIONS,
    DRAFTS,
    ENTRIES,
    FEES,
    INSPECTIONS,
    NUMBER,
    PART,
    SUMMARY,
    answers_for,
    applying,
    inside,
    own,
)

families = CaseFamilies()
_PARKING, _EVENT, _BUSINESS = KINDS["parking"], KINDS["event"], KINDS["business"]


@families.add("whole-applications", "L3")
def whole_applications(world: World) -> Iterator[Case]:
    email = members(world)[0].email
    for key, answers in [
        ("building", answers_for(world, "building", historic=True, work="Addition", by_owner="No")),
        ("building", answers_for(world, "building", "C-1", work="Fence", height=8, by_owner="Yes")),
        (
            "parking",
            answers_for(world, "parking", has_second="Yes", tenure="Tenant", plate="7abc-123"),
        ),
        ("parking", answers_for(world, "parking", has_second="No", tenure="Owner")),
        ("event", answers_for(world, "event", closure="Yes", alcohol="Yes")),
        ("business", answers_for(world, "business", "C-1", sector="Food service", at_home="No")),
    ]:
        filing = [
            *applying(world, key, answers),
            ENTRIES,
            FEES,
            Checkpoint(),
            *flows.pay(),
            NUMBER,
        ]
        yield case(
            *filing,
            PAGE,
            ReadMail(email),
            Restart(),
            Actor("second"),
            goto("/permits/{number}"),
            PAGE,
        )


@families.add("wizard", "L2")
def wizard(world: World) -> Iterator[Case]:
    yield from at_both_widths(
        *inside(world),
        flows.menu("New Application"),
        click("button", "Begin Application"),
        ERRORS,
        PAGE,
    )
    yield from at_both_widths(*applying(world, "building", answers_for(world, "building"), 1), PAGE)
    for key, kind in KINDS.items():
        answers = answers_for(world, key, height=4, at_home="Yes", employees=0)
        for done in range(1, len(kind.sheets)):
            yield case(*applying(world, key, answers, done), flows.NEXT, ERRORS, Checkpoint())
    for parcel in ("", "999-999-999"):
        yield case(*applying(world, "event", {"parcel": parcel}, 1), ERRORS)
    whole = answers_for(world, "event", closure="Yes", alcohol="No")
    changing = [
        click("link", "Impacts"),
        read("value", "textbox", "Number of blocks"),
        *flows.answer(_EVENT.fields, {"closure": "No"}),
        flows.NEXT,
    ]
    yield case(*applying(world, "event", whole), *changing, ENTRIES, FEES)
    yield case(
        *applying(world, "event", whole),
        click("link", "Event Details"),
        read("value", "textbox", "Date of event"),
    )


@families.add("refusals", "L2")
def refusals(world: World) -> Iterator[Case]:
    most = rules.rules_of(world.variant).home_employees
    licenses = [
        world.all("contractors", status=each)[0]["license"] for each in ("Suspended", "Expired")
    ]
    tries: list[tuple[str, int, Answers]] = [
        ("parking", 1, answers_for(world, "parking", "C-1")),
        ("parking", 2, answers_for(world, "parking", plate="TOOLONG99")),
        ("business", 2, answers_for(world, "business", at_home="No")),
        *(
            ("business", 2, answers_for(world, "business", at_home="Yes", employees=n))
            for n in (most, most + 1)
        ),
        *(("building", 2, answers_for(world, "building", work="Fence", height=n)) for n in (6, 7)),
        *(
            ("building", 3, answers_for(world, "building", work="Deck", by_owner="No", license=n))
            for n in (*licenses, "C1")
        ),
        *(
            ("event", 2, answers_for(world, "event", day=world.today + timedelta(days=n)))
            for n in (20, 21, 151)
        ),
        ("parking", 3, answers_for(world, "parking", tenure="Tenant", lease="lease.exe")),
    ]
    for key, last, answers in tries:
        yield case(*applying(world, key, answers, last), ERRORS, PART)
    renting = [
        *applying(world, "parking", answers_for(world, "parking"), 2),
        *flows.answer(_PARKING.fields, {"senior": "No", "tenure": "Tenant"}),
    ]
    yield case(
        *renting, Upload(Target("button", "Copy of lease"), "lease.txt", b""), flows.NEXT, ERRORS
    )


@families.add("drafts", "L2")
def drafts(world: World) -> Iterator[Case]:
    for member in (1, 2):
        yield from at_both_widths(*inside(world, member), flows.menu("My Records"), PAGE)
    ready = [*inside(world), *flows.resume(_BUSINESS)]
    yield from at_both_widths(*ready, flows.FILE, ERRORS, ENTRIES, FEES)
    yield case(*ready, *flows.pay(DECLINED_CARD), ERRORS, flows.menu("My Records"), DRAFTS)
    yield case(*ready, *flows.pay(), NUMBER, TOAST, flows.menu("My Records"), PAGE)
    begun = [*inside(world), *flows.resume(_EVENT), fill("Name of event", "Kite <b>Day</b>")]
    yield case(
        *begun,
        flows.SAVE,
        TOAST,
        DRAFTS,
        Restart(),
        *flows.resume(_EVENT),
        read("value", "textbox", "Name of event"),
    )
    yield case(*inside(world), flows.menu("My Records"), click("button", "Discard"), TOAST, DRAFTS)
    uploaded = applying(
        world, "parking", answers_for(world, "parking", tenure="Tenant", lease="My Lease.TXT")
    )
    yield case(
        *uploaded,
        flows.menu("My Records"),
        rows_of("Uploaded Documents"),
        click("link", "My Lease"),
        ReadDownload(),
    )
    yield case(*uploaded, click("link", "Residency"), PAGE, flows.NEXT, ENTRIES)
    yield case(*inside(world), goto("/apply/2/4"), PART)
    yield case(*inside(world, 2), goto("/apply/1/1"), PAGE)


@families.add("own-permits", "L2")
def own_permits(world: World) -> Iterator[Case]:
    for permit in world.all("permits", user_id=1):
        yield case(*inside(world), *flows.open_own(permit["number"]), ACTIONS, PAGE, Checkpoint())
        for action in ("renewal", "withdrawal"):
            yield case(
                *inside(world, 1 + (action == "withdrawal" and permit["kind"] == "event")),
                goto(f"/permits/{permit['number']}/{action}"),
                PAGE,
            )
    building = own(world, "building", rules.ISSUED)
    sent_back = own(world, "building", rules.CORRECTIONS)
    scheduled = [*building, *flows.schedule(*free_windows(world)[0])]
    yield case(
        *building,
        click("link", "Schedule an inspection"),
        click("button", "Request Inspection"),
        ERRORS,
        PAGE,
        Checkpoint(),
    )
    yield case(*scheduled, TOAST, INSPECTIONS, ACTIONS)
    yield case(*scheduled, click("button", "Cancel"), TOAST, INSPECTIONS, ACTIONS)
    yield case(*own(world, "parking", rules.ISSUED), *flows.renew(), TOAST, SUMMARY, ACTIONS)
    yield case(
        *own(world, "parking", rules.ISSUED),
        *flows.renew(DECLINED_CARD),
        ERRORS,
        FEES,
        Checkpoint(),
    )
    for there in (own(world, "event", rules.REVIEW), sent_back):
        yield case(*there, *flows.WITHDRAW, TOAST, SUMMARY, ACTIONS)
    yield case(*sent_back, *flows.respond("It is <i>22</i> feet"), TOAST, SUMMARY)
    for text in ("", "a" * (rules.LONGEST_NOTE + 1)):
        yield case(*sent_back, *flows.respond(text), ERRORS, Checkpoint())
    profile, saving = [*inside(world), goto("/profile")], click("button", "Update Profile")
    yield case(
        *profile,
        fill("Last name", "Quill"),
        fill("Daytime phone", "(206) 555 0100"),
        saving,
        TOAST,
        read("value", "textbox", "Daytime phone"),
        read("text", "navigation", "Account"),
        Checkpoint(),
    )
    yield case(*profile, fill("Daytime phone", "555"), saving, ERRORS)


@families.add("two-at-once", "T3")
def two_at_once(world: World) -> Iterator[Case]:
    both, choosing = ("first", "second"), flows.schedule(*free_windows(world)[0])[:-1]
    first, second = (
        [*own(world, "building", rules.ISSUED, member), *choosing] for member in (1, 2)
    )
    yield case(
        *first, Actor("second"), *second, Race(both, click("button", "Request Inspection"), ERRORS)
    )
    paying = [*inside(world), *flows.resume(_BUSINESS), *flows.pay()[:-1]]
    counting = [
        flows.menu("My Records"),
        read("count", Target("table", "Applications").find("row")),
    ]
    yield case(
        *paying,
        Actor("second"),
        *paying,
        Race(both, flows.FILE, read("count", "table", "Summary")),
        *counting,
    )
