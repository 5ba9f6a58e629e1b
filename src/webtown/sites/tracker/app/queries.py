"""Filter, sort and sum up a project's issues."""

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any

from webtown.kit import Row, World, found_by
from webtown.sites.tracker.app.access import people
from webtown.sites.tracker.app.rules import DONE, PRIORITIES, STATUSES

FILTERS = ("q", "status", "type", "priority", "label", "assignee", "milestone")
ORDERS: dict[str, Callable[[Row], Any]] = {
    "key": lambda issue: issue["id"],
    "title": lambda issue: issue["title"].casefold(),
    "status": lambda issue: STATUSES.index(issue["status"]),
    "priority": lambda issue: PRIORITIES.index(issue["priority"]),
    "estimate": lambda issue: issue["estimate"] or 0,
    "due": lambda issue: issue["due"] or "9999",
}


def filters_in(values: Mapping[str, str]) -> dict[str, str]:
    return {name: values[name][:200] for name in FILTERS if values.get(name)}


def searched(words: str, issues: Sequence[Row]) -> list[Row]:
    """By a whole key, or by words of the title."""
    by_key = [issue for issue in issues if issue["key"] == words.strip().upper()]
    return by_key or found_by(words, issues, lambda issue: issue["title"])


def matching(world: World, project: str, filters: Mapping[str, str], order: str = "") -> list[Row]:
    """Open issues, newest first, unless asked otherwise. A minus reverses an order."""
    names = {user_id: person["name"] for user_id, person in people(world).items()}

    def fits(issue: Row) -> bool:
        status = filters.get("status")
        return (
            (status in (issue["status"], "All") if status else issue["status"] != DONE)
            and all(
                filters.get(name, issue[name]) == issue[name]
                for name in ("type", "priority", "milestone")
            )
            and filters.get("label") in (None, *issue["labels"])
            and filters.get("assignee") in (None, names.get(issue["assignee_id"], "Unassigned"))
        )

    issues = [*filter(fits, reversed(world.all("issues", project=project)))]
    if "q" in filters:
        issues = searched(filters["q"], issues)
    if key := ORDERS.get(order.removeprefix("-")):
        issues.sort(key=key, reverse=order.startswith("-"))
    return issues


def columns_of(world: World, project: str) -> dict[str, list[Row]]:
    """The board: most pressing first, but for what is done, where the latest is."""
    issues = matching(world, project, {"status": "All"}, "priority")
    columns = {status: [i for i in issues if i["status"] == status] for status in STATUSES}
    columns[DONE].sort(key=lambda issue: issue["closed"], reverse=True)
    return columns


def milestones_of(world: World, project: str) -> list[Row]:
    """By date, each with its `total` of issues and those still `open`."""
    issues, found = matching(world, project, {"status": "All"}, "priority"), []
    for milestone in sorted(world.all("milestones", project=project), key=lambda m: m["due"]):
        own = [issue for issue in issues if issue["milestone"] == milestone["name"]]
        found.append(
            milestone | {"total": len(own), "open": [i for i in own if i["status"] != DONE]}
        )
    return found


def by_month(issues: Sequence[Row], today: date) -> list[tuple[str, int, int]]:
    """How many were opened and closed in each of the last six whole months."""
    now = today.year * 12 + today.month - 1
    months = [date(count // 12, count % 12 + 1, 1) for count in range(now - 6, now)]

    def count(column: str, month: date) -> int:
        return sum((issue[column] or "").startswith(f"{month:%Y-%m}") for issue in issues)

    return [(f"{month:%b}", count("opened", month), count("closed", month)) for month in months]
