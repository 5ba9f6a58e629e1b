"""What must hold after every operation."""

from collections.abc import Iterator

from webtown.kit import World
from webtown.sites.tracker.app import issues, rules
from webtown.sites.tracker.app.rules import DONE, IN_PROGRESS, IN_REVIEW


def keys_count_up(start: World, now: World) -> Iterator[str]:
    for project in now.all("projects"):
        for number, issue in enumerate(now.all("issues", project=project["key"]), 1):
            if issue["key"] != f"{project['key']}-{number}":
                yield f"{issue['key']} is its project's issue number {number}"


def issues_are_whole(start: World, now: World) -> Iterator[str]:
    labels, milestones = (
        {(row["project"], row["name"]) for row in now.all(table)}
        for table in ("labels", "milestones")
    )
    ended = {each["issue"] for each in now.all("reports") if each["withdrawn"] or each["lapsed"]}
    for issue in now.all("issues"):
        key, project, status = issue["key"], issue["project"], issue["status"]
        if bool(issue["closed"]) != (status == DONE):
            yield f"{key} is in {status}, and its closing date is {issue['closed']}"
        if status in (IN_PROGRESS, IN_REVIEW) and not issue["assignee_id"]:
            yield f"{key} has started with no assignee"
        if any((project, name) not in labels for name in issue["labels"]):
            yield f"{key} has a label that its project lacks"
        if issue["milestone"] and (project, issue["milestone"]) not in milestones:
            yield f"{key} has a milestone that its project lacks"
        if key in ended and status != DONE:
            yield f"{key} is open, and its report has ended"


def limits_hold(start: World, now: World) -> Iterator[str]:
    """Unless they were changed, since lowering a limit moves no card."""
    changed = {row["project"] for row in now.all("_audit") if "the limits" in row["text"]}
    for project in now.all("projects"):
        for status in (IN_PROGRESS, IN_REVIEW):
            count = len(now.all("issues", project=project["key"], status=status))
            if project["key"] not in changed and count > (rules.limit_of(project, status) or 0):
                yield f"{project['key']} has {count} issues in {status}"


def links_make_no_circle(start: World, now: World) -> Iterator[str]:
    for link in now.all("links"):
        if issues.leads_to(now, link["target"], link["kind"], link["source"]):
            yield f"{link['source']} {link['kind']} itself, through {link['target']}"
