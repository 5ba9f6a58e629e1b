"""The members' accounts and months of history, when a world begins."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from webtown.kit import Dice, Row, World, create_member, dollars, members, share
from webtown.sites.bank.app.catalog import data, products_of
from webtown.sites.bank.app.ledger import BILLS, FEES, INCOME, TRANSFERS

CHECKING = "Everyday Checking"
SAVINGS = "Rainy Day Savings"
HOLIDAY = "Holiday Fund"
CARD = "Rewards Card"
_KINDS = {CHECKING: "checking", SAVINGS: "savings", HOLIDAY: "savings", CARD: "card"}
_MONTHS = {"full": 6, "small": 3}
_PURCHASES = {"full": 34, "small": 14}  # a month


class Entry(NamedTuple):
    day: date
    account: str  # by its name
    name: str
    category: str
    cents: int


def add_customers(world: World) -> None:
    for person in members(world):
        user_id = create_member(world, person)["id"]
        dice = world.variant.dice("bank customer", user_id)
        ids = _open_accounts(world, dice, user_id)
        bills = [
            kind | {"name": dice.pick(kind["names"]), "number": str(dice.between(10**8, 10**9 - 1))}
            for kind in data("ledger")["biller"]
        ]
        world.db.executemany(
            "INSERT INTO transactions (account_id, day, name, category, cents)"
            " VALUES (?, ?, ?, ?, ?)",
            [
                (ids[account], day.isoformat(), *rest)
                for day, account, *rest in _history(world, dice, bills)
            ],
        )
        _add_payees(world, dice, user_id, ids[CHECKING], bills)
        world.insert("alerts", user_id=user_id, low_balance=10_000, large_debit=0)
        for back, text in enumerate(data("ledger")["notices"]):
            day = world.today - timedelta(days=40 - 14 * back - dice.below(9))
            amount = dollars(dice.between(20_000, 60_000))
            world.insert("_notices", user_id=user_id, day=day, text=text.format(amount=amount))


def _open_accounts(world: World, dice: Dice, user_id: int) -> dict[str, int]:
    ids = {
        name: world.insert(
            "accounts",
            user_id=user_id,
            kind=kind,
            name=name,
            ending=str(dice.between(1000, 9999)),
            credit=50_000 * dice.between(12, 18) if kind == "card" else 0,
        )
        for name, kind in _KINDS.items()
    }
    for name, account, ending in (
        ("Debit card", CHECKING, str(dice.between(1000, 9999))),
        ("Credit card", CARD, world.get("accounts", ids[CARD])["ending"]),
    ):
        world.insert(
            "issued_cards", user_id=user_id, account_id=ids[account], name=name, ending=ending
        )
    return ids


def _history(world: World, dice: Dice, bills: list[Row]) -> list[Entry]:
    starts = [world.today.replace(day=1)]
    for _ in range(_MONTHS[world.size]):
        starts.insert(0, (starts[0] - timedelta(days=1)).replace(day=1))
    employer = dice.pick(data("ledger")["employers"])
    entries = [
        Entry(starts[0], name, "Opening deposit", TRANSFERS, dice.between(low, 2 * low))
        for name, low in ((CHECKING, 260_000), (SAVINGS, 350_000), (HOLIDAY, 30_000))
    ]
    rent = 2500 * dice.between(40, 58)
    pay = (rent + 70_000 + 5200 * _PURCHASES[world.size]) // 2 + dice.below(9000)
    rate = products_of(world.variant)["rainy-day-savings"].rate
    for first in starts[:-1]:
        totals = {name: sum(e.cents for e in entries if e.account == name) for name in _KINDS}
        entries += [Entry(first.replace(day=d), CHECKING, employer, INCOME, pay) for d in (1, 15)]
        for bill in bills:
            if "day" in bill:
                cents = dice.between(*bill["cents"]) if "cents" in bill else rent
                due = first.replace(day=bill["day"])
                entries.append(Entry(due, CHECKING, bill["name"], BILLS, -cents))
        for day, target, cents in (
            (16, SAVINGS, 15_000),
            (17, HOLIDAY, 5000),
            (20, CARD, -totals[CARD]),
        ):
            if cents > 0:
                on = first.replace(day=day)
                entries.append(Entry(on, CHECKING, f"Transfer to {target}", TRANSFERS, -cents))
                entries.append(Entry(on, target, f"Transfer from {CHECKING}", TRANSFERS, cents))
        for name in (SAVINGS, HOLIDAY):
            interest = share(totals[name], rate, 120_000) or dice.between(40, 190)
            entries.append(Entry(first.replace(day=28), name, "Interest", INCOME, interest))
        if dice.chance(40):
            day_of_fee = first.replace(day=dice.between(2, 27))
            entries.append(Entry(day_of_fee, CHECKING, "Out-of-network ATM fee", FEES, -250))
        entries += _purchases(dice, first, _PURCHASES[world.size])
    return sorted(entries, key=lambda entry: entry.day)


def _purchases(dice: Dice, first: date, count: int) -> Iterator[Entry]:
    """One of each month's is charged twice, and one is refunded."""
    kinds = [kind for kind in data("ledger")["spending"] for _ in range(kind["weight"])]
    for number in range(count):
        kind, day = dice.pick(kinds), first + timedelta(days=dice.between(1, 27))
        account = CARD if dice.chance(45) else CHECKING
        name, cents = dice.pick(kind["names"]), dice.between(*kind["cents"])
        charge = Entry(day, account, name, kind["category"], -cents)
        yield charge
        if number == 0:
            yield charge
        if number == 1:
            yield Entry(day + timedelta(days=2), account, f"Refund: {name}", charge.category, cents)


def _add_payees(world: World, dice: Dice, user_id: int, account_id: int, bills: list[Row]) -> None:
    for bill in bills:
        world.insert("payees", user_id=user_id, name=bill["name"], number=bill["number"])
        if "day" not in bill:
            continue
        usual = {
            "user_id": user_id,
            "account_id": account_id,
            "payee": bill["name"],
            "payee_number": bill["number"],
        }
        last = world.all("transactions", account_id=account_id, name=bill["name"])[-1]
        cents = -last["cents"]
        world.insert(
            "payments", **usual, cents=cents, day=last["day"], repeat="once", status="sent"
        )
        if repeat := bill.get("repeat"):
            day = world.today + timedelta(days=bill["day"] - 1)
            world.insert(
                "payments", **usual, cents=cents, day=day, repeat=repeat, status="scheduled"
            )
        if bill.get("extra"):
            world.insert(
                "payments",
                **usual,
                cents=500 * dice.between(8, 30),
                day=world.today + timedelta(days=dice.between(28, 50)),
                repeat="once",
                status="scheduled",
            )
