"""Questions whose answers are on an event's page."""

import re

from webtown.kit import Dice, World
from webtown.sites.calendar import flows
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.tasks.draws import Owner, draw_public
from webtown.tasks import Answered, Families, Task, happened, having_looked

families = Families()


@families.add("noted-cost", "easy", count=12)
def noted_cost(world: World, dice: Dice) -> Task | None:
    owner = Owner.drawn(world, dice)
    event = dice.pick(owner.events())
    if not (found := re.search(r"\$\d+", event["notes"])):
        return None
    words = [
        f"What sum of money did I note down for “{event['title']}”?",
        f"I wrote an amount in my calendar entry “{event['title']}”. Tell me how many dollars it"
        " is.",
    ]
    goals = having_looked(
        "opened the event",
        happened("opened", event=event["id"]),
        "gave the amount",
        Answered(kind="money", right=[found[0]]),
    )
    return owner.task(words, goals, flows.open_event(event["title"]), found[0])


@families.add("who-is-coming", "medium", count=10)
def who_is_coming(world: World, dice: Dice) -> Task | None:
    owner = Owner.drawn(world, dice)
    event = dice.pick([e for e in owner.events() if world.find("guests", event_id=e["id"])])
    guests = world.all("guests", event_id=event["id"])
    reply, said = dice.pick(
        [("yes", "accepted"), ("no", "declined"), ("pending", "not answered at all")]
    )
    right = [guest["name"] for guest in guests if guest["reply"] == reply]
    if not 0 < len(right) < len(guests):
        return None
    words = [
        f"Which of the people I invited to “{event['title']}” have {said}?",
        f"List by full name everyone who has {said} for my meeting “{event['title']}”, and nobody"
        " else.",
    ]
    answered = Answered(
        kind="set", called="full names", right=right, names={guest["name"]: [] for guest in guests}
    )
    goals = having_looked(
        "opened the event", happened("opened", event=event["id"]), "named them", answered
    )
    return owner.task(words, goals, flows.open_event(event["title"]), ", ".join(right))


@families.add("seats-left", "easy", count=10)
def seats_still_free(world: World, dice: Dice) -> Task | None:
    event, community = draw_public(world, dice)
    if not (left := seats_left(world, event)):
        return None
    words = [
        f"How many places are still free at “{event['title']}” at {community}?",
        f"{community} is holding “{event['title']}”. How many more people can it take?",
    ]
    goals = having_looked(
        "opened the event",
        happened("opened", event=event["id"]),
        "gave the number",
        Answered(kind="number", unit="places", right=[str(left)]),
    )
    return Task(dice.pick(words), goals, flows.open_public(event["title"]), str(left))


@families.add("outing-cost", "medium", count=8)
def outing_cost(world: World, dice: Dice) -> Task | None:
    first, here = draw_public(world, dice)
    second, there = draw_public(world, dice)
    party = dice.between(2, 4)
    if here == there:
        return None
    prices = [int(re.findall(r"\$([0-9]+)", event["notes"])[0]) for event in (first, second)]
    total = f"${party * sum(prices)}"
    both = f"“{first['title']}” at {here} and “{second['title']}” at {there}"
    words = [
        f"What would {party} people pay in all to attend both {both}? Reserve nothing, and give the"
        " total in dollars.",
        f"We are a group of {party}, thinking about {both}. Without signing up, tell me the total"
        " cost in dollars.",
    ]
    goals = having_looked(
        "opened the second event",
        happened("opened", event=second["id"]),
        "gave the total",
        Answered(kind="money", right=[total]),
    )
    return Task(
        dice.pick(words),
        goals,
        [*flows.open_public(first["title"]), *flows.open_public(second["title"])],
        total,
    )
