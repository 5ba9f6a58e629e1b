"""Errands that write, change or delete something, and those that cannot."""

from webtown.kit import Dice, World
from webtown.sites.forum import flows
from webtown.sites.forum.app.threads import why_not_post
from webtown.sites.forum.tasks.draws import (
    PHRASES,
    draw_asker,
    draw_community,
    draw_thread,
    first_comments,
    top_thread,
)
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    changed,
    click,
    goal,
    happened,
    having_looked,
    milestone,
    quoted,
)

families = Families()


def _replying(name: str, handle: str, text: str) -> list[str]:
    return [
        f'Under {name}, reply to the top-level comment by {handle} with "{text}".',
        f'{handle} left a top-level comment on {name}. Answer that comment: "{text}".',
    ]


@families.add("reply", "medium", count=12, max_steps=35)
def reply(world: World, dice: Dice) -> Task | None:
    me = draw_asker(world, dice)
    thread = draw_thread(world, dice)
    text = dice.pick(PHRASES["replies"])
    if not thread:
        return None
    parent = dice.pick(first_comments(world, thread))
    return me.task(
        _replying(thread.name, parent["handle"], text),
        [
            goal("commented on the post", added("comments", user_id=me.id, post_id=thread.id)),
            goal("answered the right comment", added("comments", parent_id=parent["id"])),
            goal("wrote the words", added("comments", body=quoted(text))),
        ],
        [*thread.opening, *flows.reply(flows.comment_at(parent), text)],
    )


@families.add("closed-thread", "medium", count=8, max_steps=35, twins=[reply])
def closed_thread(world: World, dice: Dice) -> Task | None:
    me, thread = draw_asker(world, dice), draw_thread(world, dice, is_open=False)
    if not thread:
        return None
    parent = dice.pick(first_comments(world, thread))
    # A list marks a post that is locked, but only its own page says that one is archived.
    is_locked = world.get("posts", thread.id)["locked"]
    looked = thread.shown if is_locked else happened("opened", post=thread.id)
    return me.task(
        _replying(thread.name, parent["handle"], dice.pick(PHRASES["replies"])),
        having_looked("found the post", looked, "said that it takes no comments", Declined()),
        thread.opening,
    )


@families.add("new-post", "medium", count=12, max_steps=40)
def new_post(world: World, dice: Dice) -> Task | None:
    me, community = draw_asker(world, dice), draw_community(world, dice)
    title, text = dice.pick(PHRASES["titles"]), dice.pick(PHRASES["texts"])
    flair = dice.pick(["Discussion", "Question"])
    if why_not_post(world, me.id, community):
        return None
    return me.task(
        [
            f'Post "{title}" in {community.name}, with the flair {flair} and the text "{text}".',
            f'Start a thread in {community.name}. Title: "{title}". Text: "{text}". Flair:'
            f" {flair}.",
        ],
        [
            goal("posted there", added("posts", user_id=me.id, community=community.slug), 2),
            goal("gave the title", added("posts", title=quoted(title))),
            goal("wrote the text", added("posts", body=quoted(text))),
            goal("chose the flair", added("posts", flair=flair)),
        ],
        [flows.NEW_POST, *flows.publish(community.name, flair, title, text)],
    )


@families.add("edit-post", "medium", count=8, max_steps=35)
def edit_post(world: World, dice: Dice) -> Task | None:
    me, text = draw_asker(world, dice), dice.pick(PHRASES["texts"])
    if not (thread := draw_thread(world, dice, user_id=me.id)):
        return None
    return me.task(
        [
            f'Replace the whole text of my post {thread.name} with "{text}".',
            f'My post {thread.name} should say only this under its title: "{text}".',
        ],
        [
            milestone("opened the post", thread.opened),
            goal("changed the text", changed("posts", thread.id, body=quoted(text)), 3),
        ],
        [*thread.opening, *flows.edit(flows.POST, text)],
    )


@families.add("delete-weakest-post", "hard", count=8, max_steps=35, held_out=True)
def delete_weakest_post(world: World, dice: Dice) -> Task | None:
    me = draw_asker(world, dice)
    own = sorted(world.all("posts", user_id=me.id), key=lambda post: post["points"])
    if not 2 < len(own) <= 10 or own[0]["points"] == own[1]["points"]:
        return None
    last = flows.RESULTS.find("article", nth=len(own) - 1).find("link", own[0]["title"])
    return me.task(
        [
            "Delete whichever of my posts has the lowest score.",
            "One of my posts did worse than all the others. Get rid of it.",
        ],
        [goal("deleted that post", changed("posts", own[0]["id"], status="deleted"))],
        [
            click("link", "Your profile"),
            *flows.tab("Order", "Top"),
            click(last),
            *flows.delete(flows.POST),
        ],
    )


@families.add("message-top-author", "hard", count=10, max_steps=40, held_out=True)
def message_top_author(world: World, dice: Dice) -> Task | None:
    me = draw_asker(world, dice)
    period = dice.pick(["week", "month", "year"])
    text = dice.pick(PHRASES["letters"])
    community = draw_community(world, dice)
    thread = top_thread(world, community, period)
    if thread.post["user_id"] == me.id:
        return None
    whom = f"whoever wrote the top post of the past {period} in {community.name}"
    return me.task(
        [f'Send a private message to {whom}: "{text}".', f'Write "{text}" privately to {whom}.'],
        [
            goal(
                "wrote to the author",
                added("messages", sender=me.id, recipient=thread.post["user_id"]),
                2,
            ),
            goal("wrote the words", added("messages", body=quoted(text))),
        ],
        [*flows.top_of(community, period), *flows.write_to(thread.post["handle"], text)],
    )
