"""What the bank does as each day begins, in the order that its help pages give."""

from datetime import timedelta

from webtown.kit import Day, World
from webtown.sites.bank.app import card_bills, disputes, ledger, rules, schedule
from webtown.sites.bank.app.catalog import products_of
from webtown.sites.bank.app.notices import note


def each_day(day: Day) -> None:
    world, terms = day.world, rules.rules_of(day.world.variant)
    of_month = world.today.day
    if of_month == 1:
        _announce_statements(world)
        card_bills.charge_interest(world)
    if of_month in rules.PAYDAYS:
        _deposit_pay(world)
    if of_month == rules.INTEREST_DAY:
        _pay_interest(world)
    if of_month == terms.due_day + 1:
        card_bills.charge_late_fees(day)
    disputes.decide_due(day)
    schedule.send_due(day)
    if of_month == terms.due_day:
        card_bills.pay_automatically(day)
    world.execute(
        "UPDATE applications SET status = 'expired' WHERE status IN (?, ?) AND day < ?",
        *rules.OFFERS,
        world.today - timedelta(days=terms.offer_days),
    )
    world.execute(
        "UPDATE appointments SET status = 'past' WHERE status = 'booked' AND day < ?", world.today
    )


def _announce_statements(world: World) -> None:
    text = f"Your {world.today - timedelta(days=1):%B} statement is ready to download."
    for account in world.all("accounts", kind="checking"):
        note(world, account["user_id"], text)


def _deposit_pay(world: World) -> None:
    for account in world.all("accounts", kind="checking"):
        last = world.all("transactions", account_id=account["id"], category=ledger.INCOME)[-1]
        ledger.book(world, account["id"], last["name"], ledger.INCOME, last["cents"])


def _pay_interest(world: World) -> None:
    rate = products_of(world.variant)["rainy-day-savings"].rate
    for account in world.all("accounts", kind="savings"):
        lowest = min(ledger.daily_balances(world, account["id"], world.today.replace(day=1)))
        if cents := rules.monthly_interest(lowest, rate):
            ledger.book(world, account["id"], "Interest", ledger.INCOME, cents)
