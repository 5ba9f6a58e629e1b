"""Check and carry out transfers and payments."""

from webtown.kit import Day, Row, Visit, World, dollars
from webtown.sites.bank.app import ledger, rules
from webtown.sites.bank.app.notices import alert
from webtown.sites.bank.app.rules import rules_of


def transferred_today(world: World, user_id: int) -> int:
    return sum(row["cents"] for row in world.all("transfers", user_id=user_id, day=world.today))


def paid_on(world: World, user_id: int, day: str, but: int | None = None) -> int:
    rows = world.all("payments", user_id=user_id, day=day)
    counted = (row for row in rows if row["status"] in ("scheduled", "sent") and row["id"] != but)
    return sum(row["cents"] for row in counted)


def transfer_fee(world: World, source: Row, cents: int) -> int:
    month = f"{world.today:%Y-%m}"
    earlier = sum(row["day"][:7] == month for row in world.all("transfers", source=source["id"]))
    return rules.transfer_fee(rules_of(world.variant), source["kind"], cents, earlier)


def is_frozen_card(world: World, account: Row) -> bool:
    frozen = world.find("issued_cards", account_id=account["id"], frozen=1)
    return account["kind"] == "card" and frozen is not None


def _funds_fault(world: World, source: Row, cents: int) -> str:
    if is_frozen_card(world, source):
        return "That card is frozen. Unfreeze it or use another account."
    if cents > source["available"]:
        return f"Insufficient funds: {dollars(source['available'])} is available, fees included."
    return ""


def transfer_fault(world: World, source: Row, target: Row, cents: int) -> str:
    left = rules_of(world.variant).transfer_limit - transferred_today(world, source["user_id"])
    if cents > left:
        return f"That is over your daily transfer limit. You can move {dollars(left)} more today."
    if target["kind"] == "card" and cents > -target["balance"]:
        return f"You owe only {dollars(max(0, -target['balance']))} on that card."
    return _funds_fault(world, source, cents + transfer_fee(world, source, cents))


def payment_fault(world: World, source: Row, payment: Row) -> str:
    """Funds are checked only for what leaves today."""
    others = paid_on(world, source["user_id"], payment["day"], payment.get("id"))
    left = rules_of(world.variant).payment_limit - others
    if payment["cents"] > left:
        return f"That is over your daily payment limit. {dollars(left)} is left for that day."
    is_due = payment["day"] == world.today.isoformat()
    return _funds_fault(world, source, payment["cents"] + payment["fee"] if is_due else 0)


def transfer(visit: Visit, source: Row, target: Row, cents: int, memo: str) -> int:
    """Returns the fee."""
    world = visit.world
    fee = transfer_fee(world, source, cents)
    world.insert(
        "transfers",
        user_id=source["user_id"],
        source=source["id"],
        target=target["id"],
        cents=cents,
        fee=fee,
        memo=memo,
        day=world.today,
    )
    move(visit, source, target, cents, fee, memo)
    return fee


def move(occasion: Visit | Day, source: Row, target: Row, cents: int, fee: int, memo: str) -> None:
    _debit(occasion, source, f"Transfer to {target['name']}", ledger.TRANSFERS, cents, fee, memo)
    name = f"Transfer from {source['name']}"
    ledger.book(occasion.world, target["id"], name, ledger.TRANSFERS, cents, memo)


def pay(visit: Visit, source: Row, payment: Row) -> int:
    """Returns the new payment's id."""
    is_due = payment["day"] == visit.world.today.isoformat()
    if is_due:
        send(visit, source, payment)
    return visit.world.insert("payments", **payment, status="sent" if is_due else "scheduled")


def send(occasion: Visit | Day, source: Row, payment: Row) -> None:
    cents, fee = payment["cents"], payment["fee"]
    _debit(occasion, source, payment["payee"], ledger.BILLS, cents, fee, payment["memo"])


def _debit(
    occasion: Visit | Day, source: Row, name: str, category: str, cents: int, fee: int, memo: str
) -> None:
    world, user_id = occasion.world, source["user_id"]
    ledger.book(world, source["id"], name, category, -cents, memo)
    if fee:
        ledger.book(world, source["id"], "Service fee", ledger.FEES, -fee, name)
    (alerts,) = world.all("alerts", user_id=user_id)
    after = source["balance"] - cents - fee
    if 0 < alerts["large_debit"] <= cents:
        alert(occasion, user_id, f"{dollars(cents)} left {source['name']}: {name}.")
    if source["kind"] == "checking" and after < alerts["low_balance"] <= source["balance"]:
        alert(occasion, user_id, f"{source['name']} is down to {dollars(after)}.")
