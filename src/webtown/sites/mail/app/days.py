"""What happens to the mailboxes as days pass."""

from datetime import date, timedelta

from webtown.kit import Day, Row, World
from webtown.sites.mail.app.mailbox import mailbox_of_owner
from webtown.sites.mail.app.rules import rules_of


def erased_on(world: World, thread: Row) -> date | None:
    days = rules_of(world.variant).days_kept.get(thread["folder"])
    return date.fromisoformat(thread["filed_on"]) + timedelta(days) if days else None


def each_day(day: Day) -> None:
    world, today = day.world, day.world.today
    rules = rules_of(world.variant)
    for folder in rules.days_kept:
        for thread in world.all("_threads", folder=folder):
            if erased_on(world, thread) == today:
                mailbox_of_owner(world, thread["owner"]).destroy(thread["id"])
    for users in ("users", "_demo_users"):
        world.execute(
            f"UPDATE {users} SET away = 0 WHERE away_until != '' AND away_until < ?", today
        )
    world.execute("DELETE FROM _answered WHERE day <= ?", today - timedelta(rules.away_days))
