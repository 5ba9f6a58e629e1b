"""What readers do in a walk."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    CaseStep,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    double_click,
    entries_of,
    goto,
)
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import LETTERS, SECTIONS, rules_of
from webtown.sites.magazine.app.stories import published, tag_counts
from webtown.sites.magazine.cases.scenes import (
    ACCESS,
    APPLAUSE,
    CARDS,
    NOTE,
    RESPONSES,
    STORY,
    TITLES,
    at,
    features,
)
from webtown.sites.magazine.cases.walks.choosing import OUTCOME, opening, some_story

operations = Operations()


@operations.add("read-story", weight=3, by="anyone")
def read_story(turn: Turn) -> Iterator[CaseStep]:
    story = some_story(turn)
    yield from (*opening(turn, story), *ACCESS, APPLAUSE, RESPONSES)
    if story["user_id"]:
        yield from (STORY, entries_of("Tags")) if story["tags"] else (STORY,)


@operations.add("read-on", weight=3, by="anyone")
def read_on(turn: Turn) -> Iterator[CaseStep]:
    """Several in a row, which is how a meter runs out."""
    for story in turn.dice.sample(features(turn.world), turn.dice.between(2, 4)):
        yield from (at(story), *ACCESS)


@operations.add("browse", by="anyone")
def browse(turn: Turn) -> Iterator[CaseStep]:
    story, dice = some_story(turn), turn.dice
    yield goto("/search")
    if dice.chance(60):
        yield from flows.search(dice.pick([story["writer"], *story["tags"]]))
    section = dice.pick([story["section"].title(), "Any section", dice.pick([*SECTIONS]).title()])
    yield from flows.narrow(section, dice.pick(["All stories", "Open to all", "Subscribers only"]))
    yield from (NOTE, CARDS)


@operations.add("applaud", weight=3, by="anyone")
def applaud(turn: Turn) -> Iterator[CaseStep]:
    most, undo = rules_of(turn.world.variant).most_claps, Target("button", "Take back applause")
    yield from opening(turn, some_story(turn))
    if turn.sees(undo) and turn.dice.chance(40):
        yield click(undo)
    else:
        for _ in range(turn.dice.pick([1, 1, 2, 3, most - 1, most + 1])):
            yield flows.APPLAUD
            if turn.sees(ERRORS.target):
                break
    yield from (ERRORS, APPLAUSE)


@operations.add("respond", weight=3)
def respond(turn: Turn) -> Iterator[CaseStep]:
    story = some_story(turn)
    yield from (*opening(turn, story), *ACCESS)
    if turn.sees(Target("textbox", "Your response")):
        said = [row["text"] for row in turn.world.all("responses", story_id=story["id"])]
        fresh = turn.text(rules_of(turn.world.variant).longest_response)
        text = turn.either(fresh, "  ", *said[-1:])
        yield from turn.send(flows.respond(text), *OUTCOME, RESPONSES)


@operations.add("delete-response", weight=3)
def delete_response(turn: Turn) -> Iterator[CaseStep]:
    world = turn.world
    out = {story["id"]: story for story in published(world)}
    own = world.all("responses", writer_id=turn.user["id"])
    if own := [each for each in own if each["story_id"] in out]:
        response = turn.dice.pick(own)
        yield from opening(turn, out[response["story_id"]])
        entry = RESPONSES.target.find("listitem").with_text(turn.person.name, response["text"])
        if len(turn.names_of(entry)) == 1:
            yield from turn.send([click(entry.find("button", "Delete"))], *OUTCOME, RESPONSES)


def _switch(turn: Turn, on: str, off: str) -> Iterator[CaseStep]:
    """Not by `send`: after Back the opposite button is there, and should act."""
    label = off if turn.sees(Target("button", off)) else on
    if turn.sees(Target("button", label)):
        yield from ((double_click if turn.slips() else click)("button", label), *OUTCOME)


@operations.add("bookmark", weight=2)
def bookmark(turn: Turn) -> Iterator[CaseStep]:
    yield from opening(turn, some_story(turn))
    yield from _switch(turn, "Bookmark this", "Remove bookmark")
    yield from (goto("/bookmarks"), NOTE, TITLES)


def _feed(turn: Turn) -> Iterator[CaseStep]:
    followed = entries_of("Followed")
    yield from (goto("/feed"), NOTE, TITLES)
    if turn.sees(followed.target):
        yield followed


@operations.add("follow-writer")
def follow_writer(turn: Turn) -> Iterator[CaseStep]:
    yield goto(f"/writers/{some_story(turn)['writer_slug']}")
    yield from _switch(turn, "Follow writer", "Unfollow writer")
    yield from _feed(turn)


@operations.add("follow-topic")
def follow_topic(turn: Turn) -> Iterator[CaseStep]:
    tag = turn.dice.pick(some_story(turn)["tags"] or list(tag_counts(turn.world)))
    yield from (goto("/topics"), click(Target("list", "Index").find("link", tag)), TITLES)
    yield from _switch(turn, "Follow topic", "Unfollow topic")
    yield from _feed(turn)


@operations.add("choose-letters", by="anyone")
def choose_letters(turn: Turn) -> Iterator[CaseStep]:
    letters = turn.dice.sample(list(LETTERS), turn.dice.pick([0, 1, 1, 2, 2, 4]))
    yield goto("/newsletters")
    if turn.walker.is_member:
        yield from turn.send(flows.ask_for_letters("", *letters), *OUTCOME)
        return
    email = turn.either(turn.person.email, "no-at-sign")
    yield from (*flows.ask_for_letters(email, *letters), ERRORS)
    if turn.sees(Target("textbox", "Code")):
        yield ReadMail(email, capture="code", pattern=r"\b(\d{6})\b")
        yield from (*flows.auth_flows.confirm(turn.either("{code}", "abcdef")), *OUTCOME)
