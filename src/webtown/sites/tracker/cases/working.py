"""A team's daily work: creating, editing, moving, linking and discussing issues."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    PHONE,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Race,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    goto,
    read,
    reload,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.tracker import flows
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.rules import BACKLOG, DONE, IN_PROGRESS, IN_REVIEW, TO_DO
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    COMMENTS,
    DETAILS,
    LINKS,
    NOTES,
    PAGE,
    as_admin,
    as_second,
    keys_in,
)

families = CaseFamilies()

_TITLE = "Add a tour for newcomers"


@families.add("editing", "L2")
def editing(world: World) -> Iterator[Case]:
    start = as_second(world, "/projects/MAP")
    largest = rules.rules_of(world.variant).largest_estimate
    owner, release = members(world)[0].name, world.all("milestones", project="MAP")[-1]["name"]
    fields = {
        "type": "Feature",
        "priority": "Low",
        "assignee": owner,
        "milestone": release,
        "estimate": str(largest),
        "due": "2026-01-01",
        "description": "Three screens at most.",
    }
    yield from at_both_widths(*start, click("link", "New issue"), PAGE)
    yield from at_both_widths(*start, *flows.new_issue(_TITLE, ["tooling", "data"], **fields), PAGE)
    yield case(*start, *flows.new_issue(_TITLE), TOAST, Restart(), reload(), DETAILS)
    yield case(*start, *flows.new_issue("", estimate="0", due="soon"), ERRORS)
    yield case(
        *start,
        *flows.new_issue(
            "x" * 121, estimate=str(largest + 1), due="2025-12-31", description="x" * 2001
        ),
        ERRORS,
    )
    one = as_second(world, f"/issues/{keys_in(world, IN_PROGRESS)[0]}")
    yield case(*one, *flows.edit(title=_TITLE, **fields), TOAST, DETAILS, ACTIVITY)
    yield case(*one, *flows.edit(estimate="", due="", milestone="No milestone"), DETAILS, ACTIVITY)
    yield case(*one, *flows.edit(assignee="Unassigned"), ERRORS)


@families.add("workflow", "L3")
def workflow(world: World) -> Iterator[Case]:
    board, columns = as_second(world, "/projects/MAP/board"), queries.columns_of(world, "MAP")
    first, second = (issue["key"] for issue in columns[TO_DO][:2])
    blocked, free = keys_in(world, IN_REVIEW)[:2]
    yield case(*board, *flows.drag(first, IN_PROGRESS), PAGE, Checkpoint())
    yield case(*board, *flows.drag(first, DONE), ERRORS)
    yield case(*board, *flows.drag(first, BACKLOG), TOAST, Restart(), reload(), PAGE)
    yield case(
        *board,
        *flows.move_by_menu(first, IN_REVIEW),
        TOAST,
        *flows.move_by_menu(second, IN_REVIEW),
        ERRORS,
    )
    yield case(*board, *flows.move_by_menu(first, IN_PROGRESS), TOAST, Checkpoint(), viewport=PHONE)
    yield case(
        *as_second(world, f"/issues/{free}"),
        *flows.move(DONE),
        TOAST,
        ACTIVITY,
        *flows.move(TO_DO),
        ERRORS,
    )
    yield case(
        *as_second(world, f"/issues/{blocked}"),
        *flows.move(DONE),
        ERRORS,
        click("button", "Unlink"),
        TOAST,
        *flows.move(DONE),
        TOAST,
    )
    yield case(
        *as_second(world, "/projects/MAP"),
        *flows.new_issue(_TITLE),
        *flows.move(IN_PROGRESS),
        ERRORS,
        *flows.move(BACKLOG),
        ERRORS,
    )
    yield case(
        *as_second(world, "/issues/" + keys_in(world, DONE, "PIX")[0]),
        *flows.move(IN_PROGRESS),
        ERRORS,
        *flows.move(TO_DO),
        TOAST,
        DETAILS,
    )


@families.add("last-slot", "T3")
def last_slot(world: World) -> Iterator[Case]:
    one, other = keys_in(world, TO_DO)[:2]
    for status in (IN_PROGRESS, IN_REVIEW):
        choose = select("Move to", status)
        racing = Race(("first", "second"), click("button", "Change status"), ERRORS)
        yield case(
            *as_admin(world, f"/issues/{one}"),
            choose,
            Actor("second"),
            *as_second(world, f"/issues/{other}"),
            choose,
            racing,
            goto("/projects/MAP/board"),
            read("text", Target("region", status).find("heading")),
        )


@families.add("links", "L2")
def links(world: World) -> Iterator[Case]:
    own, (one, two) = keys_in(world, TO_DO)[0], keys_in(world, IN_PROGRESS)[:2]
    start, blocks = as_second(world, f"/issues/{own}"), flows.link("blocks", one)
    yield case(*start, *blocks, TOAST, LINKS, ACTIVITY, goto(f"/issues/{one}"), LINKS)
    yield case(
        *start, *flows.link("duplicates", one.lower()), DETAILS, goto(f"/issues/{one}"), LINKS
    )
    yield case(
        *start,
        *blocks,
        *blocks,
        ERRORS,
        *flows.link("blocks", "PIX-1"),
        ERRORS,
        *flows.link("blocks", own),
        ERRORS,
    )
    yield case(
        *start,
        *blocks,
        *flows.link("is blocked by", two),
        LINKS,
        goto(f"/issues/{one}"),
        *flows.link("blocks", two),
        ERRORS,
    )


@families.add("discussion", "L3")
def discussion(world: World) -> Iterator[Case]:
    path, admin = f"/issues/{keys_in(world, TO_DO)[0]}", access.people(world)[1]
    start = as_second(world, path)
    inbox = [Actor("second"), *as_admin(world, "/inbox")]
    watch = flows.press_button("Start watching")
    yield case(
        *start,
        *flows.comment(f"@{admin['handle']} is this <b>right</b>?"),
        TOAST,
        COMMENTS,
        *inbox,
        NOTES,
        Checkpoint(),
    )
    yield case(*start, *flows.comment(""), ERRORS, *flows.comment("x" * 2001), ERRORS)
    yield case(
        *as_second(world, "/projects/MAP"),
        *flows.new_issue(_TITLE, assignee=admin["name"]),
        *flows.move(TO_DO),
        *inbox,
        NOTES,
        *flows.press_button("Mark all read"),
        TOAST,
        NOTES,
    )
    watching = [*as_second(world, "/issues/TUN-20"), *watch]
    yield case(*watching, TOAST, DETAILS, goto("/account/work"), rows_of("Watched"))
    yield case(*watching, *flows.press_button("Stop watching"), TOAST, DETAILS)
    yield case(
        *watching,
        Actor("second"),
        *as_admin(world, "/issues/TUN-20"),
        *flows.comment("Looking now."),
        Actor("first"),
        goto("/inbox"),
        NOTES,
        goto("/issues/TUN-20"),
        goto("/inbox"),
        NOTES,
    )
