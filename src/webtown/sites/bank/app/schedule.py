"""Payments that are still to come, and what becomes of them on their day."""

from datetime import date, timedelta

from webtown.kit import Day, Row, World, dollars, long_day
from webtown.sites.bank.app import ledger, movements, rules
from webtown.sites.bank.app.notices import alert


def payments_of(world: World, user_id: int) -> list[Row]:
    """In an order that follows from what a list shows."""
    return sorted(
        world.all("payments", user_id=user_id),
        key=lambda row: (row["day"], row["payee"].casefold(), row["cents"]),
    )


def still_to_come(world: World, user_id: int) -> list[Row]:
    return [row for row in payments_of(world, user_id) if row["status"] in rules.TO_COME]


def send_due(day: Day) -> None:
    world = day.world
    due = world.rows(
        "SELECT * FROM payments WHERE status IN (?, ?) AND day <= ?", *rules.TO_COME, world.today
    )
    for payment in sorted(due, key=lambda row: (row["day"], row["cents"], row["payee"].casefold())):
        _try(day, payment if payment["repeat"] == "once" else _split_off(world, payment))


def _split_off(world: World, series: Row) -> Row:
    """Today's becomes a payment of its own, and the series moves on whatever becomes of that."""
    of_month = series["day_of_month"] or world.today.day
    following = rules.next_date(world.today, series["repeat"], of_month)
    kept = 0 if series["repeat"] == "weekly" else of_month
    world.update("payments", series["id"], day=following, day_of_month=kept)
    single = series | {"id": None, "repeat": "once", "day_of_month": 0}
    return world.get("payments", world.insert("payments", **single))


def _obstacle(world: World, source: Row, payment: Row) -> str:
    sent = world.all("payments", user_id=payment["user_id"], day=world.today, status="sent")
    left = rules.rules_of(world.variant).payment_limit - sum(row["cents"] for row in sent)
    if movements.is_frozen_card(world, source):
        return "the card is frozen"
    if payment["cents"] > left:
        return "it is over the daily limit"
    return "funds are short" if payment["cents"] + payment["fee"] > source["available"] else ""


def _try(day: Day, payment: Row) -> None:
    world, user_id = day.world, payment["user_id"]
    source = ledger.account_of(world, payment["account_id"])
    retries = timedelta(days=rules.rules_of(world.variant).retry_days)
    last_try = date.fromisoformat(payment["day"]) + retries
    which = f"Your payment of {dollars(payment['cents'])} to {payment['payee']}"
    if not (obstacle := _obstacle(world, source, payment)):
        movements.send(day, source, payment)
        world.update("payments", payment["id"], status="sent", day=world.today)
    elif world.today >= last_try:
        world.update("payments", payment["id"], status="failed")
        alert(day, user_id, f"{which} failed: {obstacle}.")
    elif payment["status"] == "scheduled":
        world.update("payments", payment["id"], status="delayed")
        alert(day, user_id, f"{which} is delayed: {obstacle}. We try until {long_day(last_try)}.")
