"""One issue: its page, its form, and moving, linking, watching and commenting on it."""

from starlette.responses import Response

from webtown.kit import EPOCH, Pages, Row, Visit
from webtown.sites.tracker.app import access, issues, rules
from webtown.sites.tracker.app.access import auth, open_issue, open_project
from webtown.sites.tracker.app.pages.replies import refuse, show

pages = Pages()

_RELATIONS = ("blocks", "is blocked by", "duplicates")
_EDITED = (
    "title",
    "description",
    "type",
    "priority",
    "assignee_id",
    "milestone",
    "estimate",
    "due",
    "labels",
)


def _read_fields(visit: Visit, project: Row, before: Row) -> Row:
    form, world, key = visit.form, visit.world, project["key"]
    team = {str(p["id"]): p["id"] for p in access.team_of(world, key, "member")}
    team |= {"": None, str(before.get("assignee_id")): before.get("assignee_id")}
    milestones = ["", *(each["name"] for each in world.all("milestones", project=key))]
    largest = rules.rules_of(world.variant).largest_estimate
    form.text("title", "Give the issue a title.")
    day = form.day("due", "Write the date as 2026-03-15.") if form.get("due") else None
    due = day.isoformat() if day else None
    form.require(
        "due",
        not day or day >= world.today or due == before.get("due"),
        "The due date cannot be in the past.",
    )
    assignee = team.get(form.choice("assignee", team, "Choose someone who works on this project."))
    is_started = before.get("status") in (rules.IN_PROGRESS, rules.IN_REVIEW)
    form.require("assignee", assignee or not is_started, "Work that has started needs an assignee.")
    labels = {*form.every("labels")}
    known = {each["name"] for each in world.all("labels", project=key)}
    form.require("labels", labels <= known, "A label that you ticked has been deleted.")
    return {
        "title": form.paragraph(
            "title", rules.LONGEST_TITLE, f"Keep the title to {rules.LONGEST_TITLE} characters."
        ),
        "description": form.lines(
            "description", rules.LONGEST_TEXT, "The description is too long."
        ),
        "type": form.choice("type", rules.TYPES, "Choose a type."),
        "priority": form.choice("priority", rules.PRIORITIES, "Choose a priority."),
        "assignee_id": assignee,
        "milestone": form.choice("milestone", milestones, "Choose one of the milestones."),
        "estimate": form.number("estimate", 1, largest, f"Estimate from 1 to {largest} points.")
        if form.get("estimate")
        else None,
        "due": due,
        "labels": sorted(labels),
    }


@pages.form("/projects/{key}/new")
def new_issue(visit: Visit, key: str) -> Response:
    project = open_project(visit, key, "member")
    if visit.posted and (fields := _read_fields(visit, project, {})) and visit.form.valid:
        issue = issues.create(
            visit.world, project["key"], reporter_id=visit.session.user_id, **fields
        )
        return visit.redirect(f"/issues/{issue['key']}", f"Created {issue['key']}.")
    return visit.render(
        "project/form.html", project=project, issue=None, ticked=visit.form.every("labels")
    )


@pages.form("/issues/{key}/edit")
def edit(visit: Visit, key: str) -> Response:
    (project, issue), form = open_issue(visit, key, "member"), visit.form
    show(visit, [issue])
    stored = {name: issue[name] for name in _EDITED}
    is_current = form.unchanged(
        stored, "This issue has changed since you opened the form. Make your changes again."
    )
    unsaved = "" if is_current else "\n".join(form.secret("description").strip().splitlines())
    if starts_over := not (visit.posted and is_current):
        form.values.update(
            {name.removesuffix("_id"): str(value or "") for name, value in stored.items()}
        )
    elif (fields := _read_fields(visit, project, issue)) and form.valid:
        issues.change(visit.world, issue, visit.session.user_id, **fields)
        return visit.redirect(f"/issues/{issue['key']}", f"Saved {issue['key']}.")
    return visit.render(
        "project/form.html",
        project=project,
        issue=issue,
        stored=stored,
        unsaved="" if unsaved == issue["description"] else unsaved,
        ticked=issue["labels"] if starts_over else form.every("labels"),
    )


@pages.form("/issues/{key}")
def issue_page(visit: Visit, key: str) -> Response:
    (project, issue), world, form = open_issue(visit, key), visit.world, visit.form
    key = issue["key"]
    if visit.posted:
        user = auth.member(visit, f"/issues/{key}")
        form.text("body", "Write something first.")
        body = form.lines("body", rules.LONGEST_TEXT, "The comment is too long.")
        if form.valid:
            issues.comment(world, issue, user["id"], body)
            return visit.redirect(f"/issues/{key}", "The comment is posted.")
    world.execute(
        "UPDATE _notifications SET unread = 0 WHERE user_id = ? AND issue = ?",
        visit.session.user_id,
        key,
    )
    links = issues.links_of(world, key)
    show(visit, [issue, *links])
    return visit.render(
        "project/issue.html",
        project=project,
        issue=issue,
        links=links,
        relations=_RELATIONS,
        comments=world.all("comments", issue=key),
        activity=world.all("_activity", issue=key),
        # A later closing is among the activity.
        was_closed_before=issue["closed"] and issue["closed"] < EPOCH.date().isoformat(),
        watchers=[each["user_id"] for each in world.all("watchers", issue=key)],
    )


@pages.post("/issues/{key}/move")
def move(visit: Visit, key: str) -> Response:
    (project, issue), status = open_issue(visit, key, "member"), visit.form.get("status")
    back = (
        f"/projects/{project['key']}/board"
        if visit.form.checked("board")
        else f"/issues/{issue['key']}"
    )
    moved = f"{issue['key']} has been moved to {issue['status']} since you opened the page."
    if not visit.form.unchanged(issue["status"], moved):
        return refuse(visit, back, moved)
    if status not in rules.STATUSES or status == issue["status"]:
        return refuse(visit, back, f"Choose another status for {issue['key']}.")
    if reason := issues.why_stuck(visit.world, project, issue, status, project["role"]):
        return refuse(visit, back, reason)
    issues.set_status(visit.world, issue, visit.session.user_id, status)
    return visit.redirect(back, f"Moved {issue['key']} to {status}.")


@pages.post("/issues/{key}/watch")
def watch(visit: Visit, key: str) -> Response:
    user, key = auth.member(visit), open_issue(visit, key)[1]["key"]
    watching = visit.world.find("watchers", issue=key, user_id=user["id"])
    if visit.form.checked("watch"):
        if not watching:
            visit.world.insert("watchers", issue=key, user_id=user["id"])
        return visit.redirect(f"/issues/{key}", f"You are watching {key}.")
    if watching:
        visit.world.delete("watchers", watching["id"])
    return visit.redirect(f"/issues/{key}", f"You no longer watch {key}.")


@pages.post("/issues/{key}/links")
def link(visit: Visit, key: str) -> Response:
    (project, issue), world, form = open_issue(visit, key, "member"), visit.world, visit.form
    key = issue["key"]
    actor = visit.session.user_id
    other = form.get("other").upper()
    relation = form.get("relation")
    back = f"/issues/{key}"
    linked = {each["key"]: each["link"] for each in issues.links_of(world, key)}
    if unwanted := form.get("remove"):
        if unwanted not in linked:
            return refuse(visit, back, "That link is already gone.")
        world.delete("links", linked[unwanted])
        issues.record(world, key, actor, f"removed the link to {unwanted}")
        return visit.redirect(back, f"Removed the link to {unwanted}.")
    if (
        other == key
        or relation not in _RELATIONS
        or not world.find("issues", key=other, project=project["key"])
    ):
        return refuse(visit, back, "Give the key of another issue in this project.")
    if other in linked:
        return refuse(visit, back, f"{key} is already linked to {other}.")
    source, kind, target = (
        (other, "blocks", key) if relation == "is blocked by" else (key, relation, other)
    )
    if issues.leads_to(world, target, kind, source):
        return refuse(visit, back, "That link would make a circle.")
    world.insert("links", source=source, kind=kind, target=target)
    issues.record(world, key, actor, f"noted that it {relation} {other}")
    if kind == "duplicates" and not issue["closed"]:
        issues.set_status(world, issue, actor, rules.DONE)
    return visit.redirect(back, f"{key} {relation} {other}.")
