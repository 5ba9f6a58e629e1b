"""Errands that need no account: quotes, branches, appointments and applications."""

from webtown.kit import Dice, Row, World, dollars, draw_person, long_day, short_dollars
from webtown.sites.bank import flows
from webtown.sites.bank.app import branches, rules
from webtown.sites.bank.app.catalog import Product, currencies_of, products_of
from webtown.tasks import (
    Answered,
    Check,
    Families,
    Flow,
    Task,
    added,
    click,
    goal,
    goto,
    happened,
    having_looked,
    milestone,
    one_of,
    say_day,
)

families = Families()
_PURPOSES = {"mortgage": "talk about a home loan", "notary": "get a document notarized"}


def _question(words: str, looked: Check, right: Answered, steps: Flow) -> Task:
    goals = having_looked("looked it up", looked, "gave the answer", right)
    return Task(words, goals, steps, right.right[0])


def _loan(world: World, dice: Dice) -> tuple[Product, int]:
    product = dice.pick([p for p in products_of(world.variant).values() if p.group == "loans"])
    return product, product.least + 50_000 * dice.between(1, 40)


@families.add("loan-quote", "easy", count=8, max_steps=20)
def loan_quote(world: World, dice: Dice) -> Task:
    (product, cents), years = _loan(world, dice), dice.between(2, 7)
    loan = f"{product.name} of {short_dollars(cents)}"
    words = [
        f"What would I pay each month on this bank's {loan}, over {years} years?",
        f"I am weighing a {years}-year {loan}. How much is the monthly installment?",
    ]
    monthly = dollars(rules.monthly_payment(cents, product.rate, 12 * years))
    return _question(
        f"{dice.pick(words)} Give it to the cent.",
        happened("terms"),
        Answered(kind="money", right=[monthly]),
        flows.loan(product.name, cents, 12 * years),
    )


@families.add("travel-money", "easy", count=6, max_steps=20)
def travel_money(world: World, dice: Dice) -> Task:
    currency = dice.pick(list(currencies_of(world.variant).values()))
    cents = 2000 * dice.between(5, 45)
    fee = rules.exchange_fee(rules.rules_of(world.variant), cents)
    words = [
        f"If I hand this bank {short_dollars(cents)} in all, how much do I get in {currency.code}?",
        f"My budget for {currency.code} cash is {short_dollars(cents)}, any fee included. How much"
        " will the bank give me?",
    ]
    return _question(
        f"{dice.pick(words)} Give it to two decimals.",
        happened("currencies"),
        Answered(
            kind="number",
            unit=currency.code,
            right=[dollars(rules.exchanged(cents - fee, currency.rate))[1:]],
        ),
        flows.convert(cents, currency.name),
    )


@families.add("earliest-visit", "hard", count=10, max_steps=40)
def earliest_visit(world: World, dice: Dice) -> Task | None:
    town, topic = dice.pick(world.all("branches"))["town"], dice.pick(list(_PURPOSES))
    extra = dice.pick(["Safe deposit boxes", "Foreign cash"])
    person = draw_person(dice, world.today)
    fitting = [
        branch
        for branch in world.all("branches", town=town)
        if branches.offers(branch, topic) and extra in branch["services"]
    ]
    day = dice.pick(branches.days_of(world, fitting[0])[:3])
    free = [(hour, each) for each in fitting for hour in branches.free_hours(world, each, day)]
    if not free:
        return None
    hour, branch = min(free, key=lambda pair: pair[0])
    where = f"any {town} branch that also has {extra.lower()}"
    words = [
        f"I need to {_PURPOSES[topic]} on {say_day(dice, day)}. Take the first time at {where}.",
        f"Arrange a visit to {_PURPOSES[topic]} at {where}, earliest time on {say_day(dice, day)}.",
    ]
    best = one_of(each["id"] for at, each in free if at == hour)
    goals = [
        milestone("looked at branches", happened("branches")),
        goal("chose a right branch", added("appointments", branch_id=best, status="booked"), 2),
        goal("took the earliest time", added("appointments", day=str(day), hour=hour), 2),
        goal("gave the purpose", added("appointments", topic=topic)),
        goal("gave the visitor", added("appointments", name=person.name, email=person.email)),
    ]
    found = [*flows.find_branches(town, extra), click("link", branch["name"])]
    return Task(
        f"{dice.pick(words)} I am {person.name}, {person.email}.",
        goals,
        [*found, *flows.book(day, hour, topic, person)],
    )


@families.add("apply", "medium", count=8, max_steps=40)
def apply(world: World, dice: Dice) -> Task:
    (product, cents), person = _loan(world, dice), draw_person(dice, world.today)
    income = 100_000 * dice.between(72, 140)
    words = [
        f"Put in for the {product.name}, for {short_dollars(cents)}.",
        f"I want to borrow {short_dollars(cents)} with the bank's {product.name}. Ask for it.",
    ]
    about: Row = {
        "name": person.name,
        "email": person.email,
        "born": str(person.born),
        "income": income,
    }
    return Task(
        f"{dice.pick(words)} I am {person.name} ({person.email}), born {long_day(person.born)},"
        f" and earn {short_dollars(income)} a year.",
        [
            goal(
                "applied for it", added("applications", product=product.slug, status="approved"), 2
            ),
            goal("asked for the right amount", added("applications", cents=cents)),
            goal("gave the applicant's details", added("applications", **about)),
        ],
        [goto("/rates"), click("link", product.name), *flows.apply(person, cents, income)],
    )


@families.add("offer", "easy", count=6, max_steps=20)
def offer(world: World, dice: Dice) -> Task:
    row = dice.pick(world.all("applications", status="counteroffer"))
    words = [
        f"I applied as {row['email']} under {row['reference']}. How much will they lend?",
        f"How much credit is the bank offering on application {row['reference']} ({row['email']})?",
    ]
    return _question(
        dice.pick(words),
        happened("application", reference=row["reference"]),
        Answered(kind="money", right=[dollars(row["offered"])]),
        flows.look_up("/applications", row["reference"], row["email"]),
    )
