"""The pages that only show things, their routes, and the listed API."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    JSON,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadDownload,
    ReadUrl,
    Request,
    Target,
    at_both_widths,
    case,
    click,
    cookie_notice,
    goto,
    read,
    redirect,
    route,
    rows_of,
)
from webtown.kit import World
from webtown.sites.permits import flows
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS, TOWN
from webtown.sites.permits.app.pages.guides import TOPICS

families = CaseFamilies()
HOME, PAGE = goto("/"), read("text", "main")
_FOUND = rows_of("Results"), read("text", Target("navigation", "Pages"))


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    yield route("/", "/default.aspx")
    yield route(f"/permits/{world.get('permits', 1)['number'].lower()}", "/permits/BLD-25-00000")
    yield route(f"/parcels/{world.get('parcels', 1)['number']}", "/parcels/000-000-000")
    yield route("/fees/event", "/fees/fishing")
    yield route("/forms/event.txt", "/forms/fishing.txt")
    yield route("/help/zoning", "/help/taxes")
    yield route("/appointments/find", f"/appointments/{world.get('appointments', 1)['reference']}")
    own = world.all("permits", user_id=1)[0]["number"]
    for path in (
        "/apply",
        "/apply/1/1",
        "/records",
        "/records/files/1",
        "/profile",
        f"/permits/{own}/inspection",
    ):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    numbers = list(dict.fromkeys(each["parcel"] for each in world.all("permits")))[:5]
    for number in (*numbers, numbers[0].replace("-", ""), "000-000-000"):
        yield case(Request(f"/api/parcels/{number}", read=JSON))


@families.add("guides", "L1")
def guides(world: World) -> Iterator[Case]:
    yield cookie_notice("Acknowledge")
    for path in ("/", "/fees", "/forms", "/nowhere", *(f"/help/{topic}" for topic in TOPICS)):
        yield from at_both_widths(goto(path), PAGE)
    yield case(
        HOME,
        *(read("text", role) for role in ("banner", "contentinfo")),
        read("text", "navigation", "Main"),
    )
    for kind in KINDS.values():
        yield case(goto("/forms"), click("link", kind.form), ReadDownload())


@families.add("permit-search", "L1")
def permit_search(world: World) -> Iterator[Case]:
    permit, streets = world.get("permits", 3), _streets(world)
    searches = [
        {},
        *({"Type": kind.name} for kind in KINDS.values()),
        *({"Status": status} for status in rules.STATUSES),
        *({"Street address": street.upper()} for street in streets[:3]),
        {"Permit number": permit["number"].lower()},
        {"Permit number": "-24-"},
        {"Filed on or after": rules.american(permit["filed"])},
        {"Filed on or after": "12/01/2025"},
        {"Type": KINDS["building"].name, "Status": rules.ISSUED, "Street address": streets[0]},
        {"Street address": "<b>Nowhere</b>"},
    ]
    for criteria in searches:
        yield case(HOME, *flows.look_up("Permit Search", criteria), *_FOUND)
    yield case(
        HOME,
        *flows.look_up("Permit Search", {"Filed on or after": "Tuesday"}),
        ERRORS,
        Checkpoint(),
    )
    every = [HOME, *flows.look_up("Permit Search", {}), click("link", "More")]
    yield case(*every, *_FOUND, click("link", "More"), click("link", "Prev"), ReadUrl(("page",)))
    yield from at_both_widths(goto("/permits"))
    yield from at_both_widths(goto("/permits?number="))


def _streets(world: World) -> list[str]:
    return list(dict.fromkeys(each["address"].partition(" ")[2] for each in world.all("parcels")))


@families.add("permit-records", "L1")
def permit_records(world: World) -> Iterator[Case]:
    for key in KINDS:
        first, *others = world.all("permits", kind=key)
        yield from at_both_widths(goto(f"/permits/{first['number']}"), PAGE)
        for permit in others[-1:]:
            finding = flows.look_up("Permit Search", {"Permit number": permit["number"]})
            yield case(
                HOME,
                *finding,
                click("link", permit["number"]),
                PAGE,
                click("link", "View the parcel"),
                HEADING,
            )
    for permit in world.all("permits", user_id=1):
        yield case(goto(f"/permits/{permit['number']}"), HEADING, PAGE)
    for permit in world.all("permits", user_id=None)[-10:]:
        yield case(goto(f"/permits/{permit['number']}"), rows_of("Summary"), rows_of("Application"))


@families.add("parcels", "L1")
def parcels(world: World) -> Iterator[Case]:
    every = world.all("parcels")
    searches = [
        *({"Street address": street} for street in _streets(world)),
        *({"Zone": zone} for zone in TOWN["zones"]),
        {"Owner of record": every[4]["owner"].split()[1]},
        {"Parcel number": every[9]["number"][:7]},
        {"Zone": "C-1", "Street address": _streets(world)[1]},
        {"Owner of record": "Nobody"},
    ]
    for criteria in searches:
        yield case(HOME, *flows.look_up("Parcel Lookup", criteria), *_FOUND)
    for parcel in every[::4]:
        yield case(
            HOME,
            *flows.find_parcel(parcel["address"]),
            click("link", parcel["number"]),
            PAGE,
            Checkpoint(),
        )
    yield from at_both_widths(goto(f"/parcels/{world.get('complaints', 1)['parcel']}"), PAGE)
    yield from at_both_widths(goto("/parcels?zone="), *_FOUND)


@families.add("contractors", "L1")
def contractors(world: World) -> Iterator[Case]:
    firm = world.get("contractors", 2)
    searches = [
        *({"Trade": trade} for trade in TOWN["firms"]),
        *({"Status": status} for status in ("Active", "Suspended", "Expired")),
        {"Business name": firm["name"].split()[0].lower()},
        {"License number": firm["license"]},
        {"Trade": "General", "Status": "Active"},
    ]
    for criteria in searches:
        yield case(HOME, *flows.look_up("Contractor Lookup", criteria), *_FOUND)
    yield from at_both_widths(goto("/contractors?name="), *_FOUND)
