"""A visitor's bug report and its follow-up, by the pages and by the API."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, World, refusal
from webtown.sites.tracker.app import issues, rules
from webtown.sites.tracker.app.pages.replies import refuse, show

pages = Pages()


def _new_reference(world: World) -> str:
    return world.unused(
        "reports", "reference", lambda: f"BR-{world.dice('report').between(100_000, 999_999)}"
    )


def _file(visit: Visit) -> Row | None:
    """The new report, unless the form has errors."""
    form, world = visit.form, visit.world
    key = form.choice(
        "project", [p["key"] for p in world.all("projects", public=1)], "Choose a project."
    )
    form.text("title", "Sum up the problem in a line.")
    title = form.paragraph(
        "title", rules.LONGEST_TITLE, f"Keep the summary to {rules.LONGEST_TITLE} characters."
    )
    text = form.lines("description", rules.LONGEST_TEXT, "The description is too long.")
    form.require("description", len(text) >= 20, "Describe it in at least 20 characters.")
    email = form.email("email", "Enter an address such as ada@example.com.")
    if not form.valid:
        return None
    most = rules.rules_of(world.variant).open_reports
    waiting = world.rows(
        "SELECT 1 FROM reports JOIN issues ON key = issue WHERE email = ? AND closed IS NULL", email
    )
    if len(waiting) >= most:
        form.require("form", False, f"This address already has {most} open reports.")
        return None
    issue = issues.create(world, key, title=title, description=text)
    reference = _new_reference(world)
    report = world.get(
        "reports", world.insert("reports", reference=reference, issue=issue["key"], email=email)
    )
    visit.mail(email, "mail/reported.txt", report=report, issue=issue)
    return report


@pages.form("/feedback")
def new_report(visit: Visit) -> Response:
    if not visit.posted:
        visit.form.values["project"] = visit.query.get("project", "")
    elif report := _file(visit):
        visit.session.unlock(report["reference"])
        return visit.redirect(
            f"/feedback/{report['reference']}", f"Thank you. We filed it as {report['issue']}."
        )
    return visit.render("feedback/new.html", projects=visit.world.all("projects", public=1))


@pages.form("/feedback/find")
def find_report(visit: Visit) -> Response:
    form = visit.form
    if visit.posted:
        if report := visit.world.find(
            "reports", reference=form.get("reference").upper(), email=form.get("email").lower()
        ):
            visit.session.unlock(report["reference"])
            return visit.redirect(f"/feedback/{report['reference']}")
        form.require("form", False, "No report has that reference and address.")
    return visit.render("feedback/find.html")


@pages.form("/feedback/{reference}")
def follow_up(visit: Visit, reference: str) -> Response:
    world, form, here = visit.world, visit.form, f"/feedback/{reference}"
    report = world.find("reports", reference=reference)
    if not report or not visit.session.has_unlocked(reference):
        return visit.redirect("/feedback/find")
    (issue,) = world.all("issues", key=report["issue"])
    show(visit, [issue])
    if visit.posted and issue["closed"]:
        return refuse(visit, here, "This report is closed.")
    if form.checked("withdraw"):
        if issue["status"] != rules.BACKLOG:
            return refuse(visit, here, "The team has taken this up, so it cannot be withdrawn.")
        world.update("reports", report["id"], withdrawn=1)
        issues.set_status(world, issue, None, rules.DONE)
        return visit.redirect(here, "Your report is withdrawn.")
    if visit.posted:
        form.text("body", "Write something first.")
        body = form.lines("body", rules.LONGEST_TEXT, "The comment is too long.")
        if form.valid:
            issues.comment(world, issue, None, body)
            return visit.redirect(here, "The team has your details.")
    return visit.render(
        "feedback/report.html",
        report=report,
        issue=issue,
        comments=world.all("comments", issue=issue["key"]),
    )


@pages.get("/api/items/{key}")
def issue_as_json(visit: Visit, key: str) -> Response:
    issue = visit.world.find("issues", key=key)
    if not issue or not visit.world.find("projects", key=issue["project"], public=1):
        return refusal(404, "unknown")
    show(visit, [issue])
    return JSONResponse(
        {name: issue[name] for name in ("key", "title", "type", "status", "priority", "labels")}
    )


@pages.api("/api/reports")
def report_by_api(visit: Visit) -> Response:
    world, request_id = visit.world, visit.form.text("request_id", "Missing.")
    earlier = world.find("_requests", request_id=request_id)
    report = world.find("reports", reference=earlier["reference"]) if earlier else _file(visit)
    if not report:
        is_over = "form" in visit.form.errors
        return refusal(429, "too_many") if is_over else refusal(422, "invalid")
    if not earlier:
        world.insert("_requests", request_id=request_id, reference=report["reference"])
    return JSONResponse(
        {"reference": report["reference"], "issue": report["issue"]}, 200 if earlier else 201
    )
