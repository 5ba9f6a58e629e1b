"""Posts and comments as pages show them, and who may add to them."""

from datetime import date, timedelta

from webtown.kit import Row, World, long_day
from webtown.sites.forum.app.communities import Community
from webtown.sites.forum.app.people import karma_of
from webtown.sites.forum.app.rules import VISIBLE, age_of, ranked, rules_of

KINDS = ("posts", "comments")


def item_of(world: World, kind: str, item_id: int | None) -> Row | None:
    found = world.rows(f"SELECT * FROM shown_{kind} WHERE id = ?", item_id) if kind in KINDS else []
    return next(iter(found), None)


def visible_posts(world: World, community: str | None = None) -> list[Row]:
    sql = "SELECT * FROM shown_posts WHERE status IN (?, ?) AND community = IFNULL(?, community)"
    return world.rows(sql, *VISIBLE, community)


def post_of(world: World, item: Row) -> Row:
    return world.get("posts", item["post_id" if "post_id" in item else "id"])


def url_of(item: Row) -> str:
    return f"/posts/{item['post_id']}/{item['id']}" if "post_id" in item else f"/posts/{item['id']}"


def comments_on(world: World, post_id: int, sort: str = "top") -> list[Row]:
    """Each has its `children`. One that is gone is kept only as long as a reply to it shows."""
    rows = world.rows("SELECT * FROM shown_comments WHERE post_id = ? ORDER BY id DESC", post_id)
    kept: list[Row] = []
    for row in rows:
        row["children"] = ranked([r for r in kept if r["parent_id"] == row["id"]], sort, world.now)
        if row["children"] or row["status"] in VISIBLE:
            kept.append(row)
    return ranked(kept, sort, world.now)


def why_closed(world: World, post: Row) -> str:
    """Why it takes no comment, if it does not."""
    if post["status"] not in VISIBLE:
        return "This post is gone, and takes no more comments."
    if rules_of(world.variant).is_archived(post, world.now):
        return "This post is archived. It takes no more comments or votes."
    return "The moderators have locked this post." if post["locked"] else ""


def why_banned(world: World, user_id: int | None, community: str) -> str:
    if ban := world.find("bans", user_id=user_id, community=community):
        ends = long_day(date.fromisoformat(ban["ends"]))
        return f"You are banned from this community until {ends}."
    return ""


def why_not_post(world: World, user_id: int, community: Community) -> str:
    rules = rules_of(world.variant)
    if banned := why_banned(world, user_id, community.slug):
        return banned
    if community.needs_karma and (karma := karma_of(world, user_id)) < rules.karma_to_post:
        return f"Posting in {community.name} takes {rules.karma_to_post} karma. You have {karma}."
    own = world.all("posts", user_id=user_id)
    if sum(age_of(post, world.now) < timedelta(days=1) for post in own) >= rules.posts_a_day:
        return f"You can make {rules.posts_a_day} posts in 24 hours. Come back tomorrow."
    return ""


def why_not_edit(world: World, item: Row) -> str:
    refusal = why_closed(world, post_of(world, item))
    if refusal := refusal or why_banned(world, item["user_id"], item["community"]):
        return f"{refusal} You cannot edit this."
    days = rules_of(world.variant).edit_days
    if item["kind"] == "comments" and age_of(item, world.now).days >= days:
        return f"A comment can be edited for {days} days. This one is too old."
    return ""


def queue_of(world: World, community: str) -> list[Row]:
    """What was reported and awaits a moderator, each with its `reasons`; the oldest first."""
    waiting: dict[tuple[str, int], Row] = {}
    for report in world.rows("SELECT * FROM reports WHERE id NOT IN _answered ORDER BY id"):
        item = item_of(world, report["kind"], report["item"])
        is_fresh = age_of(report, world.now).days < rules_of(world.variant).report_days
        if is_fresh and item and item["community"] == community and item["status"] in VISIBLE:
            entry = waiting.setdefault((item["kind"], item["id"]), item | {"reasons": []})
            entry["reasons"].append(report["reason"])
    return sorted(waiting.values(), key=lambda item: item["at"])
