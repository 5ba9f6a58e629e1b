"""Errands that move money."""

from datetime import timedelta

from webtown.kit import Dice, Row, World, dollars, draw_person
from webtown.sites.bank import flows
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.tasks.customer import MAILBOX, Customer, draw_customer
from webtown.tasks import (
    FETCH_CODE,
    Families,
    Goal,
    Pattern,
    Task,
    added,
    changed,
    goal,
    quoted,
    say_day,
)

families = Families()
_CONFIRM = [*FETCH_CODE, *flows.confirm_payment()]
_HOW_OFTEN = {"weekly": "every week", "monthly": "every month", "quarterly": "every three months"}


def moved(me: Customer, source: str, target: str, cents: int) -> list[Goal]:
    ends = {"source": me.accounts[source]["id"], "target": me.accounts[target]["id"]}
    return [
        goal("moved money between the right accounts", added("transfers", **ends)),
        goal("moved the right amount", added("transfers", cents=cents), 2),
    ]


def _paid(
    me: Customer, payee: Row, cents: int, source: str = CHECKING, **terms: Pattern
) -> list[Goal]:
    to = {"payee": payee["name"], "payee_number": payee["number"]}
    return [
        goal("paid the right payee", added("payments", user_id=me.id, **to), 2),
        goal("paid the right amount", added("payments", cents=cents), 2),
        goal(
            "paid from the right account", added("payments", account_id=me.accounts[source]["id"])
        ),
        *(
            goal(f"the right {k} on the payment", added("payments", **{k: v}))
            for k, v in terms.items()
        ),
    ]


def _stranger(world: World, dice: Dice) -> Row:
    return {"name": draw_person(dice, world.today).name, "number": str(dice.between(10**7, 10**10))}


@families.add("transfer", "easy", count=10, max_steps=35)
def transfer(world: World, dice: Dice) -> Task:
    me, (source, target) = draw_customer(world, dice), dice.sample([CHECKING, SAVINGS, HOLIDAY], 2)
    cents = 500 * dice.between(4, 60)
    words = [
        f"Move {dollars(cents)} from my {source} to my {target}.",
        f"Put {dollars(cents)} into {target}, taking it out of {source}.",
        f"My {target} needs another {dollars(cents)}. Send it over from {source}.",
    ]
    return me.task(words, moved(me, source, target, cents), flows.transfer(source, target, cents))


@families.add("settle-up", "medium", count=8, max_steps=35)
def settle_up(world: World, dice: Dice) -> Task | None:
    me, source = draw_customer(world, dice), dice.pick([CHECKING, SAVINGS])
    if dice.chance(50):
        target, cents = CARD, -me.accounts[CARD]["balance"]
        wish = f"clear everything that I owe on my {CARD}"
    else:
        aim = (me.accounts[HOLIDAY]["balance"] // 10_000 + dice.between(2, 6)) * 10_000
        target, cents = HOLIDAY, aim - me.accounts[HOLIDAY]["balance"]
        wish = f"bring my {HOLIDAY} up to exactly {dollars(aim)}"
    if not 0 < cents <= me.accounts[source]["balance"]:
        return None
    words = [
        f"With one transfer from {source}, {wish}.",
        f"Please {wish}, in one go, out of {source}.",
    ]
    return me.task(words, moved(me, source, target, cents), flows.transfer(source, target, cents))


@families.add("pay-bill", "medium", count=10, max_steps=50)
def pay_bill(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    payee, cents = dice.pick(world.all("payees", user_id=me.id)), dice.between(2000, 32_000)
    source, express = dice.pick([CHECKING, CHECKING, CARD]), dice.chance(40)
    memo = f"Invoice {dice.between(1000, 9999)}"
    haste = (
        "It has to arrive today, even at a fee." if express else "Do not pay for faster delivery."
    )
    rest = f'with the note "{memo}". {haste} {MAILBOX}'
    words = [
        f"Send {payee['name']} {dollars(cents)} today from my {source}, {rest}",
        f"I owe {payee['name']} {dollars(cents)}. Settle it now out of my {source}, {rest}",
    ]
    speed = "express" if express else "standard"
    goals = _paid(me, payee, cents, source, status="sent", speed=speed, memo=quoted(memo))
    chosen = "" if source == CHECKING else source  # the form starts at checking
    steps = flows.pay(payee["name"], cents, memo, source=chosen, express=express)
    return me.task(words, goals, [*steps, *_CONFIRM])


@families.add("standing-order", "hard", count=8, max_steps=65)
def standing_order(world: World, dice: Dice) -> Task:
    me, payee, cents = draw_customer(world, dice), _stranger(world, dice), 500 * dice.between(6, 70)
    day, repeat = world.today + timedelta(days=dice.between(4, 50)), dice.pick(list(_HOW_OFTEN))
    who = f"{payee['name']} (account {payee['number']})"
    terms = (
        f"{dollars(cents)} {_HOW_OFTEN[repeat]} from checking, first on {say_day(dice, day)},"
        f" with no fee. {MAILBOX}"
    )
    words = [
        f"I have hired {who}. Arrange to pay them {terms}",
        f"Set things up so {who} gets {terms}",
    ]
    when = {"day": day.isoformat(), "repeat": repeat, "speed": "standard", "status": "scheduled"}
    goals = [goal("saved the payee", added("payees", user_id=me.id, **payee))]
    steps = [*flows.add_payee(**payee), *flows.pay(payee["name"], cents, day=day, repeat=repeat)]
    return me.task(words, [*goals, *_paid(me, payee, cents, CHECKING, **when)], [*steps, *_CONFIRM])


@families.add("moving-house", "hard", count=6, max_steps=85, held_out=True)
def moving_house(world: World, dice: Dice) -> Task | None:
    me, payee = draw_customer(world, dice), _stranger(world, dice)
    old = max(world.all("payments", user_id=me.id, status="scheduled"), key=lambda p: p["cents"])
    rent, cushion = 2500 * dice.between(42, 66), 5000 * dice.between(8, 30)
    day = world.today + timedelta(days=dice.between(5, 20))
    if world.find("payments", user_id=me.id, day=day):
        return None
    errands = (
        f"Stop the rent that goes to {old['payee']}, but keep them in my list. My new landlord is"
        f" {payee['name']}, account {payee['number']}: pay them {dollars(rent)} from checking every"
        f" month, starting {say_day(dice, day)}, with no fee. Also shift {dollars(cushion)} from"
        f" {SAVINGS} to checking for the movers. {MAILBOX}"
    )
    when = {"day": day.isoformat(), "repeat": "monthly", "speed": "standard", "status": "scheduled"}
    goals = [
        goal("stopped the old rent", changed("payments", old["id"], status="canceled"), 2),
        goal("saved the landlord", added("payees", user_id=me.id, **payee)),
        *_paid(me, payee, rent, CHECKING, **when),
        *moved(me, SAVINGS, CHECKING, cushion),
    ]
    steps = [
        *flows.open_scheduled(old["payee"], "monthly"),
        *flows.cancel_payment(),
        *flows.add_payee(**payee),
        *flows.pay(payee["name"], rent, day=day, repeat="monthly"),
        *_CONFIRM,
        *flows.transfer(SAVINGS, CHECKING, cushion),
    ]
    return me.task([f"I am moving. {errands}", f"I signed a new lease. {errands}"], goals, steps)
