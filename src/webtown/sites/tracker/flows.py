"""How a person does things here, for oracles and cases. Steps name only what a page shows."""

from collections.abc import Sequence

from webtown.cases import MAIN
from webtown.kit import Row
from webtown.sites.tracker.app.access import auth
from webtown.tasks import AuthFlows, Drag, Flow, Target, click, fill, press, select

auth_flows = AuthFlows(auth.paths)
_TYPED = {"title": "Title", "description": "Description", "estimate": "Estimate", "due": "Due date"}


def press_button(name: str) -> Flow:
    return [click(MAIN.find("button", name))]


def search(words: str) -> Flow:
    return [fill(Target("searchbox", "Search all issues"), words), press("Enter")]


def open_issue(issue: Row) -> Flow:
    return [*search(issue["title"]), click(MAIN.find("link", issue["title"]))]


def open_project(name: str) -> Flow:
    """From any page."""
    return [
        click(Target("navigation", "Site").find("link", "Projects")),
        click(MAIN.find("link", name)),
    ]


def tab(name: str) -> Flow:
    return [click(Target("navigation", "Project").find("link", name))]


def settings(section: str) -> Flow:
    return [*tab("Settings"), click(Target("navigation", "Sections").find("link", section))]


def set_fields(**fields: str) -> Flow:
    """Of an issue's form. A type, priority, assignee or milestone is given as its menu words it."""
    return [
        fill(MAIN.find("textbox", _TYPED[name]), value)
        if name in _TYPED
        else select(MAIN.find("combobox", name.capitalize()), value)
        for name, value in fields.items()
    ]


def new_issue(title: str, labels: Sequence[str] = (), **fields: str) -> Flow:
    """From any page of a project. It ends on the new issue's."""
    ticking = [click("checkbox", label) for label in labels]
    return [
        click("link", "New issue"),
        *set_fields(title=title, **fields),
        *ticking,
        *press_button("Create issue"),
    ]


def create_issue(project_name: str, title: str, labels: Sequence[str] = (), **fields: str) -> Flow:
    """From any page, for a member who is signed in. It adds one row to `issues`."""
    return [*open_project(project_name), *new_issue(title, labels, **fields)]


def edit(**fields: str) -> Flow:
    return [click("link", "Edit issue"), *set_fields(**fields), *press_button("Save changes")]


def narrow(**filters: str) -> Flow:
    form = Target("form", "Filters")
    choosing = [
        fill(form.find("textbox", "Words"), value)
        if name == "q"
        else select(form.find("combobox", name.capitalize()), value)
        for name, value in filters.items()
    ]
    return [*choosing, *press_button("Apply filters")]


def save_view(name: str) -> Flow:
    return [fill("View name", name), *press_button("Save view")]


def bulk_edit(change: str, *keys: str) -> Flow:
    """Of these issues, or else of the whole page."""
    ticking = [click("checkbox", f"Tick {key}") for key in keys or ["all"]]
    return [*ticking, select("Bulk change", change), *press_button("Update selected")]


def drag(key: str, status: str) -> Flow:
    return [Drag(Target("article", key), Target("region", status).find("heading"))]


def move_by_menu(key: str, status: str) -> Flow:
    return [click("button", f"Move {key}"), click(Target("article", key).find("button", status))]


def move(status: str) -> Flow:
    return [select("Move to", status), *press_button("Change status")]


def comment(text: str) -> Flow:
    return [fill("Your comment", text), *press_button("Post comment")]


def link(relation: str, other: str) -> Flow:
    return [select("This issue", relation), fill("Other key", other), *press_button("Add link")]


def add_label(name: str) -> Flow:
    return [fill("Name", name), *press_button("Add label")]


def add_milestone(name: str, due: str) -> Flow:
    return [fill("Name", name), fill("Due date", due), *press_button("Add milestone")]


def grant(email: str, role: str) -> Flow:
    return [fill("Email", email), select("Role", role.capitalize()), *press_button("Grant role")]


def set_limits(progress: int, review: int) -> Flow:
    typing = [fill("In progress", str(progress)), fill("In review", str(review))]
    return [*typing, *press_button("Save limits")]


def report(project_name: str, title: str, text: str, email: str) -> Flow:
    opening = click(Target("navigation", "Site").find("link", "Report a bug"))
    return [opening, *send_report(project_name, title, text, email)]


def send_report(project_name: str, title: str, text: str, email: str) -> Flow:
    return [
        select("Project", project_name),
        fill("Summary", title),
        fill("What happened", text),
        fill("Email", email),
        *press_button("Send report"),
    ]


def find_report(reference: str, email: str) -> Flow:
    opening = click(Target("contentinfo").find("link", "Follow up on a report"))
    return [opening, *look_up(reference, email)]


def look_up(reference: str, email: str) -> Flow:
    return [fill("Reference", reference), fill("Email", email), *press_button("Find my report")]


def add_details(text: str) -> Flow:
    return [fill("More details", text), *press_button("Send details")]
