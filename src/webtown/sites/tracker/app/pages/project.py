"""A project's board, roadmap, reports and team."""

from starlette.responses import Response

from webtown.kit import Pages, Visit
from webtown.sites.tracker.app import issues, queries, rules
from webtown.sites.tracker.app.access import open_project
from webtown.sites.tracker.app.pages.replies import show

pages = Pages()


@pages.get("/projects/{key}/board")
def board(visit: Visit, key: str) -> Response:
    project = open_project(visit, key)
    columns = queries.columns_of(visit.world, project["key"])
    cards = columns | {rules.DONE: columns[rules.DONE][: rules.DONE_CARDS]}
    shown = [issue for own in cards.values() for issue in own]
    show(visit, shown)
    blocked = {
        i["key"] for i in shown if not i["closed"] and issues.blockers_of(visit.world, i["key"])
    }
    return visit.render(
        "project/board.html", project=project, columns=columns, cards=cards, blocked=blocked
    )


@pages.get("/projects/{key}/roadmap")
def roadmap(visit: Visit, key: str) -> Response:
    project = open_project(visit, key)
    return visit.render(
        "project/roadmap.html",
        project=project,
        milestones=queries.milestones_of(visit.world, project["key"]),
    )


@pages.get("/projects/{key}/reports")
def reports(visit: Visit, key: str) -> Response:
    project = open_project(visit, key)
    own = visit.world.all("issues", project=project["key"])
    still_open = [issue for issue in own if not issue["closed"]]
    figures = {
        "Open issues": len(still_open),
        "Overdue": sum((i["due"] or "9999") < visit.world.today.isoformat() for i in still_open),
        "Unassigned": sum(not issue["assignee_id"] for issue in still_open),
        "Points left": sum(issue["estimate"] or 0 for issue in still_open),
    }
    bars = [(name, sum(i["priority"] == name for i in still_open)) for name in rules.PRIORITIES]
    return visit.render(
        "project/reports.html",
        project=project,
        figures=figures,
        bars=bars,
        months=queries.by_month(own, visit.world.today),
    )


@pages.get("/projects/{key}/team")
def team(visit: Visit, key: str) -> Response:
    return visit.render("project/team.html", project=open_project(visit, key))
