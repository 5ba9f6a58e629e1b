"""What falls due as each day begins. The help page on dates states it, in this order."""

from datetime import date

from webtown.kit import Day, Row, World
from webtown.sites.tracker.app import issues
from webtown.sites.tracker.app.rules import BACKLOG, DONE, PRIORITIES, SITE, rules_of

_OPEN = """SELECT issues.*, milestones.due AS milestone_due, reports.id AS report_id
    FROM issues JOIN projects ON projects.key = issues.project
    LEFT JOIN milestones ON milestones.project = issues.project AND milestones.name = milestone
    LEFT JOIN reports ON reports.issue = issues.key
    WHERE closed IS NULL ORDER BY projects.id, issues.id"""


def each_day(day: Day) -> None:
    world, rules, today = day.world, rules_of(day.world.variant), day.world.today

    def days_since(text: str | None) -> int | None:
        return (today - date.fromisoformat(text)).days if text else None

    for issue in world.rows(_OPEN):
        if days_since(issue["due"]) == -rules.reminder_days:
            text = "reminded you of the due date"
            issues.notify(world, issue, SITE, {issue["assignee_id"]}, text)
        if days_since(issue["due"]) == rules.overdue_days:
            _escalate(world, issue)
        if days_since(issue["milestone_due"]) == rules.grace_days:
            _roll_over(world, issue)
        is_waiting = issue["report_id"] and issue["status"] == BACKLOG
        if is_waiting and (today - _last_touched(world, issue)).days >= rules.quiet_days:
            _lapse(day, issue)


def _escalate(world: World, issue: Row) -> None:
    if place := PRIORITIES.index(issue["priority"]):
        higher, whom = PRIORITIES[place - 1], issues.followers(world, issue)
        issues.change(world, issue, SITE, priority=higher)
        issues.notify(world, issue, SITE, whom, f"raised the priority to {higher}")


def _roll_over(world: World, issue: Row) -> None:
    sql = "SELECT name FROM milestones WHERE project = ? AND due > ? ORDER BY due, id"
    if later := world.rows(sql, issue["project"], issue["milestone_due"]):
        issues.change(world, issue, SITE, milestone=later[0]["name"])


def _last_touched(world: World, issue: Row) -> date:
    rows = [*world.all("comments", issue=issue["key"]), *world.all("_activity", issue=issue["key"])]
    return date.fromisoformat(max([issue["opened"], *(row["day"] for row in rows)]))


def _lapse(day: Day, issue: Row) -> None:
    day.world.update("reports", issue["report_id"], lapsed=1)
    issues.set_status(day.world, issue, SITE, DONE)
    day.mail(day.world.get("reports", issue["report_id"])["email"], "mail/lapsed.txt", issue=issue)
