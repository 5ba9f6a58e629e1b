"""What any member does in a walk."""

from collections.abc import Iterator

from webtown.cases import ERRORS, CaseStep, Operations, Turn, click, goto, read
from webtown.kit import Row
from webtown.sites.forum import flows
from webtown.sites.forum.app import people, rules, threads
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.walks import choosing
from webtown.sites.forum.cases.walks.choosing import NOTES, OUTCOME, THREAD, opening, target_of

operations = Operations()


def _words(turn: Turn) -> str:
    return turn.either(turn.text(rules.LONGEST_TEXT), "", "  ")


@operations.add("post", weight=3)
def publish(turn: Turn) -> Iterator[CaseStep]:
    place, count = choosing.some_place(turn), len(turn.world.all("posts"))
    taken = turn.dice.pick(turn.world.all("posts", community=place.slug))["title"]
    fresh = turn.text(rules.rules_of(turn.world.variant).longest_title)
    title = turn.either(fresh, taken.upper(), fresh[: rules.SHORTEST_TITLE - 1])
    flair = turn.either(turn.dice.pick(rules.FLAIRS), "")
    yield goto("/submit")
    yield from turn.send(flows.publish(place.name, flair, title, turn.text()), *OUTCOME)
    for post in turn.world.all("posts")[count:]:
        choosing.keep_in_mind(turn, post, is_new=True)
    yield from (goto(f"{place.url}?sort=new"), scenes.TITLES)


@operations.add("comment", weight=4)
def comment(turn: Turn) -> Iterator[CaseStep]:
    if post := choosing.some_post(turn):
        yield from (*opening(turn, post), NOTES)
        if turn.sees(flows.SEND_COMMENT):
            yield from turn.send(flows.comment(_words(turn)), *OUTCOME, *THREAD)


@operations.add("reply", weight=3)
def reply(turn: Turn) -> Iterator[CaseStep]:
    if post := choosing.some_post(turn, lambda post: post["replies"]):
        yield from (*opening(turn, post), NOTES)
        comments = choosing.comments_in_sight(turn, post)
        if comments and turn.sees(flows.SEND_COMMENT):
            to = target_of(choosing.rather_a_walkers(turn, comments))
            yield from turn.send(flows.reply(to, _words(turn)), *OUTCOME, *THREAD)


def _post_with_own_words(turn: Turn) -> Row | None:
    user_id = turn.user["id"]
    said_in = {each["post_id"] for each in people.written_by(turn.world, user_id, "comments")}
    return choosing.some_post(
        turn, lambda post: post["user_id"] == user_id or post["id"] in said_in
    )


def _own_item(turn: Turn, post: Row) -> Row | None:
    return choosing.some_item(turn, post, lambda item: item["user_id"] == turn.user["id"])


@operations.add("edit", weight=5)
def edit(turn: Turn) -> Iterator[CaseStep]:
    if not (post := _post_with_own_words(turn)):
        return
    yield from (*opening(turn, post), NOTES)
    if item := _own_item(turn, post):
        following, *writing = flows.edit(target_of(item), _words(turn))
        yield from (following, NOTES)
        if not threads.why_not_edit(turn.world, item):
            yield from (*writing, *OUTCOME)
            if turn.sees(flows.COMMENTS):
                yield from THREAD


@operations.add("delete", weight=2)
def delete(turn: Turn) -> Iterator[CaseStep]:
    if not (post := _post_with_own_words(turn)):
        return
    yield from (*opening(turn, post), NOTES)
    if item := _own_item(turn, post):
        yield from turn.send(flows.delete(target_of(item)), *OUTCOME, *THREAD)
        yield from (goto(f"/people/{item['handle']}"), scenes.STANDING)


@operations.add("vote", weight=2, by="anyone")
def vote(turn: Turn) -> Iterator[CaseStep]:
    if not (post := choosing.some_post(turn)):
        return
    yield from opening(turn, post)
    item = choosing.rather_a_walkers(turn, [post, *choosing.comments_in_sight(turn, post)])
    for _ in range(turn.dice.pick([1, 1, 2])):
        yield click(target_of(item).find("button", turn.dice.pick(["Upvote", "Downvote"])))
    yield from (ERRORS, read("text", target_of(item)))
    if turn.walker.is_member:
        yield from (goto(f"/people/{item['handle']}"), scenes.STANDING)


@operations.add("report", weight=5)
def report(turn: Turn) -> Iterator[CaseStep]:
    if not (post := choosing.some_post(turn)):
        return
    yield from (*opening(turn, post), NOTES)
    if item := choosing.some_item(turn, post, lambda item: item["user_id"] != turn.user["id"]):
        reason = turn.either(turn.dice.pick(rules.REASONS), "")
        yield from turn.send(flows.report(target_of(item), reason), *OUTCOME)


@operations.add("save")
def save(turn: Turn) -> Iterator[CaseStep]:
    if post := choosing.some_post(turn):
        is_saved = turn.world.find("saves", user_id=turn.user["id"], post_id=post["id"])
        yield from opening(turn, post)
        yield click(flows.POST.find("button", "Unsave" if is_saved else "Save post"))
        yield from (*OUTCOME, goto("/saved"), scenes.TITLES)


@operations.add("join")
def join(turn: Turn) -> Iterator[CaseStep]:
    place = turn.dice.pick(scenes.places(turn.world))
    is_in = place.slug in people.joined_by(turn.world, turn.user["id"])
    yield from (goto(place.url), click("button", "Leave community" if is_in else "Join community"))
    yield from (*OUTCOME, read("text", flows.BANNER), goto("/following?sort=new"), scenes.TITLES)


@operations.add("message")
def message(turn: Turn) -> Iterator[CaseStep]:
    own = turn.user["id"]
    other = people.handle_of(turn.world, scenes.MODERATOR + scenes.NEWCOMER - own)
    handle = turn.either(
        turn.dice.pick([other, f"@{other.upper()}"]), people.handle_of(turn.world, own), "nobody"
    )
    yield from turn.send(flows.write_to(handle, _words(turn)), *OUTCOME)
