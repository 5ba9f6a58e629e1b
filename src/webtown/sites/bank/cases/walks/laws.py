"""What must hold after any chain of operations."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from webtown.kit import Row, World
from webtown.sites.bank.app.ledger import BILLS, TRANSFERS, history_of
from webtown.sites.bank.app.rules import rules_of


def _growth(start: World, now: World, table: str, **where: object) -> int:
    before, after = (sum(row["cents"] for row in w.all(table, **where)) for w in (start, now))
    return int(after - before)


def _new_entries(start: World, now: World) -> list[Row]:
    return now.all("transactions")[len(start.all("transactions")) :]


def transfers_cancel_out(start: World, now: World) -> Iterator[str]:
    if made := _growth(start, now, "transactions", category=TRANSFERS):
        yield f"transfers have made {made} cents"


def what_was_sent_was_debited(start: World, now: World) -> Iterator[str]:
    bills = (entry for entry in _new_entries(start, now) if entry["category"] == BILLS)
    debited = sum(max(0, -entry["cents"]) for entry in bills)
    if (sent := _growth(start, now, "payments", status="sent")) != debited:
        yield f"{sent} cents were sent, and {debited} debited"


def upheld_disputes_are_refunded(start: World, now: World) -> Iterator[str]:
    upheld = now.all("disputes", status="upheld")
    owed = -sum(now.get("transactions", each["transaction_id"])["cents"] for each in upheld)
    refunds = (e for e in _new_entries(start, now) if e["name"].startswith("Refund: "))
    if (refunded := sum(entry["cents"] for entry in refunds)) != owed:
        yield f"disputes of {owed} cents were upheld, and {refunded} refunded"


def nothing_is_overdrawn(start: World, now: World) -> Iterator[str]:
    for account in now.all("accounts", credit=0):
        if any(entry["balance"] < 0 for entry in history_of(now, account["id"])):
            yield f"account {account['id']} went below zero"


def payments_keep_their_day_and_limit(start: World, now: World) -> Iterator[str]:
    terms = rules_of(now.variant)
    for status, days in (("scheduled", 0), ("delayed", terms.retry_days)):
        for payment in now.all("payments", status=status):
            if payment["day"] <= str(now.today - timedelta(days=days)):
                yield f"a payment of {payment['day']} is still {status}"
    sent: Counter[tuple[int, str]] = Counter()
    for payment in now.all("payments", status="sent"):
        sent[payment["user_id"], payment["day"]] += payment["cents"]
    yield from (f"{c} cents left on {d}" for (_, d), c in sent.items() if c > terms.payment_limit)


LAWS = (
    transfers_cancel_out,
    what_was_sent_was_debited,
    upheld_disputes_are_refunded,
    nothing_is_overdrawn,
    payments_keep_their_day_and_limit,
)
