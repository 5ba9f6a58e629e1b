"""Errands on the provider's own pages, which need no account."""

from webtown.kit import Dice, World, dollars, draw_person
from webtown.sites.mail import flows
from webtown.sites.mail.app.content import articles, brand
from webtown.sites.mail.app.rules import BLOCK_GB, quote, rules_of
from webtown.sites.mail.tasks.owner import WORDS
from webtown.tasks import (
    Answered,
    Families,
    Target,
    Task,
    added,
    click,
    goal,
    happened,
    having_looked,
    quoted,
)

families = Families()


@families.add("price-a-plan", "medium", count=8, max_steps=30)
def price_a_plan(world: World, dice: Dice) -> Task:
    rules, blocks, yearly = rules_of(world.variant), dice.between(1, 8), dice.chance(60)
    plan = dice.pick(rules.plans[1:])
    seats = dice.between(2, min(plan.most_seats, 60))
    total = dollars(quote(rules, plan, seats, blocks, yearly=yearly).total)
    billing = "Yearly" if yearly else "Monthly"
    order = f"{seats} mailboxes on {plan.name} with {blocks * BLOCK_GB} GB of extra storage in all"
    words = [
        f"What would each bill come to for {order}, paid {billing.lower()}?",
        f"We want {order}, and would pay {billing.lower()}. How much is one bill?",
    ]
    right = Answered(kind="money", right=[total])
    return Task(
        dice.pick(words),
        having_looked("saw the prices", happened("prices"), "gave the total", right),
        flows.price(plan.name, seats, blocks, billing),
        total,
    )


@families.add("read-a-guide", "easy", count=4, max_steps=20)
def read_a_guide(world: World, dice: Dice) -> Task:
    slug, rule, unit, question = dice.pick(WORDS["guides"])
    value, article = str(getattr(rules_of(world.variant), rule)), articles(world.variant)[slug]
    right, name = Answered(kind="number", unit=unit, right=[value]), brand(world.variant)
    return Task(
        f"I am thinking of moving to {name}. {question}",
        having_looked("read the guide", happened("article", article=slug), "gave it", right),
        [click("link", "Help"), click("link", article["title"])],
        value,
    )


@families.add("outage-length", "medium", count=5, max_steps=20, held_out=True)
def outage_length(world: World, dice: Dice) -> Task:
    service = dice.pick(world.all("incidents"))["service"]
    place, which = dice.pick([(0, "most recent"), (1, "second most recent")])
    incident = world.all("incidents", service=service)[-1 - place]
    words = [
        f"How many minutes did {brand(world.variant)}'s {which} {service} incident last?",
        f"Find {brand(world.variant)}'s {which} outage of {service}. How long was it, in minutes?",
    ]
    minutes, looked = str(incident["minutes"]), happened("incident", incident=incident["id"])
    return Task(
        dice.pick(words),
        having_looked(
            "read the report",
            looked,
            "gave it",
            Answered(kind="number", unit="minutes", right=[minutes]),
        ),
        [*flows.incidents_of(service), click(Target("list", "Incidents").find("link", nth=place))],
        minutes,
    )


@families.add("ask-support", "easy", count=6, max_steps=35)
def ask_support(world: World, dice: Dice) -> Task:
    person, (topic, about, text) = draw_person(dice, world.today), dice.pick(WORDS["requests"])
    words = [
        f"Write to support as {person.name} ({person.email}). It is {about}: “{text}”",
        f"I am {person.name}, {person.email}. Tell the support team “{text}” File it as {about}.",
    ]
    goals = [
        goal("wrote as me", added("tickets", name=person.name, email=person.email)),
        goal("the right topic and text", added("tickets", topic=topic, message=quoted(text)), 2),
    ]
    return Task(dice.pick(words), goals, flows.ask_support(person.name, person.email, topic, text))
