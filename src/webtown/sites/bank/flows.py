"""How a person does things at the bank. A member's flows start anywhere, once signed in."""

from datetime import date

from webtown.cases import MAIN
from webtown.kit import Person, dollars, short_day
from webtown.sites.bank.app.customers import CHECKING
from webtown.sites.bank.app.ledger import month_name
from webtown.sites.bank.app.pages.signing_in import auth
from webtown.sites.bank.app.rules import AUTOPAY, DISPUTE_REASONS, REPEATS, TOPICS, hour_name
from webtown.tasks import AuthFlows, Flow, Target, click, fill, goto, see, select

auth_flows = AuthFlows(auth.paths, register_button="Enroll now")
AGREE = click("button", "Yes, go ahead")
CANCEL_VISIT = [click("button", "Cancel appointment"), AGREE]
WITHDRAW = [click("button", "Withdraw application"), AGREE]
_ACCOUNTS = Target("list", "Accounts")


def typed(value: int | date | str) -> str:
    """An amount in cents, or a date, as a person types it. Text stays as it is."""
    if isinstance(value, date):
        return f"{value:%m/%d/%Y}"
    return dollars(value)[1:] if isinstance(value, int) else value


def filling(fields: dict[str, int | date | str]) -> Flow:
    """Empty ones are left alone."""
    return [fill(name, typed(value)) for name, value in fields.items() if value != ""]


def enter(member: Person) -> Flow:
    """From the home page to the member's balances."""
    return [click("link", "Sign in"), *auth_flows.enter_credentials(member)]


def see_checking_balance() -> Flow:
    return [goto("/accounts"), see(_ACCOUNTS.find("listitem").with_text(CHECKING))]


def open_account(name: str) -> Flow:
    """From the member's balances."""
    return [click(_ACCOUNTS.find("link", name))]


def narrow(fields: dict[str, int | date | str]) -> Flow:
    return [*filling(fields), click("button", "Apply filters")]


def open_statement(account: str, month: str) -> Flow:
    return [goto("/statements"), click(Target("list", account).find("link", month_name(month)))]


def transfer(source: str, target: str, amount: int | str, memo: str = "") -> Flow:
    return [
        goto("/transfers"),
        select("From account", source),
        select("To account", target),
        *filling({"Amount": amount, "Memo": memo}),
        click("button", "Make transfer"),
    ]


def add_payee(name: str, number: str) -> Flow:
    fields = filling({"Payee name": name, "Account number": number})
    return [goto("/payees"), *fields, click("button", "Add payee")]


def remove_payee(name: str) -> Flow:
    return [goto("/payees"), click("button", f"Remove {name}"), AGREE]


def _terms(amount: int | str, day: date | str, repeat: str, memo: str) -> Flow:
    fields = filling({"Amount": amount, "Send on": day, "Memo": memo})
    return [*fields, *([select("Frequency", REPEATS[repeat])] if repeat else [])]


def pay(
    payee: str,
    amount: int | str,
    memo: str = "",
    *,
    day: date | str = "",
    repeat: str = "",
    source: str = "",
    express: bool = False,
) -> Flow:
    """Up to the page that asks for the mailed code. By default today, once, from checking."""
    return [
        goto("/pay"),
        select("Pay to", payee),
        *([select("Pay from", source)] if source else []),
        *_terms(amount, day, repeat, memo),
        *([click("radio", "Express")] if express else []),
        click("button", "Review payment"),
    ]


def confirm_payment(code: str = "{code}") -> Flow:
    return [fill(MAIN.find("textbox", "Code"), code), click("button", "Confirm payment")]


def open_scheduled(payee: str, repeat: str) -> Flow:
    row = Target("table", "Still to come").find("row").with_text(payee, REPEATS[repeat])
    return [goto("/payments"), click(row.find("link"))]


def amend(amount: int | str = "", day: date | str = "", repeat: str = "", memo: str = "") -> Flow:
    return [*_terms(amount, day, repeat, memo), click("button", "Save changes")]


def cancel_payment() -> Flow:
    return [click("button", "Cancel payment"), AGREE]


def freeze(card: str, button: str = "Freeze") -> Flow:
    return [goto("/cards"), click(Target("region", card).find("button", button))]


def set_autopay(part: str) -> Flow:
    chosen = select("Pay from checking when due", AUTOPAY[part])
    return [goto("/cards"), chosen, click("button", "Save autopay")]


def open_transaction(name: str, cents: int) -> Flow:
    """From its account's page."""
    row = Target("table", "Transactions").find("row").with_text(dollars(cents))
    return [*narrow({"Search transactions": name}), click(row.find("link"))]


def dispute(reason: str, details: str = "") -> Flow:
    chosen = select("What went wrong", DISPUTE_REASONS[reason])
    return [chosen, *filling({"Details": details}), click("button", "Submit dispute")]


def set_alerts(low: int | str = "", large: int | str = "") -> Flow:
    fields = filling({"Checking falls below": low, "transfer reaches": large})
    return [goto("/alerts"), *fields, click("button", "Save alerts")]


def loan(product: str, amount: int | str, months: object) -> Flow:
    fields = filling({"Amount": amount, "Months": str(months)})
    return [
        goto("/tools/loan"),
        select("Kind of loan", product),
        *fields,
        click("button", "Calculate"),
    ]


def savings(product: str, amount: int | str, monthly: int | str, years: object) -> Flow:
    fields = filling({"Starting amount": amount, "Added each": monthly, "Years": str(years)})
    kind = select("Kind of account", product)
    return [goto("/tools/savings"), kind, *fields, click("button", "Calculate")]


def convert(amount: int | str, currency: str) -> Flow:
    fields = [*filling({"Amount": amount}), select("Change into", currency)]
    return [goto("/currency"), *fields, click("button", "Calculate")]


def find_branches(words: str, *services: str) -> Flow:
    ticks = [click("checkbox", service) for service in services]
    fields = filling({"Town, street or ZIP": words})
    return [goto("/branches"), *ticks, *fields, click("button", "Search branches")]


def book(day: date, hour: int, topic: str, person: Person) -> Flow:
    """From the branch's page."""
    return [
        click(Target("navigation", "Days").find("link", short_day(day))),
        click("radio", hour_name(hour)),
        select("What it is about", TOPICS[topic]),
        *filling({"Full name": person.name, "Email": person.email}),
        click("button", "Book appointment"),
    ]


def apply(person: Person, amount: int | str, income: int | str = "") -> Flow:
    """From the product's page."""
    about = filling({"Full name": person.name, "Email": person.email, "Date of birth": person.born})
    return [
        click("link", "Apply now"),
        *about,
        *filling({"Yearly income": income, "Amount to": amount}),
        click("checkbox", "These details are true"),
        click("button", "Submit application"),
    ]


def look_up(path: str, reference: str, email: str) -> Flow:
    fields = filling({"Reference": reference, "Email": email})
    return [goto(path), *fields, click("button", "Look it up")]
