"""A project's settings: labels, milestones, members and limits. All go in the audit log."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, user_with_email
from webtown.sites.tracker.app import issues, queries, rules
from webtown.sites.tracker.app.access import open_project

pages = Pages()


def _new_name(visit: Visit, table: str, key: str) -> str:
    form = visit.form
    form.text("name", "Enter a name.")
    name = form.paragraph(
        "name", rules.LONGEST_NAME, f"Keep the name to {rules.LONGEST_NAME} characters."
    )
    taken = {each["name"].casefold() for each in visit.world.all(table, project=key)}
    form.require("name", name.casefold() not in taken, "That name is taken.")
    return name


def _to_remove(visit: Visit, table: str, key: str) -> Row | None:
    row = visit.world.find(table, project=key, name=visit.form.get("remove"))
    visit.form.require("form", row, "That has already been removed.")
    return row


def _labels(visit: Visit, project: Row) -> str:
    world, key = visit.world, project["key"]
    if visit.form.checked("remove"):
        if not (label := _to_remove(visit, "labels", key)):
            return ""
        for issue in queries.matching(world, key, {"status": "All", "label": label["name"]}):
            issues.change(
                world,
                issue,
                visit.session.user_id,
                labels=[name for name in issue["labels"] if name != label["name"]],
            )
        world.delete("labels", label["id"])
        return f"deleted the label {label['name']}"
    name = _new_name(visit, "labels", key)
    if visit.form.valid:
        world.insert("labels", project=key, name=name)
    return f"created the label {name}"


def _milestones(visit: Visit, project: Row) -> str:
    world, form, key = visit.world, visit.form, project["key"]
    if form.checked("remove"):
        if not (milestone := _to_remove(visit, "milestones", key)):
            return ""
        form.require(
            "form",
            not world.find("issues", project=key, milestone=milestone["name"]),
            "A milestone with issues cannot be deleted.",
        )
        if form.valid:
            world.delete("milestones", milestone["id"])
        return f"deleted the milestone {milestone['name']}"
    name = _new_name(visit, "milestones", key)
    due = form.day("due", "Write the date as 2026-03-15.")
    form.require("due", due and due >= world.today, "The due date cannot be in the past.")
    if form.valid:
        world.insert("milestones", project=key, name=name, due=due)
    return f"created the milestone {name}"


def _members(visit: Visit, project: Row) -> str:
    world, form, key = visit.world, visit.form, project["key"]
    is_removal = form.checked("remove")
    user = user_with_email(world, form.get("remove") or form.get("email"))
    if not user or not user["confirmed"]:
        form.require("email", False, "No confirmed account has that address.")
        return ""
    role = "" if is_removal else form.choice("role", rules.ROLES[:3], "Choose a role.")
    held = world.find("memberships", project=key, user_id=user["id"])
    is_high = "maintainer" in (role, held and held["role"])
    form.require(
        "form",
        project["role"] == "admin" or not is_high,
        "Only an admin can appoint or change a maintainer.",
    )
    form.require("form", held or not is_removal, "That person is not on the team.")
    name = f"{user['first_name']} {user['last_name']}"
    if not form.valid:
        return ""
    if not held:
        world.insert("memberships", project=key, user_id=user["id"], role=role)
        return f"added {name} as {role}"
    if is_removal:
        world.delete("memberships", held["id"])
        return f"removed {name}"
    world.update("memberships", held["id"], role=role)
    return f"made {name} a {role}"


def _limits_of(project: Row) -> dict[str, str]:
    return {"progress": str(project["progress_limit"]), "review": str(project["review_limit"])}


def _limits(visit: Visit, project: Row) -> str:
    form, stored = visit.form, _limits_of(project)
    if not form.unchanged(stored, "The limits have changed since you opened the form."):
        form.values.update(stored)
        return ""
    progress = form.number("progress", 1, 20, "A limit is from 1 to 20.")
    review = form.number("review", 1, 20, "A limit is from 1 to 20.")
    is_same = (progress, review) == (project["progress_limit"], project["review_limit"])
    form.require("form", not (form.valid and is_same), "Those are the limits already.")
    if form.valid:
        visit.world.update("projects", project["id"], progress_limit=progress, review_limit=review)
    return f"set the limits to {progress} and {review}"


# Each acts if the form is valid, and says what it did.
_SECTIONS = {"labels": _labels, "milestones": _milestones, "members": _members, "limits": _limits}


@pages.form("/projects/{key}/settings/{section}")
def settings(visit: Visit, key: str, section: str) -> Response:
    project, world = open_project(visit, key, "maintainer"), visit.world
    if section not in _SECTIONS:
        raise HTTPException(404)
    if not visit.posted:
        visit.form.values.update(_limits_of(project))
    elif (done := _SECTIONS[section](visit, project)) and visit.form.valid:
        world.insert(
            "_audit",
            user_id=visit.session.user_id,
            project=project["key"],
            text=done,
            day=world.today,
        )
        return visit.redirect(f"/projects/{project['key']}/settings/{section}", f"You {done}.")
    return visit.render(
        "project/settings.html",
        project=project,
        section=section,
        sections=_SECTIONS,
        stored=_limits_of(project),
        milestones=queries.milestones_of(world, project["key"]),
    )
