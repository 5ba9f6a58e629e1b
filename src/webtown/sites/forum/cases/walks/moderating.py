"""What the moderator does in a walk. For anybody else these operations do not apply."""

from collections.abc import Iterator

from webtown.cases import CaseStep, Operations, Target, Turn, click, double_click, goto, read
from webtown.kit import Row
from webtown.sites.forum import flows
from webtown.sites.forum.app import people, rules, threads
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.walks import choosing
from webtown.sites.forum.cases.walks.choosing import NOTES, OUTCOME, THREAD, home_of, opening

operations = Operations()
_WAITING = read("set", flows.REPORTED.find("article"))
_BANS = read("set", Target("table").find("row"))


def _moderates(turn: Turn) -> bool:
    return home_of(turn).slug in people.moderated_by(turn.world, turn.user["id"])


def _post_to_moderate(turn: Turn) -> Row | None:
    if not _moderates(turn):
        return None
    slug = home_of(turn).slug
    return choosing.some_post(turn, lambda post: post["community"] == slug)


def _latest_entry(turn: Turn) -> list[CaseStep]:
    return [goto(f"{home_of(turn).url}/log"), read("text", Target("table").find("row", nth=1))]


@operations.add("answer-report", weight=6)
def answer_report(turn: Turn) -> Iterator[CaseStep]:
    if not _moderates(turn):
        return
    slug = home_of(turn).slug
    yield from (goto(f"/moderation/{slug}"), _WAITING)
    queue = threads.queue_of(turn.world, slug)
    if distinct := [item for item in queue if len(turn.names_of(flows.in_the_queue(item))) == 1]:
        latest = turn.world.all("reports")[-1]
        fresh = [i for i in distinct if (i["kind"], i["id"]) == (latest["kind"], latest["item"])]
        item = turn.dice.pick(fresh or distinct)
        choosing.keep_in_mind(turn, threads.post_of(turn.world, item))
        label = turn.dice.pick(["Take down", "Let it stand", "Let it stand"])
        answering = click(flows.in_the_queue(item).find("button", label))
        yield from turn.send([answering], *OUTCOME, _WAITING)
        yield from (goto(f"/people/{item['handle']}"), scenes.STANDING)


@operations.add("take-down", weight=3)
def take_down(turn: Turn) -> Iterator[CaseStep]:
    if post := _post_to_moderate(turn):
        yield from opening(turn, post)
        item = choosing.rather_a_walkers(turn, [post, *choosing.comments_in_sight(turn, post)])
        removing = click(choosing.target_of(item).find("button", "Take down"))
        yield from (removing, *OUTCOME, *THREAD, *_latest_entry(turn))


def _switch(turn: Turn, column: str, on: str, off: str) -> Iterator[CaseStep]:
    """Not by `send`: after Back the opposite button is there, and should act."""
    if post := _post_to_moderate(turn):
        how = double_click if turn.slips() else click
        yield from opening(turn, post)
        yield how(flows.POST.find("button", off if post[column] else on))
        yield from (*OUTCOME, scenes.POST, NOTES)


@operations.add("lock", weight=5)
def lock(turn: Turn) -> Iterator[CaseStep]:
    yield from _switch(turn, "locked", "Lock", "Unlock")


@operations.add("pin", weight=3)
def pin(turn: Turn) -> Iterator[CaseStep]:
    yield from _switch(turn, "pinned", "Pin", "Unpin")


@operations.add("ban", weight=4)
def ban(turn: Turn) -> Iterator[CaseStep]:
    if not _moderates(turn):
        return
    world, dice, slug = turn.world, turn.dice, home_of(turn).slug
    newcomer = people.handle_of(world, scenes.NEWCOMER)
    whom = newcomer if dice.chance(70) else dice.pick(world.all("_people"))["handle"]
    moderator = people.handle_of(
        world, dice.pick(world.all("moderators", community=slug))["user_id"]
    )
    handle = turn.either(whom, moderator, "nobody_at_all")
    days = dice.pick([*rules.BAN_DAYS, *rules.BAN_DAYS[:2]])
    reason = turn.either(dice.pick(rules.REASONS), "")
    yield goto(f"/moderation/{slug}/bans")
    yield from turn.send(flows.ban(handle, days, reason), *OUTCOME, _BANS)


@operations.add("lift-ban", weight=4)
def lift_ban(turn: Turn) -> Iterator[CaseStep]:
    slug = home_of(turn).slug
    if _moderates(turn) and (bans := turn.world.all("bans", community=slug)):
        row = Target("row").with_text(people.handle_of(turn.world, turn.dice.pick(bans)["user_id"]))
        yield goto(f"/moderation/{slug}/bans")
        yield from turn.send([click(row.find("button", "Lift ban"))], *OUTCOME, _BANS)
        yield from _latest_entry(turn)
