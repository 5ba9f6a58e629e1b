"""A member's own views, events and series."""

from collections.abc import Iterator
from datetime import date, datetime

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    Flow,
    ReadDownload,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    close_up,
    fill,
    goto,
    select,
)
from webtown.kit import World
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.board import VIEWS
from webtown.sites.calendar.app.rules import SCOPES
from webtown.sites.calendar.cases.scenes import DETAILS, PAGE, RESULTS, SCHEDULE, inside, view

families = CaseFamilies()
START, END = map(datetime.fromisoformat, ("2026-01-13T14:00", "2026-01-13T15:30"))
TITLE = "Kite repair"


def drafted(world: World) -> Flow:
    return [*inside(world), *flows.draft_event(TITLE, START, END)]


@families.add("own-views", "L2")
def own_views(world: World) -> Iterator[Case]:
    me = inside(world)
    for name in VIEWS:
        yield from at_both_widths(*me, *view(name, "2026-01-07"), SCHEDULE)
    for path in ("/events/new", "/events/1", "/reminders", "/search?q=review"):
        yield from at_both_widths(*me, goto(path), PAGE)
    yield case(*inside(world, 1), HEADING, SCHEDULE, click("link", "Later"), SCHEDULE)
    yield case(*me, click("checkbox", "Work"), SCHEDULE, click("link", "Later"), SCHEDULE)
    yield case(*me, *flows.search("zeppelin"), PAGE)
    yield case(*me, *flows.search(""), click("link", "Next page"), RESULTS)
    yield case(
        *me,
        *flows.open_event(world.get("events", 16)["title"]),
        DETAILS,
        click("link", "Download .ics"),
        ReadDownload(),
    )
    yield case(
        *me,
        goto("/settings"),
        select("Time zone", "Tokyo"),
        click("button", "Save settings"),
        TOAST,
        *view("week", "2026-01-07"),
        SCHEDULE,
    )


@families.add("new-events", "L2")
def new_events(world: World) -> Iterator[Case]:
    me, draft, week = inside(world), drafted(world), [*view("week", START.date()), SCHEDULE]
    yield case(
        *me,
        *flows.create_event("Tea & <b>cake</b>", START, END, "The shed", "Bring glue."),
        TOAST,
        HEADING,
        DETAILS,
        *week,
    )
    yield from at_both_widths(
        *me, *flows.create_event(TITLE, date(2026, 1, 15), date(2026, 1, 19)), DETAILS, *week
    )
    yield case(
        *me,
        *flows.create_event(TITLE, START.replace(hour=22), END.replace(day=14, hour=2)),
        DETAILS,
        *week,
    )
    yield case(*draft, select("Time zone", "Auckland"), flows.SAVE, DETAILS, *week)
    yield case(
        *draft,
        select("Calendar", "Work"),
        select("Reminder", "1 day before"),
        flows.SAVE,
        DETAILS,
        goto("/reminders"),
        PAGE,
    )
    yield case(*draft, flows.SAVE, Restart(), goto("/"), *flows.search("kite"), RESULTS)
    wrongs = [
        ("Title", ""),
        ("Start date", "13/13/2026"),
        ("Start time", "noonish"),
        ("End time", "1:00 PM"),
        ("End date", "06/01/2026"),
        ("Guests", "ada"),
        ("Guests", " ".join(f"g{n}@example.com" for n in range(11))),
        ("Notes", "long " * 210),
    ]
    for field, text in wrongs:
        yield case(*draft, fill(field, text), flows.SAVE, ERRORS)
    yield case(
        *me,
        goto("/events/2"),
        flows.EDIT,
        fill("Title", TITLE),
        *flows.set_times(START, END),
        flows.SAVE,
        TOAST,
        DETAILS,
        *week,
    )
    yield case(
        *me, goto("/events/2"), *flows.delete_event(), TOAST, SCHEDULE, goto("/events/2"), HEADING
    )
    yield close_up(Target("dialog"), *me, goto("/events/2"), flows.delete_event()[0])


@families.add("series", "L3")
def series(world: World) -> Iterator[Case]:
    draft = drafted(world)
    month = [*view("agenda", "2026-01-13"), SCHEDULE, click("link", "Later"), SCHEDULE]
    weekly = [*draft, *flows.repeat_weekly("13", date(2026, 2, 5)), flows.SAVE]
    later = [*weekly, goto("/"), *flows.open_on(TITLE, date(2026, 1, 22))]
    yield case(*weekly, DETAILS, Restart(), *month)
    yield case(
        *draft,
        select("Repeat", "Daily"),
        fill("Repeat until", "01/17/2026"),
        flows.SAVE,
        DETAILS,
        *month,
    )
    yield case(
        *draft,
        fill("Start date", "01/31/2026"),
        select("Repeat", "Monthly"),
        flows.SAVE,
        DETAILS,
        *view("week", "2026-02-28"),
        SCHEDULE,
        *view("day", "2026-03-31"),
        SCHEDULE,
    )
    yield case(
        *draft, select("Repeat", "Daily"), fill("Repeat until", "01/12/2026"), flows.SAVE, ERRORS
    )
    yield case(
        *draft,
        select("Time zone", "London"),
        select("Repeat", "Weekly"),
        flows.SAVE,
        *view("day", "2026-03-03"),
        SCHEDULE,
        *view("day", "2026-03-10"),
        SCHEDULE,
        *view("day", "2026-03-31"),
        SCHEDULE,
    )
    for scope, label in SCOPES.items():
        yield case(*later, *flows.delete_event(scope), TOAST, *month)
        yield case(
            *later,
            flows.EDIT,
            fill("Start time", "1:00 PM"),
            click("radio", label),
            flows.SAVE,
            DETAILS,
            *month,
        )
