"""What a loan costs, what savings grow to, and what dollars buy abroad."""

from starlette.responses import Response

from webtown.kit import Pages, Visit, parse_cents
from webtown.sites.bank.app import rules
from webtown.sites.bank.app.catalog import Product, currencies_of, products_of
from webtown.sites.bank.app.pages.fields import read_amount, read_amount_for

pages = Pages()


def _choices(visit: Visit, group: str) -> dict[str, Product]:
    return {k: p for k, p in products_of(visit.world.variant).items() if p.group == group}


@pages.get("/tools/loan")
def loan(visit: Visit) -> Response:
    form, choices = visit.form, _choices(visit, "loans")
    form.values = dict(visit.query)
    result = None
    if "amount" in visit.query:
        product = choices.get(form.choice("product", choices, "Choose a kind of loan."))
        cents = read_amount_for(form, product)
        months = form.number("months", 12, 84, "Choose a term of 12 to 84 months.")
        if form.valid and product:
            visit.world.emit("terms")
            monthly = rules.monthly_payment(cents, product.rate, months)
            result = {"rate": product.rate, "monthly": monthly, "cents": cents, "months": months}
    return visit.render("public/loan.html", status=200, choices=choices, result=result)


@pages.get("/tools/savings")
def savings(visit: Visit) -> Response:
    form, choices = visit.form, _choices(visit, "savings")
    form.values = dict(visit.query)
    result = None
    if "amount" in visit.query:
        product = choices.get(form.choice("product", choices, "Choose a savings account."))
        cents, monthly = read_amount_for(form, product), parse_cents(form.get("monthly") or "0")
        form.require("monthly", monthly is not None, "Enter an amount, or leave it empty.")
        years = form.number("years", 1, 20, "Choose 1 to 20 years.")
        if form.valid and product and monthly is not None:
            visit.world.emit("terms")
            result = {
                "rate": product.rate,
                "balances": rules.yearly_balances(cents, monthly, product.rate, years),
                "paid": cents + 12 * years * monthly,
            }
    return visit.render("public/savings.html", status=200, choices=choices, result=result)


@pages.get("/currency")
def currency(visit: Visit) -> Response:
    form, currencies = visit.form, currencies_of(visit.world.variant)
    form.values = dict(visit.query)
    result = None
    visit.world.emit("currencies")
    if "amount" in visit.query:
        wanted = currencies.get(form.choice("currency", currencies, "Choose a currency."))
        cents = read_amount(form)
        fee = rules.exchange_fee(rules.rules_of(visit.world.variant), cents)
        form.require("amount", cents > fee, "That amount does not cover the fee.")
        if form.valid and wanted:
            result = {"to": wanted, "fee": fee, "got": rules.exchanged(cents - fee, wanted.rate)}
    return visit.render("public/currency.html", status=200, currencies=currencies, result=result)
