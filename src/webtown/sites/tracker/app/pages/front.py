"""The pages above any one project: home, the directory, search and help."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, sheet_of
from webtown.sites.tracker.app import access, queries, rules
from webtown.sites.tracker.app.pages.replies import show

pages = Pages()

HELP_TOPICS = {
    "workflow": "Workflow and limits",
    "dates": "Due dates and milestones",
    "roles": "Roles and permissions",
    "lists": "Lists, views and exports",
    "notifications": "Mentions and notifications",
    "reporting": "Reporting as a visitor",
}


def _projects(visit: Visit) -> list[Row]:
    sql = "SELECT count(*) AS total, count(closed) AS done FROM issues WHERE project = ?"
    readable = access.readable_projects(visit.world, visit.session.user_id)
    return [project | visit.world.rows(sql, project["key"])[0] for project in readable]


@pages.get("/")
def home(visit: Visit) -> Response:
    sql = (
        "SELECT issues.* FROM issues JOIN projects ON projects.key = project WHERE public AND"
        " closed NOT NULL AND issues.key NOT IN (SELECT issue FROM reports WHERE withdrawn OR"
        " lapsed) ORDER BY closed DESC, issues.id DESC LIMIT 5"
    )
    return visit.render("home.html", projects=_projects(visit), shipped=visit.world.rows(sql))


@pages.get("/projects")
def directory(visit: Visit) -> Response:
    return visit.render("projects.html", projects=_projects(visit))


@pages.get("/search")
def search(visit: Visit) -> Response:
    words, user_id = visit.query.get("q", "").strip(), visit.session.user_id
    found = queries.searched(words, access.readable_issues(visit.world, user_id)) if words else []
    sheet = sheet_of(found, visit.query.get("page"), rules.rules_of(visit.world.variant).page_size)
    show(visit, sheet.things)
    return visit.render("search.html", words=words, sheet=sheet)


@pages.get("/help")
@pages.get("/help/{topic}")
def help_page(visit: Visit, topic: str = "workflow") -> Response:
    if topic not in HELP_TOPICS:
        raise HTTPException(404)
    return visit.render("help.html", topic=topic)
