"""Transfers, payees and payments."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    TOAST,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    close_tab,
    double_click,
    goto,
    new_tab,
    rows_of,
)
from webtown.kit import World, members
from webtown.sites.bank import flows
from webtown.sites.bank.app.customers import CARD, CHECKING, HOLIDAY, SAVINGS
from webtown.sites.bank.app.ledger import accounts_of
from webtown.sites.bank.app.rules import rules_of
from webtown.sites.bank.cases.scenes import BALANCES, CODE, DUE, PAGE, PAYEES, inside

families = CaseFamilies()


@families.add("transfers", "L2")
def transfers(world: World) -> Iterator[Case]:
    start, terms = inside(world), rules_of(world.variant)
    has = {account["name"]: account["balance"] for account in accounts_of(world, 1)}
    for source, target, cents in (
        (CHECKING, SAVINGS, 12_345),
        (HOLIDAY, CHECKING, has[HOLIDAY]),
        (SAVINGS, CARD, -has[CARD]),
        (CARD, CHECKING, 4000),
        (CARD, CHECKING, 90_000),
    ):
        yield case(*start, *flows.transfer(source, target, cents, "Top up"), PAGE, *BALANCES)
    for source, target, cents in (
        (CHECKING, CHECKING, 0),
        (HOLIDAY, CHECKING, has[HOLIDAY] + 1),
        (SAVINGS, CARD, 1 - has[CARD]),
        (SAVINGS, CHECKING, terms.transfer_limit + 1),
    ):
        yield case(*start, *flows.transfer(source, target, cents), ERRORS)
    yield case(*start, goto("/transfers"), click("button", "Make transfer"), ERRORS, Checkpoint())
    yield case(*start, *flows.transfer(CHECKING, SAVINGS, 100, "long " * 13), ERRORS)
    *filled, _ = flows.transfer(CHECKING, SAVINGS, 700)
    yield case(*start, *filled, double_click("button", "Make transfer"), TOAST, *BALANCES)
    yield case(*start, *flows.transfer(CHECKING, SAVINGS, "12,50"), ERRORS)
    often = flows.transfer(SAVINGS, CHECKING, 1000) * (terms.free_withdrawals + 1)
    yield case(*start, *often, TOAST, rows_of("Transfers"), goto("/accounts/2"), PAGE)


@families.add("payees", "L2")
def payees(world: World) -> Iterator[Case]:
    start, known = inside(world), world.all("payees", user_id=1)
    yield case(*start, *flows.add_payee("Quill <&> Sons", "12-34 56"), TOAST, PAYEES)
    for name, number in (
        ("", "12345"),
        (known[0]["name"].upper(), "1" * 18),
        ("Long" * 13, "123456"),
    ):
        yield case(*start, *flows.add_payee(name, number), ERRORS)
    for payee in (known[0], known[-1]):
        yield case(*start, *flows.remove_payee(payee["name"]), TOAST, PAYEES)
    listed, *remove = flows.remove_payee(known[-1]["name"])
    yield case(*start, listed, new_tab(), listed, *remove, close_tab(), *remove, TOAST, PAYEES)


@families.add("payments", "L3")
def payments(world: World) -> Iterator[Case]:
    start, email = inside(world), members(world)[0].email
    name, limit = world.all("payees", user_id=1)[-1]["name"], rules_of(world.variant).payment_limit
    code = ReadMail(email, capture="code", pattern=CODE)
    confirm, asked = [code, *flows.confirm_payment()], [*start, *flows.pay(name, 4250, "March")]
    yield from at_both_widths(*asked, PAGE)
    yield case(*asked, ReadMail(email, "code", code.pattern, reads_the_rest=True))
    yield case(*asked, *confirm, PAGE, Restart(), *BALANCES)
    yield case(*asked, *flows.confirm_payment("abcdef"), ERRORS, *BALANCES)
    yield case(*asked, click("button", "Discard"), TOAST, goto("/pay/confirm"), TOAST)
    resent: list[CaseStep] = [
        ReadMail(email, "old", code.pattern),
        click("button", "Send a new code"),
        TOAST,
    ]
    yield case(*asked, *resent, *flows.confirm_payment("{old}"), ERRORS, *confirm, TOAST)
    dear = flows.pay(name, 10_000, source=CARD, express=True)
    yield case(*start, *dear, rows_of("Payment"), *confirm, goto("/accounts/4"), PAGE)
    full = flows.pay(name, limit, day="02/27/2026", repeat="quarterly")
    yield case(*start, *full, *confirm, TOAST, DUE, *flows.pay(name, 1, day="02/27/2026"), ERRORS)
    for wrong in (
        flows.pay(name, limit + 1),
        flows.pay(name, "ten", day="12/31/2025"),
        flows.pay(name, 100, day="01/02/2027"),
        flows.pay(name, 100, repeat="weekly"),
        [goto("/pay"), click("button", "Review payment")],
    ):
        yield case(*start, *wrong, ERRORS)
    yield case(*asked, *flows.remove_payee(name), goto("/pay/confirm"), *confirm, ERRORS)
    meanwhile = [new_tab(), *flows.pay(name, 9900, "April"), close_tab()]
    refused = [*confirm, ERRORS, rows_of("Payment")]
    yield case(*asked, *meanwhile, *refused, *confirm, TOAST, *BALANCES)


@families.add("scheduled", "L3")
def scheduled(world: World) -> Iterator[Case]:
    payment = world.all("payments", user_id=1, status="scheduled")[1]
    opened = [*inside(world), *flows.open_scheduled(payment["payee"], payment["repeat"])]
    yield from at_both_widths(*opened, PAGE)
    yield case(*inside(world, f"/payments/{payment['id']}", member=1), PAGE)
    yield case(
        *opened,
        *flows.amend(8800, "02/02/2026", "weekly"),
        TOAST,
        Restart(),
        goto("/payments"),
        DUE,
    )
    yield case(*opened, *flows.amend(day="01/01/2026"), ERRORS)
    yield case(*opened, *flows.amend(rules_of(world.variant).payment_limit + 1), ERRORS)
    yield case(*opened, *flows.cancel_payment(), PAGE, click("link", payment["payee"]), PAGE)
    yield case(*opened, *flows.cancel_payment(), *flows.remove_payee(payment["payee"]), TOAST)
    meanwhile = [new_tab(), *flows.open_scheduled(payment["payee"], payment["repeat"])]
    meanwhile += [*flows.amend(7700), close_tab()]
    yield case(*opened, *meanwhile, *flows.amend(memo="Stale"), ERRORS, rows_of("Payment"))
