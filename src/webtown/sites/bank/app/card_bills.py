"""A credit card's monthly bill: what is due, autopay, the late fee and interest."""

from dataclasses import dataclass
from datetime import date, timedelta

from webtown.kit import Day, Row, World, dollars
from webtown.sites.bank.app import ledger, movements, rules
from webtown.sites.bank.app.catalog import products_of
from webtown.sites.bank.app.notices import alert


@dataclass(frozen=True)
class Bill:
    balance: int  # what was owed when the month before ended
    minimum: int
    due: date
    paid: int  # since then, up to the due date; refunds count

    def left_of(self, part: str) -> int:
        """Of the `minimum`, or of the `full` balance."""
        return max(0, (self.minimum if part == "minimum" else self.balance) - self.paid)


def bill_of(world: World, account_id: int, month: date) -> Bill:
    """The one that is due in the month of that day."""
    terms = rules.rules_of(world.variant)
    first, due = month.replace(day=1), month.replace(day=terms.due_day)
    entries = world.all("transactions", account_id=account_id)
    owed = max(0, -sum(each["cents"] for each in entries if each["day"] < str(first)))
    paid = sum(max(0, each["cents"]) for each in entries if str(first) <= each["day"] <= str(due))
    return Bill(owed, rules.minimum_payment(terms, owed), due, paid)


def pay_automatically(day: Day) -> None:
    world = day.world
    for card in world.rows("SELECT * FROM issued_cards WHERE autopay != 'off'"):
        account = ledger.account_of(world, card["account_id"])
        checking = ledger.checking_of(world, card["user_id"])
        cents = bill_of(world, account["id"], world.today).left_of(card["autopay"])
        if cents > checking["available"]:
            text = f"Autopay of {dollars(cents)} to {account['name']} failed: funds are short."
            alert(day, card["user_id"], text)
        elif cents:
            movements.move(day, checking, account, cents, 0, "Autopay")


def charge_late_fees(day: Day) -> None:
    world = day.world
    for account in world.all("accounts", kind="card"):
        bill = bill_of(world, account["id"], world.today)
        if bill.left_of("minimum"):
            fee = min(rules.rules_of(world.variant).late_fee, bill.minimum)
            ledger.book(world, account["id"], "Late fee", ledger.FEES, -fee)
            missed = f"You missed the minimum payment on {account['name']}."
            alert(day, account["user_id"], f"{missed} The late fee is {dollars(fee)}.")


def charge_interest(world: World) -> None:
    """For the month that has just ended."""
    first = (world.today - timedelta(days=1)).replace(day=1)
    rate = products_of(world.variant)["rewards-card"].rate
    for account in world.all("accounts", kind="card"):
        if bill_of(world, account["id"], first).left_of("full") or _advanced(world, account, first):
            owed = [max(0, -each) for each in ledger.daily_balances(world, account["id"], first)]
            if cents := rules.monthly_interest(sum(owed), rate, len(owed)):
                ledger.book(world, account["id"], "Interest charge", ledger.FEES, -cents)


def _advanced(world: World, account: Row, since: date) -> bool:
    return any(row["day"] >= str(since) for row in world.all("transfers", source=account["id"]))
