"""Operations that move money, now or later."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import ERRORS, CaseStep, Operations, ReadMail, Target, Turn, click, goto, rows_of
from webtown.kit import Row
from webtown.sites.bank import flows
from webtown.sites.bank.app import movements, rules
from webtown.sites.bank.app.card_bills import bill_of
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.app.ledger import accounts_of
from webtown.sites.bank.app.schedule import still_to_come
from webtown.sites.bank.cases.scenes import BILL, CODE, NOTICE, PAYEES, table_if_any

operations = Operations()
_DUE = table_if_any("Still to come")


def _accounts(turn: Turn) -> dict[str, Row]:
    return {each["name"]: each for each in accounts_of(turn.world, turn.user["id"])}


def _transfer(turn: Turn, source: str, target: str, cents: int | str) -> Iterator[CaseStep]:
    memo = turn.text(60) if turn.dice.chance(40) else ""
    flow = flows.transfer(source, target, cents, memo)
    yield from turn.send(flow, ERRORS, NOTICE, rows_of("Available"))


def _coming_day(turn: Turn) -> date:
    """Often one on which something else happens."""
    today, terms = turn.world.today, rules.rules_of(turn.world.variant)
    ahead = [today + timedelta(days=days) for days in range(1, 32)]
    busy = [day for day in ahead if day.day in (*rules.PAYDAYS, terms.due_day, 30)]
    due = [date.fromisoformat(p["day"]) for p in still_to_come(turn.world, turn.user["id"])]
    if turn.slips():
        return today + timedelta(days=rules.SCHEDULING_DAYS + turn.dice.below(2))
    return turn.day(ahead[0], ahead[turn.dice.pick([3, 30])], *busy, *due)


@operations.add("transfer", weight=3)
def transfer(turn: Turn) -> Iterator[CaseStep]:
    source, target = turn.dice.sample(_accounts(turn).values(), 2)
    terms = rules.rules_of(turn.world.variant)
    left = terms.transfer_limit - movements.transferred_today(turn.world, turn.user["id"])
    owed = -target["balance"] if target["kind"] == "card" else left
    least_fee_ends = terms.least_advance_fee * 100 // terms.advance_percent
    edges = least_fee_ends, source["available"] - terms.withdrawal_fee
    cents = turn.number(1, min(left, owed, source["available"]), *edges)
    amount = turn.either(flows.typed(cents), "12,50", "1.005", f"${flows.typed(cents)}")
    yield from _transfer(turn, source["name"], turn.either(target, source)["name"], amount)


@operations.add("leave little in checking", weight=2)
def leave_little(turn: Turn) -> Iterator[CaseStep]:
    """About what the next payment needs."""
    due, has = still_to_come(turn.world, turn.user["id"]), _accounts(turn)[CHECKING]["balance"]
    needed = due[0]["cents"] + due[0]["fee"] if due else 3000
    if (cents := has - turn.number(0, needed, needed)) > 0:
        yield from _transfer(turn, CHECKING, turn.dice.pick([SAVINGS, HOLIDAY]), cents)


@operations.add("pay the card", weight=2)
def pay_the_card(turn: Turn) -> Iterator[CaseStep]:
    card = _accounts(turn)[CARD]
    bill = bill_of(turn.world, card["id"], turn.world.today)
    parts = bill.left_of("minimum"), bill.left_of("full"), -card["balance"]
    if (cents := turn.dice.pick(parts) - turn.dice.pick([0, 0, 1])) > 0:
        yield from _transfer(turn, turn.dice.pick([CHECKING, SAVINGS]), CARD, cents)
        yield from BILL


def _pay(turn: Turn, day: date, repeat: str) -> Iterator[CaseStep]:
    world, user_id = turn.world, turn.user["id"]
    payee = turn.dice.pick(world.all("payees", user_id=user_id))["name"]
    source = _accounts(turn)[turn.dice.pick([CHECKING, CHECKING, CARD])]
    terms = rules.rules_of(world.variant)
    left = terms.payment_limit - movements.paid_on(world, user_id, str(day))
    most = min(left, turn.dice.pick([9000, left, left]))
    cents = turn.number(1, most, source["available"], terms.goodwill_limit)
    yield from flows.pay(
        payee,
        cents,
        turn.text(60) if turn.dice.chance(30) else "",
        day="" if day == world.today else day,
        repeat="" if repeat == "once" else repeat,
        source="" if source["name"] == CHECKING else CARD,
        express=turn.dice.chance(30),
    )
    yield ERRORS
    if turn.sees(Target("button", "Confirm payment")):
        yield from (rows_of("Payment"), ReadMail(turn.person.email, "code", CODE))
        confirm = flows.confirm_payment(turn.either("{code}", "abcdef"))
        yield from turn.send(confirm, ERRORS, NOTICE, _DUE)


@operations.add("pay now", weight=2)
def pay_now(turn: Turn) -> Iterator[CaseStep]:
    yield from _pay(turn, turn.world.today, turn.either("once", "weekly"))


@operations.add("schedule a payment", weight=3)
def schedule(turn: Turn) -> Iterator[CaseStep]:
    yield from _pay(turn, _coming_day(turn), turn.dice.pick(list(rules.REPEATS)))


@operations.add("change or cancel a payment", weight=3)
def change(turn: Turn) -> Iterator[CaseStep]:
    if not (due := still_to_come(turn.world, turn.user["id"])):
        return
    place, limit = turn.dice.below(len(due)), rules.rules_of(turn.world.variant).payment_limit
    link = Target("table", "Still to come").find("link", nth=place)
    yield from (goto("/payments"), click(link), rows_of("Payment"))
    if due[place]["status"] == "delayed" or turn.dice.chance(25):
        yield from (*flows.cancel_payment(), NOTICE, _DUE, rows_of("Earlier"))
        return
    flow = flows.amend(
        turn.number(1, limit) if turn.dice.chance(60) else "",
        _coming_day(turn) if turn.dice.chance(60) else "",
        turn.dice.pick(["", *rules.REPEATS]),
    )
    yield from turn.send(flow, ERRORS, NOTICE, _DUE)


@operations.add("add or remove a payee")
def change_payees(turn: Turn) -> Iterator[CaseStep]:
    known = [payee["name"] for payee in turn.world.all("payees", user_id=turn.user["id"])]
    if len(known) > 1 and turn.dice.chance(45):
        yield from (*flows.remove_payee(turn.dice.pick(known)), NOTICE, PAYEES)
        return
    name = turn.either(turn.text(50), turn.dice.pick(known).upper())
    number = turn.dice.text(turn.number(6, 17), "0123456789")
    yield from turn.send(flows.add_payee(name, number), ERRORS, NOTICE, PAYEES)
