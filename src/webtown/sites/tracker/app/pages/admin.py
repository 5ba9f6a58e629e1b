"""The admin's area: charts, sortable tables and the audit log."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, World, sheet_of
from webtown.sites.tracker.app import access, queries
from webtown.sites.tracker.app.access import auth

pages = Pages()


def _admit(visit: Visit) -> World:
    if not access.is_admin(visit.world, auth.member(visit)["id"]):
        raise HTTPException(403)
    return visit.world


def _sorted(visit: Visit, rows: list[Row]) -> list[Row]:
    order = visit.query.get("sort", "")
    column = order.removeprefix("-") if order.removeprefix("-") in rows[0] else "name"
    return sorted(
        sorted(rows, key=lambda row: row["name"]),
        key=lambda row: row[column],
        reverse=order.startswith("-"),
    )


@pages.get("/admin")
def overview(visit: Visit) -> Response:
    world = _admit(visit)
    rows = world.rows(
        """SELECT name, iif(public, 'Public', 'Private') AS visibility,
            count(*) - count(closed) AS open, count(closed) AS closed,
            sum(closed IS NULL AND type = 'Bug') AS bugs
        FROM projects JOIN issues ON project = projects.key GROUP BY projects.id"""
    )
    months = queries.by_month(world.all("issues"), world.today)
    return visit.render(
        "admin/overview.html",
        rows=_sorted(visit, rows),
        months=months,
        bars=[(row["name"], row["open"]) for row in rows],
    )


@pages.get("/admin/people")
def workload(visit: Visit) -> Response:
    rows = _admit(visit).rows(
        """SELECT first_name || ' ' || last_name AS name, email,
            (SELECT count(*) FROM memberships WHERE user_id = users.id) AS projects,
            count(issues.id) AS open, coalesce(sum(estimate), 0) AS points
        FROM users LEFT JOIN issues ON assignee_id = users.id AND closed IS NULL
        GROUP BY users.id"""
    )
    visit.world.emit(
        "shown", issues=[], assignees=[each["id"] for each in visit.world.all("users")]
    )
    return visit.render("admin/people.html", rows=_sorted(visit, rows))


@pages.get("/admin/audit")
def audit_log(visit: Visit) -> Response:
    project = visit.form.values["project"] = visit.query.get("project", "")
    sql = "SELECT * FROM _audit WHERE ? IN ('', project) ORDER BY day DESC, rowid DESC"
    return visit.render(
        "admin/audit.html",
        sheet=sheet_of(_admit(visit).rows(sql, project), visit.query.get("page"), 15),
    )
