"""Roles, saved views, bulk edits, settings and the admin's area."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.tracker import flows
from webtown.sites.tracker.app.rules import IN_PROGRESS, TO_DO
from webtown.sites.tracker.cases.scenes import PAGE, ROWS, as_admin, as_second, keys_in

families = CaseFamilies()

_ENTRIES = entries_of("Entries")


@families.add("permissions", "L2")
def permissions(world: World) -> Iterator[Case]:
    for path in (
        "/",
        "/projects/BIL/board",
        "/issues/BIL-20",
        "/projects/BIL/new",
        "/issues/TUN-1/edit",
        "/projects/SUP",
        "/projects/MAP/settings/labels",
        "/admin",
        "/account/work",
    ):
        yield case(*as_second(world, path), PAGE)
    yield case(
        *as_second(world, "/account"),
        fill("First name", "Zed"),
        *flows.press_button("Save profile"),
        TOAST,
        goto("/projects/MAP/team"),
        PAGE,
    )


@families.add("views-and-bulk", "L3")
def views_and_bulk(world: World) -> Iterator[Case]:
    start, views = as_second(world, "/projects/PIX"), read("text", "region", "Saved views")
    saved = [*start, *flows.narrow(type="Bug"), *flows.save_view("Triage")]
    keys = keys_in(world, TO_DO, "PIX")[-2:]
    yield case(*saved, TOAST, Restart(), goto("/projects/PIX"), click("link", "Triage"), ROWS)
    yield case(
        *saved,
        *flows.save_view("Triage"),
        ERRORS,
        *flows.save_view(""),
        ERRORS,
        click("button", "Delete Triage"),
        TOAST,
        views,
    )
    yield case(*saved, views, Actor("second"), *as_admin(world, "/projects/PIX"), views)
    for change in ("Priority: Low", "Label: security", f"Assignee: {members(world)[0].name}"):
        yield case(
            *start, *flows.narrow(status=TO_DO), *flows.bulk_edit(change, *keys), TOAST, ROWS
        )
    yield case(
        *start,
        *flows.press_button("Update selected"),
        ERRORS,
        *flows.bulk_edit("Priority: Urgent"),
        TOAST,
        ROWS,
    )


@families.add("settings", "L3")
def settings(world: World) -> Iterator[Case]:
    root, second = "/projects/PIX/settings", members(world)[1]
    labels, milestones, team, limits = (
        as_second(world, f"{root}/{name}") for name in ("labels", "milestones", "members", "limits")
    )
    used = world.all("issues", project="PIX", status=TO_DO)[0]["milestone"]
    save = flows.press_button("Save limits")
    yield from at_both_widths(*labels, *flows.add_label("printing"), TOAST, _ENTRIES)
    yield case(
        *labels,
        *flows.add_label("DATA"),
        ERRORS,
        *flows.add_label(""),
        ERRORS,
        *flows.add_label("x" * 31),
        ERRORS,
    )
    yield case(
        *labels,
        click("button", "Remove data"),
        TOAST,
        goto("/projects/PIX"),
        ROWS,
        Actor("second"),
        *as_admin(world, "/admin/audit"),
        rows_of("Audit log"),
    )
    yield case(
        *milestones,
        *flows.add_milestone("Beta", "2026-02-10"),
        TOAST,
        _ENTRIES,
        click("button", "Remove Beta"),
        TOAST,
        _ENTRIES,
    )
    yield case(
        *milestones,
        *flows.add_milestone("Beta", "2025-12-31"),
        ERRORS,
        click("button", f"Remove {used}"),
        ERRORS,
    )
    yield case(
        *team,
        *flows.grant("nobody@example.com", "viewer"),
        ERRORS,
        *flows.grant(members(world)[0].email, "viewer"),
        ERRORS,
        _ENTRIES,
    )
    yield case(
        *limits,
        fill(IN_PROGRESS, "21"),
        *save,
        ERRORS,
        fill(IN_PROGRESS, "9"),
        *save,
        TOAST,
        *flows.tab("Board"),
        PAGE,
    )
    for key, role in (("SUP", "viewer"), ("BIL", "maintainer")):
        yield case(
            *as_admin(world, f"/projects/{key}/settings/members"),
            *flows.grant(second.email, role),
            TOAST,
            _ENTRIES,
            Actor("second"),
            *as_second(world, f"/projects/{key}"),
            PAGE,
        )
    yield case(
        *as_admin(world, "/projects/BIL/settings/members"),
        click("button", f"Remove {second.name}"),
        TOAST,
        Actor("second"),
        *as_second(world, "/projects/BIL"),
        HEADING,
    )
    listed = as_admin(world, "/projects/BIL/settings/members")
    removing = click("button", f"Remove {second.name}")
    elsewhere = Actor("second"), *listed, removing, Actor("first")
    yield case(*listed, *elsewhere, removing, ERRORS, Checkpoint())


@families.add("admin", "L2")
def admin(world: World) -> Iterator[Case]:
    for path in ("/admin", "/admin/people", "/admin/audit"):
        yield from at_both_widths(*as_admin(world, path), PAGE)
    for path, column in (("/admin", "Bugs"), ("/admin/people", "Points")):
        by = click(MAIN.find("link", column))
        yield case(*as_admin(world, path), by, rows_of("Figures"), by, rows_of("Figures"))
    yield case(
        *as_admin(world, "/admin/audit"),
        select("Project", "BIL"),
        *flows.press_button("Apply filters"),
        rows_of("Audit log"),
    )
