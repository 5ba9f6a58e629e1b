"""The workflow and the limits, as pure functions. Each number is a parameter of the variant."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from webtown.kit import Row, Variant, per_variant

STATUSES = BACKLOG, TO_DO, IN_PROGRESS, IN_REVIEW, DONE = (
    "Backlog",
    "To do",
    "In progress",
    "In review",
    "Done",
)
TYPES = ("Bug", "Feature", "Task", "Docs")
PRIORITIES = ("Urgent", "High", "Medium", "Low")
ROLES = ("viewer", "member", "maintainer", "admin")
MENTION = re.compile(r"(?<![\w.])@([\w-]+\.[\w-]+)")
LONGEST_TITLE, LONGEST_TEXT, LONGEST_NAME = 120, 2000, 30
DONE_CARDS = 6  # the board draws every other issue
SITE = 0  # in place of a user's id, for what happens by itself


@dataclass(frozen=True)
class Rules:
    progress_limit: int  # what a project starts with, as is the next
    review_limit: int
    largest_estimate: int
    open_reports: int  # from one email address
    page_size: int
    reminder_days: int  # before an issue is due
    overdue_days: int  # after that, until its priority rises
    grace_days: int  # after a milestone's date, until its open issues move on
    quiet_days: int  # until a visitor's report in the backlog lapses


@per_variant
def rules_of(variant: Variant) -> Rules:
    return Rules(
        variant.choose("tracker progress limit", 4, 5, 6),
        variant.choose("tracker review limit", 3, 4),
        variant.choose("tracker largest estimate", 13, 20, 21),
        variant.choose("tracker open reports", 3, 2, 4),
        variant.choose("tracker page size", 15, 16, 18),
        variant.choose("tracker reminder days", 2, 3, 5),
        variant.choose("tracker overdue days", 7, 10, 14),
        variant.choose("tracker grace days", 3, 2, 5),
        variant.choose("tracker quiet days", 45, 40, 60),
    )


def reaches(role: str, least: str) -> bool:
    """Someone outside the project has the empty role, which reaches none."""
    return role in ROLES[ROLES.index(least) :]


def limit_of(project: Row, status: str) -> int | None:
    return {IN_PROGRESS: project["progress_limit"], IN_REVIEW: project["review_limit"]}.get(status)


def refusal(issue: Row, status: str, role: str, room: bool, blockers: Sequence[str]) -> str:
    """Why an issue cannot move to this status, if it cannot."""
    key = issue["key"]
    if issue["status"] == DONE and not reaches(role, "maintainer"):
        return f"Only a maintainer can reopen {key}."
    if status in (IN_PROGRESS, IN_REVIEW) and not issue["assignee_id"]:
        return f"{key} needs an assignee before work on it starts."
    if status == DONE and issue["status"] != IN_REVIEW:
        return f"{key} must be reviewed before it is done."
    if status == DONE and blockers:
        return f"{key} is blocked by {', '.join(blockers)}."
    return "" if room else f"{status} is at its limit. Finish something there first."


def handle_of(user: Row) -> str:
    return re.sub(r"[^\w.-]", "", f"{user['first_name']}.{user['last_name']}".lower())


def safe_cell(value: object) -> str:
    """A spreadsheet must not take what someone typed for a formula."""
    text = "" if value is None else str(value)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
