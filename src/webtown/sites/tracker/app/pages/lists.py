"""A project's list of issues: filters, export, saved views and bulk edits."""

import csv
import io
from urllib.parse import urlencode

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, World, parse_int, sheet_of
from webtown.sites.tracker.app import access, issues, queries, rules
from webtown.sites.tracker.app.access import auth, open_project
from webtown.sites.tracker.app.pages.replies import refuse, show

pages = Pages()

_EXPORTED = (
    "key",
    "title",
    "type",
    "status",
    "priority",
    "assignee",
    "labels",
    "milestone",
    "estimate",
    "due",
)


def _chosen(visit: Visit, project: Row) -> list[Row]:
    return queries.matching(
        visit.world, project["key"], queries.filters_in(visit.query), visit.query.get("sort", "")
    )


def _list_address(project: Row, filters: dict[str, str]) -> str:
    return f"/projects/{project['key']}?{urlencode(filters)}".removesuffix("?")


def _bulk_changes(world: World, key: str) -> dict[str, tuple[str, object]]:
    """By its words, each with the column that it sets."""
    return {
        **{f"Priority: {name}": ("priority", name) for name in rules.PRIORITIES},
        **{
            f"Assignee: {p['name']}": ("assignee_id", p["id"])
            for p in access.team_of(world, key, "member")
        },
        **{
            f"Milestone: {m['name']}": ("milestone", m["name"])
            for m in world.all("milestones", project=key)
        },
        **{
            f"Label: {each['name']}": ("labels", each["name"])
            for each in world.all("labels", project=key)
        },
    }


@pages.get("/projects/{key}")
def issue_list(visit: Visit, key: str) -> Response:
    project, world = open_project(visit, key), visit.world
    sheet = sheet_of(
        _chosen(visit, project), visit.query.get("page"), rules.rules_of(world.variant).page_size
    )
    show(visit, sheet.things)
    visit.form.values.update(filters := queries.filters_in(visit.query))
    views = world.all("views", project=project["key"], user_id=visit.session.user_id)
    return visit.render(
        "project/list.html",
        project=project,
        sheet=sheet,
        filters=filters,
        views=views,
        changes=_bulk_changes(world, project["key"]),
    )


@pages.get("/projects/{key}/export")
def export(visit: Visit, key: str) -> Response:
    project, everyone, file = open_project(visit, key), access.people(visit.world), io.StringIO()
    writer, chosen = csv.writer(file), _chosen(visit, project)
    writer.writerow(_EXPORTED)
    for issue in chosen:
        cells = issue | {
            "assignee": everyone.get(issue["assignee_id"], {}).get("name"),
            "labels": "; ".join(issue["labels"]),
        }
        writer.writerow(rules.safe_cell(cells[name]) for name in _EXPORTED)
    show(visit, chosen)
    headers = {"Content-Disposition": f'attachment; filename="{project["key"]}-issues.csv"'}
    return Response(file.getvalue(), media_type="text/csv", headers=headers)


@pages.post("/projects/{key}/views")
def save_view(visit: Visit, key: str) -> Response:
    user, project, world = auth.member(visit), open_project(visit, key), visit.world
    filters, name = queries.filters_in(visit.query), visit.form.get("name")
    back = _list_address(project, filters)
    if visit.form.checked("remove"):
        view = world.find("views", id=parse_int(visit.form.get("remove")), user_id=user["id"])
        if not view:
            return refuse(visit, back, "That view is already gone.")
        world.delete("views", view["id"])
        return visit.redirect(back, "The view is deleted.")
    if not 0 < len(name) <= rules.LONGEST_NAME:
        return refuse(visit, back, f"Name the view in 1 to {rules.LONGEST_NAME} characters.")
    if world.find("views", user_id=user["id"], project=project["key"], name=name):
        return refuse(visit, back, "You already have a view with that name.")
    world.insert("views", user_id=user["id"], project=project["key"], name=name, filters=filters)
    return visit.redirect(back, f"Saved the view {name}.")


@pages.post("/projects/{key}/bulk")
def bulk_edit(visit: Visit, key: str) -> Response:
    project, world = open_project(visit, key, "maintainer"), visit.world
    back = _list_address(project, queries.filters_in(visit.query))
    ticked = visit.form.every("issue")
    chosen = [i for i in world.all("issues", project=project["key"]) if i["key"] in ticked]
    change = _bulk_changes(world, project["key"]).get(visit.form.get("change"))
    if not chosen or not change:
        return refuse(visit, back, "Tick at least one issue and choose a change.")
    column, value = change
    for issue in chosen:
        new = sorted({*issue["labels"], str(value)}) if column == "labels" else value
        issues.change(world, issue, visit.session.user_id, **{column: new})
    return visit.redirect(back, f"Updated {len(chosen)} of the project's issues.")
