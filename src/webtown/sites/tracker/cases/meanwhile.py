"""Forms that are sent twice, and pages that another tab has put out of date."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    Read,
    Step,
    back,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
)
from webtown.kit import World
from webtown.sites.tracker import flows
from webtown.sites.tracker.app.rules import BACKLOG, IN_PROGRESS, IN_REVIEW, TO_DO
from webtown.sites.tracker.cases.scenes import (
    ACTIVITY,
    COMMENTS,
    DETAILS,
    LINKS,
    ROWS,
    as_second,
    cards_in,
    keys_in,
)

families = CaseFamilies()

_TITLE = "Explain the first start"
_REPORT = flows.send_report("Fernway Maps", _TITLE, "Nothing says what to do.", "kit@example.com")


def _elsewhere(path: str, *steps: Step) -> Flow:
    return [new_tab(), goto(path), *steps, close_tab()]


@families.add("sent-twice", "L3")
def sent_twice(world: World) -> Iterator[Case]:
    listed, page = (goto("/projects/MAP"), HEADING), f"/issues/{keys_in(world, TO_DO)[0]}"
    yield case(
        *as_second(world, "/projects/MAP/new"),
        *flows.set_fields(title=_TITLE),
        double_click(MAIN.find("button", "Create issue")),
        TOAST,
        *listed,
    )
    sending = double_click(MAIN.find("button", "Send report"))
    yield case(goto("/feedback"), *_REPORT[:-1], sending, TOAST, *listed)
    commenting = flows.comment("I can take this.")
    yield case(*as_second(world, page), *commenting, back(), *commenting, COMMENTS)


@families.add("new-cards", "L2")
def new_cards(world: World) -> Iterator[Case]:
    """However full the backlog, and however low the priority."""
    board = goto("/projects/MAP/board"), cards_in(BACKLOG)
    yield case(goto("/feedback"), *_REPORT, *board, Checkpoint())
    yield case(*as_second(world, "/projects/MAP"), *flows.new_issue(_TITLE, priority="Low"), *board)


@families.add("stale-forms", "L3")
def stale_forms(world: World) -> Iterator[Case]:
    key = keys_in(world, TO_DO)[0]
    page, save = f"/issues/{key}", flows.press_button("Save changes")
    editing, writing = as_second(world, f"{page}/edit"), flows.set_fields(description="Mine.")
    yield case(
        *editing,
        *_elsewhere(page, *flows.edit(estimate="11")),
        *writing,
        *save,
        ERRORS,
        read("value", "textbox", "Estimate"),
        read("text", "region", "Not saved"),
        Checkpoint(),
        *writing,
        *save,
        DETAILS,
        ACTIVITY,
    )
    yield case(*editing, *_elsewhere(page, *flows.comment("Hello.")), *writing, *save, TOAST)
    started = _elsewhere(page, *flows.move(IN_PROGRESS))
    yield case(*as_second(world, page), *started, *flows.move(BACKLOG), ERRORS, DETAILS)
    yield case(
        *as_second(world, "/projects/MAP/board"),
        *started,
        *flows.move_by_menu(key, BACKLOG),
        ERRORS,
        cards_in(IN_PROGRESS),
    )
    limits = "/projects/PIX/settings/limits"
    yield case(
        *as_second(world, limits),
        *_elsewhere(limits, *flows.set_limits(9, 8)),
        fill(IN_PROGRESS, "12"),
        *flows.press_button("Save limits"),
        ERRORS,
        read("value", "textbox", IN_REVIEW),
        Checkpoint(),
        *flows.press_button("Save limits"),
        ERRORS,
    )
    renaming = flows.press_button("Save profile")
    yield case(
        *as_second(world, "/account"),
        *_elsewhere("/account", fill("Last name", "Quill"), *renaming),
        *renaming,
        ERRORS,
        read("value", "textbox", "Last name"),
    )


@families.add("gone-meanwhile", "L3")
def gone_meanwhile(world: World) -> Iterator[Case]:
    root, blocked = "/projects/PIX", f"/issues/{keys_in(world, IN_REVIEW)[0]}"
    labels, entries = f"{root}/settings/labels", entries_of("Entries")
    removable: list[tuple[str, Flow, str, Read]] = [
        (blocked, [], "Unlink", LINKS),
        (root, flows.save_view("Triage"), "Delete Triage", read("text", "region", "Saved views")),
        (labels, [], "Remove data", entries),
        (
            f"{root}/settings/milestones",
            flows.add_milestone("Beta", "2026-02-10"),
            "Remove Beta",
            entries,
        ),
    ]
    for path, making, button, left in removable:
        removing = click("button", button)
        yield case(
            *as_second(world, path), *making, *_elsewhere(path, removing), removing, ERRORS, left
        )
    deleted = _elsewhere(labels, click("button", "Remove data"))
    yield case(
        *as_second(world, f"{root}/new"),
        *deleted,
        *flows.set_fields(title=_TITLE),
        click("checkbox", "data"),
        *flows.press_button("Create issue"),
        ERRORS,
    )
    yield case(
        *as_second(world, root),
        *flows.narrow(label="data"),
        *flows.save_view("Triage"),
        *deleted,
        click("link", "Triage"),
        read("value", "combobox", "Label"),
        ROWS,
    )
