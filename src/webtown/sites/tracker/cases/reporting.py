"""Visitors' reports, by the pages and by the API."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    JSON,
    PHONE,
    TOAST,
    Actor,
    Capture,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    Parallel,
    ReadDownload,
    ReadMail,
    Request,
    Restart,
    Target,
    case,
    click,
    entries_of,
    goto,
    read,
    reload,
)
from webtown.kit import World
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import rules
from webtown.sites.tracker.app.rules import TO_DO
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    COMMENTS,
    DETAILS,
    PAGE,
    PROGRESS,
    REFERENCE,
    ROWS,
    as_second,
)

families = CaseFamilies()

_EMAIL = "robin.vale@example.com"
_TITLE = "The window closes by itself"
_TEXT = "It happens a minute after starting."
_KEEP = Capture("reference", Target("region", "Reference"), f"({REFERENCE})")
_SHAPES = {"reference": REFERENCE}


def _reported(
    name: str = "Fernway Maps", title: str = _TITLE, text: str = _TEXT, email: str = _EMAIL
) -> Flow:
    return [goto("/"), *flows.report(name, title, text, email)]


def _request(**fields: str) -> Request:
    form = {
        "request_id": "first",
        "project": "MAP",
        "title": _TITLE,
        "description": _TEXT,
        "email": _EMAIL,
    }
    return Request("/api/reports", form | fields, JSON, _SHAPES)


@families.add("reporting", "L2")
def reporting(world: World) -> Iterator[Case]:
    for project in world.all("projects", public=1):
        sent, root = _reported(project["name"]), f"/projects/{project['key']}"
        yield case(*sent, TOAST, HEADING, PROGRESS)
        yield case(*sent, goto(root), HEADING, ROWS, Checkpoint())
        yield case(*sent, goto(f"{root}/reports"), entries_of("Figures"))
        yield case(
            *sent,
            click(Target("region", "Progress").find("link")),
            PAGE,
            Checkpoint(),
            viewport=PHONE,
        )
    for wrong in [
        {"name": "Choose one"},
        {"title": ""},
        {"title": "x" * 121},
        {"text": "x" * 19},
        {"text": "x" * 2001},
        {"email": "robin"},
    ]:
        yield case(*_reported(**wrong), ERRORS, read("value", "textbox", "Summary"))
    yield case(*_reported(title="x" * 120, text="x" * 20), TOAST)
    yield case(*_reported(title="<i>Slanted</i> & odd"), HEADING, PROGRESS)
    yield case(*_reported(), ReadMail(_EMAIL, "reference", f"({REFERENCE})", reads_the_rest=True))
    for title in (
        "=SUM(A1:A9)",
        "+1 for this",
        "-5 is shown",
        "@home fails",
        'Commas, and "quotes"',
    ):
        yield case(
            *_reported(title=title),
            goto("/projects/MAP"),
            click("link", "Export CSV"),
            ReadDownload(),
        )


@families.add("following-up", "L3")
def following_up(world: World) -> Iterator[Case]:
    sent, find = [*_reported(), _KEEP], flows.find_report("{reference}", _EMAIL)
    withdraw = flows.press_button("Withdraw report")
    more = flows.add_details("It also happens offline.")
    key = f"MAP-{len(world.all('issues', project='MAP')) + 1}"
    full = [step for _ in range(rules.rules_of(world.variant).open_reports) for step in _reported()]
    for between in ([], [Restart()]):
        yield case(*sent, *between, Actor("second"), goto("/"), *find, HEADING, PROGRESS)
        yield case(*sent, *more, TOAST, *between, goto(f"/issues/{key}"), COMMENTS)
        yield case(
            *sent, *withdraw, TOAST, PROGRESS, *between, goto(f"/issues/{key}"), DETAILS, ACTIVITY
        )
        yield case(*full, *between, *_reported(), ERRORS)
    yield case(*full, *withdraw, *_reported(), TOAST)
    yield case(*full, *_reported(email="sam.reed@example.com"), TOAST)
    yield case(*sent, *flows.add_details(""), ERRORS)
    yield case(*sent, *flows.add_details("x" * 2001), ERRORS)
    yield case(*sent, *flows.add_details("<b>Bold</b> claims"), COMMENTS)
    yield case(*sent, *flows.find_report("{reference}", "sam.reed@example.com"), ERRORS)
    yield case(*sent, *flows.find_report("BR-1", _EMAIL), ERRORS)
    yield case(*sent, *flows.find_report("{reference}", _EMAIL.upper()), PROGRESS)
    yield case(
        *sent,
        Actor("second"),
        goto("/feedback/{reference}"),
        HEADING,
        Actor("first"),
        reload(),
        PROGRESS,
    )
    yield case(*sent, *flows.search("window closes"), HEADING, ROWS)
    yield case(
        *sent,
        Actor("second"),
        *as_second(world, f"/issues/{key}"),
        *flows.move(TO_DO),
        Actor("first"),
        *withdraw,
        ERRORS,
        PROGRESS,
    )


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    for key in ("MAP-1", "MAP-20", "PIX-7", "TUN-15"):
        yield case(Request(f"/api/items/{key}", read=JSON))
    for key in ("BIL-1", "MAP-999"):
        yield case(Request("/api/items/PIX-1", read=JSON), Request(f"/api/items/{key}", read=JSON))


@families.add("api-laws", "T3", "api")
def api_laws(world: World) -> Iterator[Case]:
    listed, first = (goto("/projects/MAP"), HEADING), _request()
    for wrong in [
        {"request_id": ""},
        {"project": "BIL"},
        {"title": ""},
        {"description": "Short"},
        {"email": "robin"},
    ]:
        yield case(_request(**wrong), first)
    for count in (2, 8):
        yield case(Parallel((first,) * count), *listed)
    for count in (6, 12):
        yield case(
            Parallel(
                tuple(
                    replace(_request(request_id=f"rush-{n}"), read=("status",))
                    for n in range(count)
                )
            ),
            *listed,
        )
    yield case(first, Restart(), first, *listed)
    yield case(first, _request(request_id="second", project="TUN"), *listed)
    yield case(*(_request(request_id=f"turn-{n}") for n in range(5)))
