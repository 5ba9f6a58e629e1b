"""What anyone can read: public projects, their issues, and help."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    Case,
    CaseFamilies,
    ReadDownload,
    ReadUrl,
    Target,
    at_both_widths,
    back,
    case,
    click,
    close_up,
    cookie_notice,
    goto,
    read,
    reload,
    route,
)
from webtown.kit import World
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.pages.front import HELP_TOPICS
from webtown.sites.tracker.app.rules import TO_DO
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    COMMENTS,
    DETAILS,
    LINKS,
    PAGE,
    ROWS,
    keys_in,
)

families = CaseFamilies()

_PUBLIC, _TABS = ("MAP", "PIX", "TUN"), ("", "/board", "/roadmap", "/reports", "/team")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    for tab in (*_TABS, "/export"):
        yield route(f"/projects/MAP{tab}", f"/projects/BIL{tab}")
    yield route("/", "/nowhere")
    yield route("/projects", "/projects/NONE")
    yield route("/issues/MAP-1", "/issues/MAP-999")
    yield route("/issues/PIX-2", "/issues/BIL-2")
    yield route("/help/roles", "/help/nothing")
    yield route("/feedback", "/feedback/a/b")


@families.add("pages", "L1")
def site_pages(world: World) -> Iterator[Case]:
    yield cookie_notice("No thanks")
    for path in (
        "/",
        "/projects",
        "/feedback",
        "/feedback/find",
        "/nowhere",
        "/search?q=the",
        *(f"/help/{topic}" for topic in HELP_TOPICS),
    ):
        yield from at_both_widths(goto(path), PAGE)
    yield case(goto("/"), read("text", "banner"), read("text", "contentinfo"))
    yield close_up(Target("banner").find("link"), goto("/"))
    for path in (
        "/inbox",
        "/admin",
        "/account/work",
        "/projects/MAP/new",
        "/issues/MAP-1/edit",
        "/projects/MAP/settings/labels",
    ):
        yield case(goto(path), ReadUrl(), HEADING)


@families.add("details", "L1")
def details(world: World) -> Iterator[Case]:
    yield close_up(Target("link", "Export CSV"), goto("/projects/MAP"))
    yield from at_both_widths(goto("/search?q=zeppelin"), PAGE)


@families.add("projects", "L1")
def projects(world: World) -> Iterator[Case]:
    for key in _PUBLIC:
        for tab in _TABS:
            yield from at_both_widths(goto(f"/projects/{key}{tab}"), PAGE)


@families.add("issues", "L1")
def issue_pages(world: World) -> Iterator[Case]:
    for status in rules.STATUSES:
        yield from at_both_widths(goto(f"/issues/{keys_in(world, status)[0]}"), PAGE)
        for key in _PUBLIC:
            yield case(
                goto(f"/issues/{keys_in(world, status, key)[-1]}"),
                HEADING,
                DETAILS,
                COMMENTS,
                LINKS,
                ACTIVITY,
            )


@families.add("filters", "L1")
def filters(world: World) -> Iterator[Case]:
    start, like = goto("/projects/MAP"), world.all("issues", project="MAP", status=TO_DO)[0]
    choices = {
        "status": [*rules.STATUSES, "All"],
        "type": rules.TYPES,
        "priority": rules.PRIORITIES,
        "label": ["data", "interface", "help wanted"],
        "assignee": [
            "Unassigned",
            *(p["name"] for p in access.team_of(world, "MAP", "member")[:3]),
        ],
        "milestone": [each["name"] for each in world.all("milestones", project="MAP")],
        "q": [like["title"], like["key"].lower(), "zeppelin"],
    }
    for name, values in choices.items():
        for value in values:
            yield case(start, *flows.narrow(**{name: value}), HEADING, ROWS)
    yield case(
        start,
        *flows.narrow(status="All", type=like["type"], priority=like["priority"]),
        reload(),
        HEADING,
        ROWS,
    )


@families.add("sorting", "L1")
def sorting(world: World) -> Iterator[Case]:
    for column in queries.ORDERS:
        by = click(Target("table", "Issues").find("row").find("link", column.capitalize()))
        yield case(goto("/projects/PIX"), by, ROWS)
        yield case(goto("/projects/TUN"), by, by, ROWS)
    onward = click(Target("navigation", "Pages").find("link", "Next"))
    for key in _PUBLIC:
        yield case(
            goto(f"/projects/{key}"), *flows.narrow(status="All"), onward, ROWS, back(), ROWS
        )
        yield case(
            goto(f"/projects/{key}"),
            *flows.narrow(type="Bug"),
            click("link", "Export CSV"),
            ReadDownload(),
        )


@families.add("search", "L1")
def search(world: World) -> Iterator[Case]:
    hidden = world.all("issues", project="BIL")[0]["title"]
    for words in (
        "map-3",
        "TUN-12",
        "BIL-1",
        hidden,
        "editor",
        "crashes",
        "dark mode",
        "<b>bold</b>",
        "support for",
    ):
        yield case(goto("/"), *flows.search(words), HEADING, ROWS)
    for key in _PUBLIC:
        yield case(
            goto("/"), *flows.open_issue(world.all("issues", project=key)[4]), ReadUrl(), DETAILS
        )
        yield case(
            goto(f"/projects/{key}"),
            *flows.tab("Reports"),
            read("name", Target("region", "Opened and closed").find("img")),
        )
