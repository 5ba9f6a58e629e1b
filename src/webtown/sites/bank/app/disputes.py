"""How a dispute is decided."""

from datetime import date

from webtown.kit import Day, Row, World, dollars
from webtown.sites.bank.app import ledger, rules
from webtown.sites.bank.app.notices import alert


def decided_on(world: World, dispute: Row) -> date:
    days = rules.rules_of(world.variant).review_days
    return rules.business_days_after(date.fromisoformat(dispute["day"]), days)


def decide_due(day: Day) -> None:
    for dispute in day.world.all("disputes", status="open"):
        if decided_on(day.world, dispute) <= day.world.today:
            _decide(day, dispute)


def _is_upheld(world: World, charge: Row, reason: str) -> bool:
    account = {"account_id": charge["account_id"]}
    refunds = world.all("transactions", **account, name=_refund(charge), cents=-charge["cents"])
    if any(refund["day"] >= charge["day"] for refund in refunds):
        return False
    if reason == "duplicate":
        alike = {column: charge[column] for column in ("day", "name", "cents")}
        return len(world.all("transactions", **account, **alike)) > 1
    if reason == "unknown":
        return bool(charge["category"] != ledger.BILLS)
    return bool(-charge["cents"] <= rules.rules_of(world.variant).goodwill_limit)


def _refund(charge: Row) -> str:
    return f"Refund: {charge['name']}"


def _decide(day: Day, dispute: Row) -> None:
    world = day.world
    charge = world.get("transactions", dispute["transaction_id"])
    cents, account_id = -charge["cents"], charge["account_id"]
    status = "upheld" if _is_upheld(world, charge, dispute["reason"]) else "denied"
    world.update("disputes", dispute["id"], status=status)
    text = f"Your dispute of {dollars(cents)} by {charge['name']} was {status}."
    if status == "upheld":
        ledger.book(world, account_id, _refund(charge), charge["category"], cents)
        if dispute["reason"] == "unknown":
            (card,) = world.all("issued_cards", account_id=account_id)
            world.update("issued_cards", card["id"], frozen=1)
            text += f" We froze your card ending in {card['ending']}."
    alert(day, dispute["user_id"], text)
