"""Choose what an operation is about. A walk keeps to a few issues, so that its operations meet."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import ERRORS, HEADING, MAIN, CaseStep, Turn, goto, read
from webtown.kit import Row
from webtown.sites.tracker.app import access, rules

# Either may be empty, since an operation does not know whether it will be refused.
OUTCOME = read("list", MAIN.find("status")), ERRORS


def user_id_of(turn: Turn) -> int | None:
    return turn.user["id"] if turn.walker.is_member else None


def pick_project(turn: Turn, least: str = "") -> str:
    """Mostly the walk's own, if the role allows. Now and then any, allowed or not."""
    own = turn.memory.setdefault("project", turn.dice.pick(("MAP", "PIX", "PIX", "BIL")))
    if turn.slips():
        return str(turn.dice.pick(turn.world.all("projects"))["key"])
    world, user_id = turn.world, user_id_of(turn)
    allowed = [
        project["key"]
        for project in access.readable_projects(world, user_id)
        if not least or rules.reaches(access.role_in(world, project["key"], user_id), least)
    ]
    return str(own if own in allowed or not allowed else allowed[0])


def remember(turn: Turn, key: str) -> None:
    turn.memory.setdefault("issues", []).append(key)


def pick_issue(turn: Turn, project: str) -> Row:
    """Mostly one that the walk has met, or else an open one."""
    every = turn.world.all("issues", project=project)
    met = [issue for issue in every if issue["key"] in turn.memory.get("issues", [])]
    still_open = [issue for issue in every if not issue["closed"]]
    issue = turn.dice.pick(met if met and turn.dice.chance(65) else turn.either(still_open, every))
    remember(turn, issue["key"])
    return issue


def names_in(turn: Turn, table: str, project: str) -> list[str]:
    return [row["name"] for row in turn.world.all(table, project=project)]


def pick_due_date(turn: Turn) -> str:
    """Soon, so that a wait gets past it."""
    today, reminder = turn.world.today, rules.rules_of(turn.world.variant).reminder_days
    day = turn.day(today, today + timedelta(12), today + timedelta(reminder + 1))
    return turn.either(str(day), f"{day:%m/%d/%Y}", "next week", f"{day.year + 1}-02-30")


def opening(turn: Turn, path: str, button: str) -> Iterator[CaseStep]:
    """Go to a page. If it lacks the button, as it does for a low role, read that instead."""
    yield goto(path)
    if not has(turn, button):
        yield from (HEADING, read("visible", MAIN.find("button", button)))


def has(turn: Turn, button: str) -> bool:
    return turn.sees(MAIN.find("button", button))
