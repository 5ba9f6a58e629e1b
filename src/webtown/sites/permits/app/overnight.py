"""What the City does overnight. The help pages state each of these rules."""

from datetime import date, timedelta

from webtown.kit import Day, Row, World
from webtown.sites.permits.app import rules
from webtown.sites.permits.app.forms import KINDS

_VISITED = """SELECT inspections.id, day, answers FROM inspections
    JOIN permits ON permits.number = permit WHERE result = 'Scheduled' AND day < ?"""


def each_day(day: Day) -> None:
    _issue_permits(day)
    _enter_inspections(day.world)
    _expire_permits(day.world)
    _renew_contractors(day.world)
    _follow_up_complaints(day.world)
    day.world.execute(
        "UPDATE appointments SET status = 'Closed' WHERE status = 'Booked' AND day < ?",
        day.world.today,
    )


def _filed_by(world: World, table: str, status: str, days_ago: int) -> list[Row]:
    latest = world.today - timedelta(days=days_ago)
    return world.rows(f"SELECT * FROM {table} WHERE status = ? AND filed <= ?", status, latest)


def _issue_permits(day: Day) -> None:
    world = day.world
    review_days = rules.rules_of(world.variant).review_days
    for permit in _filed_by(world, "permits", rules.REVIEW, review_days):
        expires = world.today + timedelta(days=KINDS[permit["kind"]].days)
        world.update("permits", permit["id"], status=rules.ISSUED, expires=expires)
        if user := world.find("users", id=permit["user_id"]):
            day.mail(user["email"], "mail/issued.txt", permit=world.get("permits", permit["id"]))


def _enter_inspections(world: World) -> None:
    for visited in world.rows(_VISITED, world.today):
        has_begun = visited["answers"]["start"] <= visited["day"]
        world.update("inspections", visited["id"], result="Passed" if has_begun else "Failed")


def _expire_permits(world: World) -> None:
    correction_days = rules.rules_of(world.variant).correction_days
    unanswered = _filed_by(world, "permits", rules.CORRECTIONS, correction_days)
    ended = world.rows(
        "SELECT id FROM permits WHERE status = ? AND expires < ?", rules.ISSUED, world.today
    )
    for permit in (*unanswered, *ended):
        world.update("permits", permit["id"], status=rules.EXPIRED)


def _renew_contractors(world: World) -> None:
    for firm in world.rows("SELECT * FROM contractors WHERE expires < ?", world.today):
        if firm["status"] == "Active":
            expires = date.fromisoformat(firm["expires"]) + timedelta(days=365)
            world.update("contractors", firm["id"], expires=expires)
        elif firm["status"] == "Suspended":
            world.update("contractors", firm["id"], status="Expired")


def _follow_up_complaints(world: World) -> None:
    limits = rules.rules_of(world.variant)
    for complaint in _filed_by(world, "complaints", "Open", limits.notice_days):
        world.update("complaints", complaint["id"], status="Notice Sent")
    for complaint in _filed_by(world, "complaints", "Notice Sent", limits.abatement_days):
        world.update("complaints", complaint["id"], status="Abated")
