"""Errands that vote, save, join and report."""

from webtown.kit import Dice, World
from webtown.sites.forum import flows
from webtown.sites.forum.app.communities import communities
from webtown.sites.forum.app.people import joined_by
from webtown.sites.forum.app.rules import REASONS
from webtown.sites.forum.tasks.draws import (
    draw_asker,
    draw_community,
    draw_thread,
    first_comments,
    top_thread,
)
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Removed,
    Task,
    added,
    click,
    goal,
    milestone,
    say_list,
)

families = Families()
_FIRST = flows.RESULTS.find("article")


@families.add("vote-on-post", "easy", count=12, max_steps=30)
def vote_on_post(world: World, dice: Dice) -> Task | None:
    me, thread, is_up = draw_asker(world, dice), draw_thread(world, dice), dice.chance(70)
    if not thread or thread.post["user_id"] == me.id:
        return None
    way = "up" if is_up else "down"
    vote = added("votes", user_id=me.id, kind="posts", item=thread.id, value=1 if is_up else -1)
    return me.task(
        [f"Vote the post {thread.name} {way}.", f"Find {thread.name} and give it my {way}vote."],
        [milestone("found the post", thread.shown), goal("voted", vote, 3)],
        [*thread.opening, click(flows.POST.find("button", "Upvote" if is_up else "Downvote"))],
    )


@families.add("upvote-best-answer", "medium", count=10, max_steps=30)
def upvote_best_answer(world: World, dice: Dice) -> Task | None:
    me, thread = draw_asker(world, dice), draw_thread(world, dice, flair="Question")
    if not thread:
        return None
    best, second, *_ = first_comments(world, thread)
    if best["user_id"] == me.id or best["score"] - second["score"] < 2:
        return None
    vote = added("votes", user_id=me.id, kind="comments", item=best["id"], value=1)
    return me.task(
        [
            f"Under {thread.name}, give my upvote to the direct answer with the highest score.",
            f"Open {thread.name}. Of the top-level comments, vote up the one that leads.",
        ],
        [milestone("opened the post", thread.opened), goal("voted for that comment", vote, 3)],
        [*thread.opening, click(flows.comment_at(best).find("button", "Upvote"))],
    )


@families.add("save-top-post", "medium", count=12, max_steps=30)
def save_top_post(world: World, dice: Dice) -> Task | None:
    me, period = draw_asker(world, dice), dice.pick(["week", "month"])
    community = draw_community(world, dice)
    thread = top_thread(world, community, period)
    if world.find("saves", user_id=me.id, post_id=thread.id):
        return None
    return me.task(
        [
            f"Save the highest-scoring post of the past {period} in {community.name} for me.",
            f"I want to read the past {period}'s top post of {community.name} later. Put it among"
            " my saved posts.",
        ],
        [
            milestone("found it", thread.shown),
            goal("saved it", added("saves", user_id=me.id, post_id=thread.id), 3),
        ],
        [*flows.top_of(community, period), click(_FIRST.find("button", "Save post"))],
    )


@families.add("swap-community", "easy", count=10, max_steps=30)
def swap_community(world: World, dice: Dice) -> Task | None:
    me, new = draw_asker(world, dice), draw_community(world, dice)
    row = dice.pick(world.all("subscriptions", user_id=me.id))
    old = communities(world)[row["community"]]
    if new.slug in joined_by(world, me.id):
        return None
    return me.task(
        [
            f"Leave {old.name} and join {new.name} instead.",
            f"I have lost interest in {old.name}. Take me out of it, and make me a member of"
            f" {new.name}.",
        ],
        [
            goal("left the old one", Removed(table="subscriptions", id=row["id"])),
            goal("joined the new one", added("subscriptions", user_id=me.id, community=new.slug)),
        ],
        [
            *flows.open_community(old),
            click("button", "Leave community"),
            *flows.open_community(new),
            click("button", "Join community"),
        ],
    )


@families.add("report-post", "medium", count=10, max_steps=35)
def report_post(world: World, dice: Dice) -> Task | None:
    me, thread, reason = draw_asker(world, dice), draw_thread(world, dice), dice.pick(REASONS)
    if not thread or thread.post["user_id"] == me.id:
        return None
    report = added("reports", user_id=me.id, kind="posts", item=thread.id)
    return me.task(
        [
            f"Report the post {thread.name}, with {reason.lower()} as the reason.",
            f"Tell the moderators about {thread.name}. The reason is: {reason.lower()}.",
        ],
        [
            goal("reported the post", report, 2),
            goal("gave the reason", added("reports", reason=reason)),
        ],
        [*thread.opening, *flows.report(flows.POST, reason)],
    )


@families.add("settle-in", "hard", count=8, max_steps=60)
def settle_in(world: World, dice: Dice) -> Task | None:
    me = draw_asker(world, dice)
    wanted = dice.sample(
        (c for c in communities(world).values() if c.slug not in joined_by(world, me.id)), 4
    )
    goals: list[Goal] = []
    steps: Flow = []
    for community in wanted:
        best, name = top_thread(world, community, "month"), community.name
        if best.post["user_id"] == me.id or world.find("saves", user_id=me.id, post_id=best.id):
            return None
        goals += [
            goal(
                f"joined {name}",
                added("subscriptions", row=name, user_id=me.id, community=community.slug),
            ),
            goal(
                f"saved the best of {name}",
                added("saves", row=name, user_id=me.id, post_id=best.id),
            ),
            goal(
                f"voted for the best of {name}",
                added("votes", row=name, user_id=me.id, kind="posts", item=best.id, value=1),
            ),
        ]
        steps += [*flows.top_of(community, "month"), click("button", "Join community")]
        steps += [click(_FIRST.find("button", label)) for label in ("Save post", "Upvote")]
    names = say_list([community.name for community in wanted])
    return me.task(
        [
            f"Join {names}. In each, save and upvote the top post of the past month.",
            f"For each of {names}: become a member, then find the past month's highest-scoring"
            " post, vote it up and save it.",
        ],
        goals,
        steps,
    )
