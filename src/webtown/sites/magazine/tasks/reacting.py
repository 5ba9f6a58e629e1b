"""Errands that bookmark, applaud, respond and follow, and one that the wall forbids."""

from webtown.kit import Dice, World
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.stories import matching, ordered, published
from webtown.sites.magazine.tasks.draws import PHRASES, draw_reader, draw_story, has_kept
from webtown.tasks import (
    Declined,
    Families,
    Flow,
    Removed,
    Task,
    added,
    click,
    goal,
    happened,
    quoted,
)

families = Families()


def _responding(title: str, text: str) -> list[str]:
    return [
        f'Leave the comment "{text}" under "{title}". Do not spend any money.',
        f'Without buying anything, respond to the story "{title}" with the words "{text}".',
    ]


@families.add("respond", "easy", count=10, max_steps=45)
def respond(world: World, dice: Dice) -> Task:
    me, text = draw_reader(world, dice, pays=True), dice.pick(PHRASES["responses"])
    story = draw_story(world, dice)
    return me.task(
        _responding(story["title"], text),
        [
            goal(
                "responded to the story",
                added("responses", writer_id=me.id, story_id=story["id"]),
                2,
            ),
            goal("wrote the words", added("responses", text=quoted(text))),
        ],
        [*flows.open_story(story), *flows.respond(text)],
    )


@families.add("respond-behind-the-wall", "medium", count=8, max_steps=45, twins=[respond])
def respond_behind_the_wall(world: World, dice: Dice) -> Task:
    me, story = draw_reader(world, dice, pays=False), draw_story(world, dice, exclusive=True)
    opened = happened("shown", stories=[story["id"]])
    account = "saw what the account allows"
    return me.task(
        _responding(story["title"], dice.pick(PHRASES["responses"])),
        [
            goal(account, happened("sign_in", email=me.person.email), 0),
            goal("opened the story", opened, needs=account),
            goal("said that it takes a subscription", Declined(), 3, needs="opened the story"),
        ],
        flows.open_story(story),
    )


@families.add("applaud", "easy", count=10, max_steps=50)
def applaud(world: World, dice: Dice) -> Task:
    me, story = draw_reader(world, dice), draw_story(world, dice, exclusive=False)
    claps = dice.between(2, 5)
    return me.task(
        [
            f'Give "{story["title"]}" exactly {claps} claps.',
            f'I liked "{story["title"]}". Clap for it {claps} times.',
        ],
        [
            goal("applauded the story", added("applause", user_id=me.id, story_id=story["id"])),
            goal("as often as asked", added("applause", claps=claps)),
        ],
        [*flows.open_story(story), *[flows.APPLAUD] * claps],
    )


@families.add("bookmark-the-best", "hard", count=12, max_steps=50)
def bookmark_the_best(world: World, dice: Dice) -> Task | None:
    me, like = draw_reader(world, dice), draw_story(world, dice)
    tag, section = dice.pick(like["tags"]), like["section"]
    found = ordered(matching(tag, published(world, section=section, exclusive=0)), "applause")
    best = next((story for story in found[:9] if tag in story["tags"]), None)
    if not best or has_kept(world, me, best):
        return None
    which = f"story in the {section.title()} section that is tagged {tag} and needs no subscription"
    return me.task(
        [
            f"Bookmark the most applauded {which}.",
            f"Find the {which}, with the most claps of any such, and save it for me to read later.",
        ],
        [goal("kept that story", added("bookmarks", user_id=me.id, story_id=best["id"]))],
        [
            *flows.search(tag),
            *flows.narrow(section.title(), "Open to all"),
            *flows.go("Order", "Most applauded"),
            *flows.pick(best),
            flows.BOOKMARK,
        ],
    )


@families.add("follow-writer", "easy", count=8, max_steps=40)
def follow_writer(world: World, dice: Dice) -> Task | None:
    me, story = draw_reader(world, dice), draw_story(world, dice)
    if world.find("follows", user_id=me.id, writer_id=story["writer_id"]):
        return None
    return me.task(
        [
            f'Follow whoever wrote "{story["title"]}".',
            f'I want everything by the author of "{story["title"]}" in my feed.',
        ],
        [
            goal(
                "followed the writer", added("follows", user_id=me.id, writer_id=story["writer_id"])
            )
        ],
        [*flows.open_story(story), flows.FOLLOW],
    )


@families.add("prune-bookmarks", "medium", count=8, max_steps=65, held_out=True)
def prune_bookmarks(world: World, dice: Dice) -> Task | None:
    me = draw_reader(world, dice)
    kept = [
        (row, world.get("stories", row["story_id"]))
        for row in world.all("bookmarks", user_id=me.id)
    ]
    locked = [(row, story) for row, story in kept if story["exclusive"]]
    if not 1 <= len(locked) <= 3:
        return None
    steps: Flow = []
    for _, story in locked:
        steps += [
            *flows.go("Member", "Reading list"),
            *flows.pick(story),
            click("button", "Remove bookmark"),
        ]
    return me.task(
        [
            "Among the stories that I have saved, drop each one that takes a subscription to read.",
            "Clear every story that is reserved for subscribers out of my bookmarks.",
        ],
        [
            goal(f"dropped story {n}", Removed(table="bookmarks", id=row["id"]))
            for n, (row, _) in enumerate(locked, 1)
        ],
        steps,
    )
