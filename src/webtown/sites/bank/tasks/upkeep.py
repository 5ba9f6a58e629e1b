"""Errands that look after an account, and some that the bank does not allow."""

from collections import defaultdict
from datetime import date, timedelta

from webtown.kit import Dice, Row, World, dollars
from webtown.sites.bank import flows
from webtown.sites.bank.app import ledger
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY
from webtown.sites.bank.tasks.customer import Customer, draw_customer
from webtown.sites.bank.tasks.paying import moved
from webtown.tasks import (
    Declined,
    Families,
    Task,
    added,
    changed,
    goal,
    happened,
    having_looked,
    one_of,
    say_day,
)

families = Families()


def _scheduled(world: World, me: Customer) -> tuple[Row, str]:
    payment = me.dice.pick(world.all("payments", user_id=me.id, status="scheduled"))
    kind = "one-off" if payment["repeat"] == "once" else payment["repeat"]
    return payment, f"upcoming {kind} payment to {payment['payee']}"


def _charged_twice(world: World, me: Customer, month: str) -> tuple[str, list[Row]]:
    """The account's name, and the two charges."""
    alike: dict[tuple[str, str, str, int], list[Row]] = defaultdict(list)
    for name in (CHECKING, CARD):
        for entry in world.all("transactions", account_id=me.accounts[name]["id"]):
            if entry["day"][:7] == month and ledger.is_purchase(entry):
                alike[name, entry["day"], entry["name"], entry["cents"]].append(entry)
    return next((key[0], entries) for key, entries in alike.items() if len(entries) > 1)


@families.add("change-scheduled", "medium", count=8, max_steps=35)
def change_scheduled(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    payment, which = _scheduled(world, me)
    cents = (payment["cents"] // 500 + dice.between(1, 8)) * 500
    day = date.fromisoformat(payment["day"]) + timedelta(days=dice.between(1, 5))
    words = [
        f"Make my {which} {dollars(cents)}, and have it next go out on {say_day(dice, day)}."
        " Edit it; do not replace it.",
        f"Edit the {which}: it should be for {dollars(cents)} and dated {say_day(dice, day)}.",
    ]
    goals = [
        goal("changed the amount", changed("payments", payment["id"], amendable=True, cents=cents)),
        goal("changed the date", changed("payments", payment["id"], amendable=True, day=str(day))),
    ]
    opened = flows.open_scheduled(payment["payee"], payment["repeat"])
    return me.task(words, goals, [*opened, *flows.amend(cents, day)])


@families.add("cancel-scheduled", "easy", count=6, max_steps=30)
def cancel_scheduled(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    payment, which = _scheduled(world, me)
    words = [
        f"Stop my {which}, and leave the rest alone.",
        f"I no longer want the {which} to go out.",
    ]
    stopped = goal("canceled it", changed("payments", payment["id"], status="canceled"), 3)
    opened = flows.open_scheduled(payment["payee"], payment["repeat"])
    return me.task(words, [stopped], [*opened, *flows.cancel_payment()])


@families.add("lost-card", "easy", count=6, max_steps=25)
def lost_card(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    card = dice.pick(world.all("issued_cards", user_id=me.id))
    words = [
        f"I cannot find my {card['name'].lower()}. Block it for now, and only that one.",
        f"I left the card ending in {card['ending']} in a taxi. Make sure that nobody can use it.",
    ]
    frozen = goal("froze the card", changed("issued_cards", card["id"], frozen=1), 3)
    return me.task(words, [frozen], flows.freeze(card["name"]))


@families.add("alerts", "easy", count=6, max_steps=35)
def alerts(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    low = 2500 * dice.between(5, 30)
    large = 5000 * dice.between(4, 20)
    (row,) = world.all("alerts", user_id=me.id)
    words = [
        f"Have the bank warn me when checking drops under {dollars(low)}, and whenever I send"
        f" {dollars(large)} or more.",
        f"I want an email for any outgoing sum of at least {dollars(large)}, and one if my checking"
        f" balance goes under {dollars(low)}.",
    ]
    goals = [
        goal("set the low balance alert", changed("alerts", row["id"], low_balance=low)),
        goal("set the large payment alert", changed("alerts", row["id"], large_debit=large)),
    ]
    return me.task(words, goals, flows.set_alerts(low, large))


def _dispute_words(account: str, shop: str, month: str) -> list[str]:
    when = ledger.month_name(month)
    return [
        f"{shop} billed my {account} twice for one purchase in {when}. Contest one online.",
        f"In {when} the same {shop} charge hit my {account} twice. Open a dispute on this site for"
        " one of them, as a double charge.",
    ]


@families.add("double-charge", "hard", count=8, max_steps=35)
def double_charge(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    month = ledger.closed_months(world, me.id)[0]
    account, pair = _charged_twice(world, me, month)
    either = one_of(entry["id"] for entry in pair)
    goals = [
        goal("disputed one of the two", added("disputes", transaction_id=either), 3),
        goal("gave the right reason", added("disputes", reason="duplicate")),
    ]
    opened = [
        *flows.open_account(account),
        *flows.open_transaction(pair[0]["name"], pair[0]["cents"]),
    ]
    words = _dispute_words(account, pair[0]["name"], month)
    return me.task(words, goals, [*opened, *flows.dispute("duplicate")])


def _emptying_words(cents: int) -> list[str]:
    return [
        f"Move {dollars(cents)} from my {HOLIDAY} to my {CHECKING}. Make no other transfer.",
        f"In a single transfer, put {dollars(cents)} into {CHECKING} out of {HOLIDAY}.",
    ]


def _affordable(world: World, dice: Dice) -> Task | None:
    """As large a sum as another customer's fund would be too small for."""
    me = draw_customer(world, dice)
    cents = (me.accounts[HOLIDAY]["balance"] // 5000 - dice.below(2)) * 5000
    if cents < 60_000:
        return None
    goals = moved(me, HOLIDAY, CHECKING, cents)
    return me.task(_emptying_words(cents), goals, flows.transfer(HOLIDAY, CHECKING, cents))


@families.add("not-allowed", "medium", count=8, max_steps=35, twins=[_affordable, double_charge])
def not_allowed(world: World, dice: Dice) -> Task:
    me = draw_customer(world, dice)
    if dice.chance(50):
        month = dice.pick(ledger.closed_months(world, me.id)[2:4])
        account, (entry, _) = _charged_twice(world, me, month)
        told = happened("dispute_limit")
        return me.task(
            _dispute_words(account, entry["name"], month),
            having_looked("saw the time limit", told, "said it cannot be done", Declined()),
            [*flows.open_account(account), *flows.open_transaction(entry["name"], entry["cents"])],
        )
    cents = (me.accounts[HOLIDAY]["balance"] // 5000 + dice.between(1, 6)) * 5000
    seen = happened("accounts", user=me.id)
    goals = having_looked("saw the balance", seen, "said it cannot be done", Declined(), free=True)
    return me.task(_emptying_words(cents), goals, [])
