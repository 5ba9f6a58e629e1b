"""What a visitor can look at: public calendars, the converter and help."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    Case,
    CaseFamilies,
    Flow,
    ReadDownload,
    ReadUrl,
    Target,
    at_both_widths,
    back,
    case,
    click,
    close_up,
    cookie_notice,
    fill,
    goto,
    hover,
    read,
    rows_of,
    select,
)
from webtown.kit import World
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.board import VIEWS
from webtown.sites.calendar.app.pages.guides import HELP_TOPICS
from webtown.sites.calendar.cases.scenes import (
    ATTENDING,
    DETAILS,
    PAGE,
    RESULTS,
    SCHEDULE,
    public_events,
)

families = CaseFamilies()
_TITLE = read("text", MAIN.find("heading", nth=1))


def _paths(world: World) -> list[str]:
    return [f"/community/{each['slug']}" for each in world.all("calendars", user_id=None)]


@families.add("front-pages", "L1")
def front_pages(world: World) -> Iterator[Case]:
    yield cookie_notice("Sounds good")
    for path in ("/", "/community", "/book", "/bookings", "/converter", "/help", "/nowhere"):
        yield from at_both_widths(goto(path), PAGE)
    yield case(goto("/"), read("text", "banner"), read("text", "contentinfo"))
    logo, first = (Target("banner").find("link", nth=number) for number in range(2))
    yield close_up(logo, goto("/"))
    yield close_up(Target("dialog"), goto("/converter"), click("button", "Choose "))
    yield close_up(first, goto("/"), hover(first))
    for label in HELP_TOPICS.values():
        yield case(goto("/help"), click("link", label), PAGE, ReadUrl())


@families.add("public-views", "L1")
def public_views(world: World) -> Iterator[Case]:
    first, *others = _paths(world)
    for view in VIEWS:
        yield from at_both_widths(goto(f"{first}?view={view}&date=2026-01-13"), SCHEDULE)
        for path in others:
            yield case(
                goto(f"{path}?date=2026-01-08"), click("link", view.title()), _TITLE, SCHEDULE
            )
    yield from at_both_widths(goto(f"{first}?view=agenda&date=2027-02-01"), SCHEDULE)


@families.add("turning-pages", "L1")
def turning_pages(world: World) -> Iterator[Case]:
    path = _paths(world)[1]
    for view in VIEWS:
        for link in ("Earlier", "Later", "Today"):
            yield case(
                goto(f"{path}?view={view}&date=2026-01-20"), click("link", link), _TITLE, SCHEDULE
            )
    yield case(goto(path), click("link", "Thursday, January 15"), _TITLE, SCHEDULE, back(), _TITLE)
    yield case(goto(f"{path}?view=year&date=someday"), _TITLE, SCHEDULE)
    yield case(goto(f"{path}?view=month&date=2026-06-01"), SCHEDULE)
    yield case(goto(path), click("link", "Download .ics"), ReadDownload(), HEADING)


@families.add("public-events", "L1")
def public_event_pages(world: World) -> Iterator[Case]:
    events = public_events(world)
    for event in (events[0], events[2], events[10]):
        yield from at_both_widths(goto(f"/events/{event['id']}"), PAGE)
    for event in events[9:26]:
        yield case(goto("/"), *flows.open_public(event["title"]), HEADING, DETAILS, ATTENDING)
    for event in events[11:13]:
        yield case(
            goto(f"/events/{event['id']}"), click("link", "Download .ics"), ReadDownload(), HEADING
        )


@families.add("public-search", "L1")
def public_search(world: World) -> Iterator[Case]:
    events = public_events(world)
    for words in dict.fromkeys(
        [*(e["title"].split(":")[0] for e in events[::7]), events[0]["place"].upper(), "door"]
    ):
        yield case(goto("/"), *flows.search_public(words), _TITLE, RESULTS)
    yield from at_both_widths(goto("/community?q=zeppelin"), PAGE)
    yield case(
        goto("/community"), click("link", "Next page"), RESULTS, read("text", "navigation", "Pages")
    )
    yield case(goto("/community?page=99"), RESULTS)


def _converted(day: str, clock: str, source: str, target: str) -> Flow:
    return [
        goto("/converter"),
        fill("Date", day),
        fill("Time", clock),
        select("From", source),
        select("To", target),
        click("button", "Convert"),
    ]


@families.add("converter", "L1")
def converter(world: World) -> Iterator[Case]:
    result = read("text", "region", "Result")
    for day in ("01/15/2026", "03/16/2026", "2026-04-06"):
        for rest in [
            ("9:00 AM", "New York", "London"),
            ("23:30", "Los Angeles", "Kolkata"),
            ("7am", "Sydney", "Phoenix"),
            ("12:00 PM", "Berlin", "Auckland"),
        ]:
            yield case(*_converted(day, *rest), result, rows_of("Around the world"))
    for day, clock in [
        ("02/30/2026", "9:00 AM"),
        ("01/15/2026", "25:00"),
        ("03/08/2026", "2:30 AM"),
    ]:
        yield case(*_converted(day, clock, "Chicago", "Tokyo"), ERRORS)
    picked = [
        goto("/converter"),
        click("button", "Choose date"),
        click("button", "Next month"),
        click("button", "February 17, 2026"),
    ]
    yield case(*picked, read("value", "textbox", "Date"), click("button", "Convert"), result)
