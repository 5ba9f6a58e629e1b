"""Choose the story that an operation is about, and get there without naming a new address."""

from webtown.cases import ERRORS, MAIN, Flow, Turn, goto, read
from webtown.kit import Row
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import PAGE_SIZE
from webtown.sites.magazine.app.stories import published
from webtown.sites.magazine.cases.scenes import at

OUTCOME = read("list", MAIN.find("status")), ERRORS
_ON_THE_SAME, _A_MEMBERS = 55, 25  # percent


def keep_in_mind(turn: Turn, story_id: int) -> None:
    turn.memory.setdefault("stories", []).append(story_id)


def some_story(turn: Turn) -> Row:
    """Often one that this walk has lately been at, so that its operations meet."""
    dice, every = turn.dice, published(turn.world)
    recent = [story for story in every if story["id"] in turn.memory.get("stories", [])[-3:]]
    by_members = [story for story in every if story["user_id"]]
    if recent and dice.chance(_ON_THE_SAME):
        story = dice.pick(recent)
    else:
        story = dice.pick(by_members if by_members and dice.chance(_A_MEMBERS) else every)
    keep_in_mind(turn, story["id"])
    return story


def opening(turn: Turn, story: Row) -> Flow:
    """A member's story may be new, so it is reached from its writer's page."""
    if not story["user_id"]:
        return [at(story)]
    theirs = [each["id"] for each in published(turn.world, writer_id=story["writer_id"])]
    page = theirs.index(story["id"]) // PAGE_SIZE + 1
    listing = f"/writers/{story['writer_slug']}" + (f"?page={page}" if page > 1 else "")
    return [goto(listing), *flows.pick(story)]
