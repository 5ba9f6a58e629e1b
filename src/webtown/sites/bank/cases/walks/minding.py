"""Operations that look after a member's accounts, and look at what has happened to them."""

from collections.abc import Iterator
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    CaseStep,
    Operations,
    ReadDownload,
    Target,
    Turn,
    click,
    goto,
    read,
    rows_of,
)
from webtown.sites.bank import flows
from webtown.sites.bank.app import ledger, rules
from webtown.sites.bank.cases.scenes import (
    BALANCES,
    BILL,
    NOTICE,
    NOTICES,
    charge_opened,
    table_if_any,
)

operations = Operations()


@operations.add("freeze or unfreeze")
def freeze(turn: Turn) -> Iterator[CaseStep]:
    debit, credit = turn.world.all("issued_cards", user_id=turn.user["id"])
    card = turn.dice.pick([debit, credit, credit])
    yield from (*flows.freeze(card["name"], "Unfreeze" if card["frozen"] else "Freeze"), NOTICE)


@operations.add("set autopay")
def set_autopay(turn: Turn) -> Iterator[CaseStep]:
    yield from (*flows.set_autopay(turn.dice.pick(list(rules.AUTOPAY))), NOTICE, BILL[-1])


@operations.add("set alerts")
def set_alerts(turn: Turn) -> Iterator[CaseStep]:
    balance = ledger.checking_of(turn.world, turn.user["id"])["balance"]
    large = turn.either(flows.typed(turn.number(1, 120_000)), "lots")
    yield from (*flows.set_alerts(turn.number(1, balance + 1), large), ERRORS, NOTICE, NOTICES[-1])


@operations.add("dispute a charge", weight=3)
def dispute(turn: Turn) -> Iterator[CaseStep]:
    """Often one that came twice, was refunded, is new, or is about as old as it may be."""
    world, dice = turn.world, turn.dice
    card = dice.pick(world.all("issued_cards", user_id=turn.user["id"]))
    history = ledger.history_of(world, card["account_id"])
    oldest = world.today - timedelta(days=rules.rules_of(world.variant).dispute_days + 3)
    charges = [e for e in history if ledger.is_purchase(e) and e["day"] >= str(oldest)]
    if not charges:
        return
    sums = [abs(entry["cents"]) for entry in history]
    paired = [entry for entry in charges if sums.count(-entry["cents"]) > 1]
    charge = dice.pick(dice.pick([charges, paired or charges, charges[:2], charges[-2:]]))
    yield from (*charge_opened(charge, history), rows_of("Details"))
    form = Target("button", "Submit dispute")
    yield read("visible", form)
    if turn.sees(form):
        reason = dice.pick([*rules.DISPUTE_REASONS, "duplicate"])
        yield from turn.send(
            flows.dispute(reason, turn.text(300)), ERRORS, table_if_any("Disputes")
        )


@operations.add("look at an account", weight=3)
def activity(turn: Turn) -> Iterator[CaseStep]:
    account = turn.dice.pick(ledger.accounts_of(turn.world, turn.user["id"]))
    yield from (goto(f"/accounts/{account['id']}"), rows_of("Transactions"))
    if turn.dice.chance(40):
        entry = turn.dice.pick(ledger.history_of(turn.world, account["id"])[-20:])
        fields: dict[str, int | date | str] = {
            "First day": date.fromisoformat(entry["day"]),
            "At least": abs(entry["cents"]) + turn.dice.below(2),
        }
        yield from (*flows.narrow(fields), read("text", "region", "Results"))


@operations.add("see what has happened", weight=4)
def catch_up(turn: Turn) -> Iterator[CaseStep]:
    yield from (*BALANCES, rows_of("Latest activity"), *NOTICES)
    if turn.world.all("disputes", user_id=turn.user["id"]) and turn.dice.chance(50):
        yield from (goto("/disputes"), table_if_any("Disputes"))
    else:
        yield from (goto("/payments"), table_if_any("Still to come"), rows_of("Earlier"))


@operations.add("read a statement")
def statement(turn: Turn) -> Iterator[CaseStep]:
    account = turn.dice.pick(ledger.accounts_of(turn.world, turn.user["id"]))
    month = turn.dice.pick(ledger.closed_months(turn.world, turn.user["id"])[:2])
    yield from (goto(f"/statements/{account['id']}/{month}"), rows_of("Summary"))
    yield from (click("link", "Download CSV"), ReadDownload())
    yield from (goto(f"/spending?month={month}"), table_if_any("By category"))
