"""Choose what an operation is about, and get there without naming a new id."""

from collections.abc import Callable

from webtown.cases import ERRORS, MAIN, Flow, Target, Turn, click, goto, read
from webtown.kit import Row
from webtown.sites.forum import flows
from webtown.sites.forum.app import rules, threads
from webtown.sites.forum.app.communities import Community
from webtown.sites.forum.cases import scenes

OUTCOME = read("list", MAIN.find("status")), ERRORS
NOTES = read("list", "note")
THREAD = scenes.POST, read("set", flows.COMMENTS.find("article"))
_AT_HOME, _ON_THE_SAME, _A_WALKERS = 80, 75, 70  # percent


def home_of(turn: Turn) -> Community:
    return scenes.places(turn.world)[0]


def some_place(turn: Turn) -> Community:
    is_home = turn.dice.chance(_AT_HOME)
    return home_of(turn) if is_home else turn.dice.pick(scenes.places(turn.world))


def is_walkers(item: Row) -> bool:
    return item["user_id"] in (scenes.MODERATOR, scenes.NEWCOMER)


def keep_in_mind(turn: Turn, post: Row, is_new: bool = False) -> None:
    turn.memory.setdefault("posts", []).append(post["id"])
    if is_new:
        turn.memory.setdefault("new posts", []).append(post["id"])


def some_post(turn: Turn, fits: Callable[[Row], object] = lambda post: True) -> Row | None:
    """Mostly one that this walk has lately been at, so that its operations meet."""
    fitting = [post for post in threads.visible_posts(turn.world) if fits(post)]
    recent = [post for post in fitting if post["id"] in turn.memory.get("posts", [])[-3:]]
    place = some_place(turn)
    local = [post for post in fitting if post["community"] == place.slug]
    if not fitting:
        return None
    is_same = recent and turn.dice.chance(_ON_THE_SAME)
    post = turn.dice.pick(recent) if is_same else rather_a_walkers(turn, local or fitting)
    keep_in_mind(turn, post)
    return post


def rather_a_walkers(turn: Turn, items: list[Row]) -> Row:
    theirs = [item for item in items if is_walkers(item)]
    return turn.dice.pick(theirs if theirs and turn.dice.chance(_A_WALKERS) else items)


def opening(turn: Turn, post: Row) -> Flow:
    if post["id"] not in turn.memory.get("new posts", []):
        return scenes.at(post)
    world = turn.world
    newest = rules.ranked(threads.visible_posts(world, post["community"]), "new", world.now)
    page = [each["id"] for each in newest].index(post["id"]) // rules.PAGE_SIZE + 1
    listing = f"/c/{post['community']}?sort=new" + (f"&page={page}" if page > 1 else "")
    return [goto(listing), click(flows.RESULTS.find("link", post["title"]))]


def target_of(item: Row) -> Target:
    return flows.POST if item["kind"] == "posts" else flows.comment_at(item)


def comments_in_sight(turn: Turn, post: Row) -> list[Row]:
    """On the post's open page: not folded, not too deep, and with words of their own."""
    every = threads.comments_on(turn.world, post["id"])
    visible = [each for each in every if each["status"] in rules.VISIBLE]
    return [each for each in visible if len(turn.names_of(target_of(each))) == 1]


def some_item(turn: Turn, post: Row, fits: Callable[[Row], object]) -> Row | None:
    """The open post, or one of its comments."""
    items = [item for item in (post, *comments_in_sight(turn, post)) if fits(item)]
    return rather_a_walkers(turn, items) if items else None
