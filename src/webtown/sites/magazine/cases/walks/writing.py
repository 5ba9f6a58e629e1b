"""What members do at their desks in a walk."""

from collections.abc import Iterator

from webtown.cases import (
    CaseStep,
    Flow,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    fill,
    goto,
    select,
)
from webtown.kit import Row
from webtown.sites.magazine import flows
from webtown.sites.magazine.app import rules
from webtown.sites.magazine.app.subscriptions import subscription_of
from webtown.sites.magazine.cases.scenes import OWN, STORY
from webtown.sites.magazine.cases.walks.choosing import OUTCOME, keep_in_mind

operations = Operations()
_DESK, _WALLED = goto("/desk"), click("checkbox", "For subscribers only")
_TAGS = ("winter", "Sea  salt", "first person", "BOATS", "Route 66", "gardens", "night work")


def _body(turn: Turn) -> Flow:
    limits = rules.rules_of(turn.world.variant)
    count = turn.number(limits.fewest_words, limits.words_a_minute + 1, limits.words_a_minute)
    words = turn.text().split()
    return [fill(flows.BODY, " ".join((words * count)[:count]))]


def _filing(turn: Turn) -> Flow:
    dice, most = turn.dice, rules.rules_of(turn.world.variant).most_tags
    tags = dice.sample(_TAGS, max(0, turn.number(0, most)))
    odd = [f"{_TAGS[0]}, {_TAGS[0].upper()},", "salt & sand", "o" * (rules.LONGEST_TAG + 1)]
    section = turn.either(dice.pick(list(rules.SECTIONS)).title(), "Not chosen")
    walls = dice.chance(35 if subscription_of(turn.world, turn.user["id"]) else 10)
    typed = turn.either(", ".join(tags), *odd)
    return [select("Section", section), fill("Tags", typed), *[_WALLED] * walls]


def _headline(turn: Turn) -> Flow:
    return [fill("Headline", turn.either(turn.text(rules.LONGEST_TITLE), ""))]


def _own_story(turn: Turn) -> tuple[Row, Target] | None:
    """One on the open desk, with its entry there. Mostly one of the newest."""
    own = turn.world.all("stories", writer_id=turn.user["id"])
    entries = [(s, flows.OWN_STORIES.find("listitem").with_text(s["title"])) for s in own]
    if not (distinct := [pair for pair in entries if len(turn.names_of(pair[1])) == 1]):
        return None
    story, entry = turn.dice.pick([*distinct, *distinct[-1:] * 2])
    keep_in_mind(turn, story["id"])
    return story, entry


@operations.add("write", weight=3)
def write(turn: Turn) -> Iterator[CaseStep]:
    known = {story["id"] for story in turn.world.all("stories")}
    subtitle = fill("Subtitle", turn.text(rules.LONGEST_SUBTITLE))
    button = turn.dice.pick([flows.SAVE, flows.PUBLISH, flows.PUBLISH])
    yield goto("/desk/new")
    yield from turn.send(
        [*_headline(turn), subtitle, *_body(turn), *_filing(turn), button], *OUTCOME
    )
    for story in turn.world.all("stories"):
        if story["id"] not in known:
            keep_in_mind(turn, story["id"])
    yield from (_DESK, OWN)


@operations.add("revise", weight=3)
def revise(turn: Turn) -> Iterator[CaseStep]:
    yield from (_DESK, OWN)
    if chosen := _own_story(turn):
        story, entry = chosen
        yield click(entry.find("link", "Edit"))
        yield from turn.dice.pick([_headline, _body, _filing])(turn)
        for_a_draft = [flows.SAVE, flows.PUBLISH, flows.PUBLISH, click("button", "Preview")]
        is_draft = story["status"] == "draft"
        yield turn.dice.pick(for_a_draft) if is_draft else click("button", "Republish")
        yield from OUTCOME
        yield from (STORY,) if turn.sees(STORY.target) else (_DESK, OWN)


@operations.add("withdraw", weight=2)
def withdraw(turn: Turn) -> Iterator[CaseStep]:
    yield from (_DESK, OWN)
    if chosen := _own_story(turn):
        story, entry = chosen
        button = entry.find("button", "Delete" if story["status"] == "draft" else "Unpublish")
        yield from turn.send([click(button)], *OUTCOME, OWN)
        yield from (goto("/archive"), entries_of("Index"))
