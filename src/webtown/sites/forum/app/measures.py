"""Bans and pins, which end by themselves, and the log of all that moderators do."""

from datetime import timedelta

from webtown.kit import Day, Row, World
from webtown.sites.forum.app.people import handle_of
from webtown.sites.forum.app.rules import rules_of


def log(world: World, community: str, user_id: int | None, action: str, subject: str) -> str:
    """It gives the entry in words."""
    entry = {"user_id": user_id, "action": action, "subject": subject}
    world.insert("_log", community=community, at=world.now, **entry)
    return f"{action}: {subject}"


def ban(world: World, user_id: int, community: str, days: int, reason: str) -> None:
    ends = world.today + timedelta(days=days)
    world.insert("bans", user_id=user_id, community=community, days=days, ends=ends, reason=reason)


def lift(world: World, banned: Row, by: int | None) -> str:
    world.delete("bans", banned["id"])
    return log(world, banned["community"], by, "Unbanned", handle_of(world, banned["user_id"]))


def set_pinned(world: World, post_id: int, is_pinned: bool) -> None:
    world.update("posts", post_id, pinned=is_pinned)
    world.delete("_pins", post_id)
    if is_pinned:
        lasts = timedelta(days=rules_of(world.variant).pin_days)
        world.insert("_pins", id=post_id, ends=world.today + lasts)


def approve(world: World, item: Row) -> None:
    """It answers the reports so far. A later one brings the item back to the queue."""
    world.update(item["kind"], item["id"], status="approved")
    sql = "INSERT OR IGNORE INTO _answered SELECT id FROM reports WHERE kind = ? AND item = ?"
    world.execute(sql, item["kind"], item["id"])


def each_day(day: Day) -> None:
    world = day.world
    for banned in world.all("bans", ends=world.today):
        lift(world, banned, by=None)
    for pin in world.all("_pins", ends=world.today):
        post = world.get("posts", pin["id"])
        set_pinned(world, post["id"], False)
        log(world, post["community"], None, "Unpinned", post["title"])
