"""Rewrite a member's history, so that it leads to the balance that a task needs."""

from webtown.kit import Row, World
from webtown.sites.bank.app.catalog import products_of
from webtown.sites.bank.app.customers import CHECKING, SAVINGS
from webtown.sites.bank.app.ledger import INCOME, accounts_of, checking_of, history_of
from webtown.sites.bank.app.rules import monthly_interest

_ROUND_SUM = 5000


def arrive_at(world: World, user_id: int, cents: int) -> None:
    """Each month's saving grows by one round sum, and the opening deposit takes the odd rest."""
    ids = {each["name"]: each["id"] for each in accounts_of(world, user_id)}
    _drop_late_refunds(world, ids[CHECKING], cents)
    excess = checking_of(world, user_id)["balance"] - cents
    sent = world.all("transactions", account_id=ids[CHECKING], name=f"Transfer to {SAVINGS}")
    saved = world.all("transactions", account_id=ids[SAVINGS], name=f"Transfer from {CHECKING}")
    more = max(0, -(-excess // (len(sent) * _ROUND_SUM))) * _ROUND_SUM
    for debit, credit in zip(sent, saved, strict=True):
        _add(world, debit, -more)
        _add(world, credit, more)
    _add(world, history_of(world, ids[CHECKING])[0], more * len(sent) - excess)
    _mend_interest(world, ids[SAVINGS])


def _add(world: World, entry: Row, cents: int) -> None:
    world.update("transactions", entry["id"], cents=entry["cents"] + cents)


def _drop_late_refunds(world: World, account_id: int, cents: int) -> None:
    """Before one that is larger than the last balance, the account could have been overdrawn."""
    for entry in reversed(history_of(world, account_id)):
        if entry["category"] == INCOME:
            return
        if entry["cents"] > cents:
            world.delete("transactions", entry["id"])


def _mend_interest(world: World, account_id: int) -> None:
    rate = products_of(world.variant)["rainy-day-savings"].rate
    for entry in world.all("transactions", account_id=account_id, category=INCOME):
        history = history_of(world, account_id)
        if earlier := [each for each in history if each["day"][:7] < entry["day"][:7]]:
            cents = monthly_interest(earlier[-1]["balance"], rate)
            world.update("transactions", entry["id"], cents=cents)
