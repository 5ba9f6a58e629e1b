"""What happens to a member's money as days pass."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    ReadMail,
    Restart,
    case,
    click,
    goto,
    read,
    rows_of,
)
from webtown.kit import Row, World, members
from webtown.sites.bank import flows
from webtown.sites.bank.app import ledger, rules
from webtown.sites.bank.app.application import application
from webtown.sites.bank.app.card_bills import bill_of
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.cases.scenes import (
    BALANCES,
    BILL,
    CODE,
    DUE,
    NOTICES,
    PAGE,
    charge_opened,
    inside,
)

families = CaseFamilies()
_PAYMENTS = (goto("/payments"), DUE, rows_of("Earlier"))
_CHECKING, _SAVINGS, _CARD = ((goto(f"/accounts/{n}"), rows_of("Transactions")) for n in (1, 2, 4))
_DISPUTES = (goto("/disputes"), rows_of("Disputes"))


def _on(world: World, month: int, day: int) -> list[CaseStep]:
    """From the first day."""
    return _after(world, (world.today.replace(month=month, day=day) - world.today).days)


def _after(world: World, days: int) -> list[CaseStep]:
    """The member comes back in another browser, since a sign-in may or may not have lasted."""
    return [Restart(later=timedelta(days)), Actor(f"{days} days on"), *inside(world)]


def _confirmed(world: World) -> list[CaseStep]:
    return [ReadMail(members(world)[0].email, "code", CODE), *flows.confirm_payment()]


@families.add("payments-later", "L3")
def payments_later(world: World) -> Iterator[Case]:
    start, terms, confirmed = inside(world), rules.rules_of(world.variant), _confirmed(world)
    rent = world.all("payments", user_id=1, status="scheduled")[0]  # due on the 3rd
    spare = ledger.checking_of(world, 1)["balance"] - rent["cents"]
    payee = world.all("payees", user_id=1)[-1]["name"]
    for day in (2, 3):
        yield case(*_on(world, 1, day), *_PAYMENTS, *_CHECKING)
    yield case(*start, *flows.transfer(CHECKING, HOLIDAY, spare), *_on(world, 1, 3), *_CHECKING)
    short = [*start, *flows.transfer(CHECKING, HOLIDAY, spare + 1)]
    for days in (terms.retry_days - 1, terms.retry_days):
        yield case(*short, *_on(world, 1, 3 + days), *_PAYMENTS, Checkpoint(), *NOTICES)
    delayed = [*short, *_on(world, 1, 3)]
    yield case(*delayed, ReadMail(members(world)[0].email))
    yield case(*delayed, *flows.transfer(HOLIDAY, CHECKING, 1), *_after(world, 1), *_PAYMENTS)
    opened: list[CaseStep] = [goto("/payments"), click("link", rent["payee"]), PAGE]
    yield case(*delayed, *opened, *flows.cancel_payment(), *_PAYMENTS)
    before_payday = flows.pay(payee, rent["cents"], day="01/14/2026")
    yield case(*short, *before_payday, *confirmed, *_on(world, 1, 15), *_CHECKING, *NOTICES)
    last_day = flows.pay(payee, 1500, day="01/31/2026", repeat="monthly", express=True)
    yield case(*start, *last_day, *confirmed, *_on(world, 4, 1), *_PAYMENTS)
    by_card = [*start, *flows.pay(payee, 4000, day="01/02/2026", source=CARD), *confirmed]
    yield case(*by_card, *flows.freeze("Credit card"), *_on(world, 1, 2), *NOTICES)
    for over in (0, 1):  # its second time meets the rent of 3 February
        cents = terms.payment_limit - rent["cents"] + over
        weekly = flows.pay(payee, cents, day="01/27/2026", repeat="weekly")
        yield case(*start, *weekly, *confirmed, *_on(world, 2, 4), *_PAYMENTS, *NOTICES)
    stale: list[CaseStep] = [Restart(later=timedelta(days=1)), goto("/pay/confirm"), TOAST]
    yield case(*start, *flows.pay(payee, 900), *stale, *_PAYMENTS)


@families.add("interest", "L3")
def interest(world: World) -> Iterator[Case]:
    start = inside(world)
    for day in (14, 15):
        yield case(*_on(world, 1, day), *_CHECKING)
    for day in (27, 28):
        yield case(*_on(world, 1, day), *_SAVINGS)
    out, back = (
        flows.transfer(SAVINGS, CHECKING, 300_000),
        flows.transfer(CHECKING, SAVINGS, 300_000),
    )
    yield case(*start, *out, *back, *_on(world, 1, 28), *_SAVINGS)
    yield case(*start, *out, *_after(world, 1), *back, *_after(world, 26), *_SAVINGS)
    for month, day in ((1, 31), (2, 1)):
        yield case(*_on(world, month, day), goto("/statements"), PAGE, *NOTICES)
    yield case(*_on(world, 2, 1), *flows.open_statement(CHECKING, "2026-01"), PAGE, Checkpoint())
    yield case(*_after(world, 730), *BALANCES, *BILL, goto("/spending"), PAGE, Checkpoint())


@families.add("card-bill", "L3")
def card_bill(world: World) -> Iterator[Case]:
    start, bill = inside(world), bill_of(world, 4, world.today)
    due, february = bill.due.day, _on(world, 2, 1)
    for day in (due, due + 1):
        yield case(*_on(world, 1, day), *_CARD, *NOTICES)
    for cents in (bill.minimum - 1, bill.minimum, bill.balance - 1, bill.balance):
        yield case(*start, *flows.transfer(CHECKING, CARD, cents), *february, *_CARD, *BILL)
    advance, settled = flows.transfer(CARD, CHECKING, 50_000), flows.set_autopay("full")
    yield case(*start, *settled, TOAST, *february, *_CARD, *BILL, Checkpoint())
    yield case(*start, *settled, *advance, *february, *_CARD, *BILL)
    partly = [*flows.set_autopay("minimum"), *flows.transfer(CHECKING, CARD, 1000)]
    yield case(*start, *partly, *_on(world, 1, due + 1), *_CARD)
    with world.fork() as then:
        application.bring_forward(then, world.now + timedelta(days=due - 2))
        emptied = flows.transfer(CHECKING, SAVINGS, ledger.checking_of(then, 1)["balance"])
    yield case(*start, *settled, *_on(world, 1, due - 1), *emptied, *_after(world, 2), *NOTICES)


@families.add("disputes-later", "L3")
def disputes_later(world: World) -> Iterator[Case]:
    start, terms = inside(world), rules.rules_of(world.variant)
    review = (rules.business_days_after(world.today, terms.review_days) - world.today).days
    history = [*ledger.history_of(world, 1), *ledger.history_of(world, 4)]
    charges = [e for e in history if ledger.is_purchase(e) and e["day"] >= "2025-12"]
    sums = [entry["cents"] for entry in charges]
    twins = [entry for entry in charges if sums.count(entry["cents"]) > 1]
    refunded = next(e for e in charges if any(o["cents"] == -e["cents"] for o in history))
    bill, *_ = (entry for entry in charges if entry["category"] == ledger.BILLS)

    def disputed(charge: Row, reason: str) -> list[CaseStep]:
        return [*charge_opened(charge, history), *flows.dispute(reason)]

    both = [*start, *disputed(twins[0], "duplicate"), *disputed(twins[1], "duplicate")]
    for days in (review - 1, review):
        yield case(*both, *_after(world, days), *_DISPUTES, *BALANCES, *NOTICES)
    decided = [*_after(world, review), *_DISPUTES, *NOTICES]
    yield case(*start, *disputed(twins[0], "unknown"), *decided, goto("/cards"), PAGE)
    yield case(*start, *disputed(refunded, "unknown"), *disputed(bill, "unknown"), *decided)
    payee = world.all("payees", user_id=1)[-1]["name"]
    for cents in (terms.goodwill_limit, terms.goodwill_limit + 1):
        paid = [*flows.pay(payee, cents), *_confirmed(world), goto("/accounts/1")]
        opened = flows.open_transaction(payee, -cents)
        yield case(*start, *paid, *opened, *flows.dispute("undelivered"), *decided)
    left = terms.dispute_days - (world.today - date.fromisoformat(bill["day"])).days
    can_dispute = read("visible", "button", "Submit dispute")
    for days in (left, left + 1):
        yield case(*_after(world, days), *charge_opened(bill, history), can_dispute, PAGE)
