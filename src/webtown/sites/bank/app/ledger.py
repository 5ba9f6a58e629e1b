"""Accounts, their balances, and the transactions that make them."""

from datetime import date, timedelta

from webtown.kit import Row, World

TRANSFERS, FEES, BILLS = "Transfers", "Fees", "Bills"
INCOME = "Income"
_WITH_BALANCE = """
    SELECT *, (SELECT COALESCE(SUM(cents), 0) FROM transactions WHERE account_id = accounts.id)
    AS balance FROM accounts WHERE user_id = ? ORDER BY id"""


def accounts_of(world: World, user_id: int) -> list[Row]:
    """Each with its `balance`, and what is `available` to spend."""
    rows = world.rows(_WITH_BALANCE, user_id)
    return [row | {"available": max(0, row["balance"] + row["credit"])} for row in rows]


def account_of(world: World, account_id: int) -> Row:
    owner = world.get("accounts", account_id)["user_id"]
    return next(each for each in accounts_of(world, owner) if each["id"] == account_id)


def checking_of(world: World, user_id: int) -> Row:
    """A member's checking account, with its `balance` in cents."""
    return next(each for each in accounts_of(world, user_id) if each["kind"] == "checking")


def book(
    world: World, account_id: int, name: str, category: str, cents: int, memo: str = ""
) -> int:
    return world.insert(
        "transactions",
        account_id=account_id,
        day=world.today,
        name=name,
        category=category,
        cents=cents,
        memo=memo,
    )


def history_of(world: World, account_id: int) -> list[Row]:
    """Oldest first, each with the `balance` after it."""
    return world.rows(
        "SELECT *, SUM(cents) OVER (ORDER BY day, id) AS balance FROM transactions"
        " WHERE account_id = ? ORDER BY day, id",
        account_id,
    )


def daily_balances(world: World, account_id: int, first: date) -> list[int]:
    """At the end of each day from that one to yesterday."""
    entries = world.all("transactions", account_id=account_id)
    days = (str(first + timedelta(days=n)) for n in range((world.today - first).days))
    return [sum(entry["cents"] for entry in entries if entry["day"] <= day) for day in days]


def closed_months(world: World, user_id: int) -> list[str]:
    """Such as `2025-12`, newest first."""
    rows = world.rows(
        "SELECT DISTINCT substr(day, 1, 7) AS month FROM transactions WHERE day < ?"
        " AND account_id IN (SELECT id FROM accounts WHERE user_id = ?) ORDER BY month DESC",
        world.today.replace(day=1),
        user_id,
    )
    return [row["month"] for row in rows]


def month_name(month: str) -> str:
    return f"{date.fromisoformat(f'{month}-01'):%B %Y}"


def spending_of(world: World, user_id: int, month: str) -> dict[str, int]:
    """By category, over all accounts, largest first. Refunds count against it."""
    rows = world.rows(
        "SELECT category, -SUM(cents) AS spent FROM transactions"
        " WHERE account_id IN (SELECT id FROM accounts WHERE user_id = ?)"
        " AND substr(day, 1, 7) = ? AND category NOT IN (?, ?)"
        " GROUP BY category HAVING spent > 0 ORDER BY spent DESC, category",
        user_id,
        month,
        TRANSFERS,
        INCOME,
    )
    return {row["category"]: row["spent"] for row in rows}


def is_purchase(transaction: Row) -> bool:
    return bool(transaction["cents"] < 0 and transaction["category"] not in (TRANSFERS, FEES))
