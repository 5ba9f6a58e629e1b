"""Errands for a community's moderators."""

from webtown.kit import Dice, World
from webtown.sites.forum import flows
from webtown.sites.forum.app.communities import Community, communities
from webtown.sites.forum.app.people import moderated_by
from webtown.sites.forum.app.rules import BAN_DAYS
from webtown.sites.forum.app.threads import queue_of
from webtown.sites.forum.tasks.draws import Asker, draw_asker
from webtown.tasks import Families, Task, added, changed, click, goal

families = Families()


def _moderator(world: World, dice: Dice) -> tuple[Asker, Community]:
    while True:
        me = draw_asker(world, dice)
        if slugs := moderated_by(world, me.id):
            return me, communities(world)[slugs[0]]


@families.add("clear-queue", "hard", count=10, max_steps=35)
def clear_queue(world: World, dice: Dice) -> Task:
    me, community = _moderator(world, dice)
    bad = dice.pick(
        [("Spam",), ("Spam", "Harassment"), ("Spam", "Misleading"), ("Harassment", "Off topic")]
    )
    goals, steps = [], [*flows.open_community(community), *flows.tab("Sections", "Queue")]
    for place, item in enumerate(queue_of(world, community.slug), start=1):
        status = "removed" if item["reasons"][0] in bad else "approved"
        goals.append(
            goal(f"decided report {place}", changed(item["kind"], item["id"], status=status))
        )
        label = "Take down" if status == "removed" else "Let it stand"
        steps.append(click(flows.REPORTED.find("article").find("button", label)))
    reasons = " or ".join(bad).lower()
    return me.task(
        [
            f"I moderate {community.name}. Empty its queue: remove what was reported as {reasons},"
            " and approve the rest.",
            f"Go through the reports in {community.name}. Whatever is flagged as {reasons} goes,"
            " and everything else is approved.",
        ],
        goals,
        steps,
    )


@families.add("ban-harasser", "hard", count=8, max_steps=40, held_out=True)
def ban_harasser(world: World, dice: Dice) -> Task:
    (me, community), days = _moderator(world, dice), dice.pick(BAN_DAYS)
    item = next(each for each in queue_of(world, community.slug) if "Harassment" in each["reasons"])
    looking = [*flows.open_community(community), *flows.tab("Sections", "Queue")]
    return me.task(
        [
            f"A comment in {community.name} was reported for harassment. Ban its author for {days}"
            " days, for that reason. Leave the comment for the other moderators.",
            f"Whoever is in the queue of {community.name} for harassment gets a ban of {days} days,"
            " with that as the reason. Do not touch the queue itself.",
        ],
        [
            goal(
                "banned the author",
                added("bans", user_id=item["user_id"], community=community.slug),
                2,
            ),
            goal("for that long", added("bans", days=days)),
            goal("for that reason", added("bans", reason="Harassment")),
        ],
        [*looking, *flows.tab("Sections", "Bans"), *flows.ban(item["handle"], days, "Harassment")],
    )
