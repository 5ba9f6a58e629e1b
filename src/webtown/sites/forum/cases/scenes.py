"""The places and people of the small world that cases are about."""

from webtown.cases import Flow, goto, read
from webtown.kit import Row, World, members
from webtown.sites.forum import flows
from webtown.sites.forum.app import threads
from webtown.sites.forum.app.communities import Community, communities

MODERATOR, NEWCOMER = 1, 2
TITLES = read("list", flows.RESULTS.find("heading"))
CARDS = read("list", flows.RESULTS.find("article"))
POST, COMMENTS = read("text", flows.POST), read("text", flows.COMMENTS)
NOTE, PAGE = read("text", "note"), read("text", "main")
STANDING = read("text", "complementary", "Standing")
QUEUE, TABLE = read("text", flows.REPORTED), read("text", "table")


def places(world: World) -> list[Community]:
    """One that the first member moderates, one that takes karma, one that bans the second."""
    return list(communities(world).values())


def inside(world: World, user_id: int, path: str) -> Flow:
    return flows.auth_flows.signed_in_at(members(world)[user_id - 1], path)


def open_posts(world: World, place: int = 0) -> list[Row]:
    """Those that take comments, and are not the first member's."""
    posts = threads.visible_posts(world, places(world)[place].slug)
    return [p for p in posts if not threads.why_closed(world, p) and p["user_id"] != MODERATOR]


def unreported_post(world: World) -> Row:
    return next(
        p for p in open_posts(world) if not world.find("reports", kind="posts", item=p["id"])
    )


def closed_posts(world: World) -> list[Row]:
    """One that is locked, and one that is archived."""
    posts = [
        p for p in threads.visible_posts(world) if p["user_id"] != MODERATOR and not p["pinned"]
    ]
    locked = next(p for p in posts if "locked" in threads.why_closed(world, p))
    return [locked, next(p for p in posts if "archived" in threads.why_closed(world, p))]


def best_comment(world: World, post: Row) -> Row:
    every = threads.comments_on(world, post["id"])
    return next(c for c in every if c["parent_id"] is None)


def at(item: Row) -> Flow:
    return [goto(threads.url_of(item))]
