"""The fields that several of the bank's forms have."""

from webtown.kit import Form, parse_cents, short_dollars
from webtown.sites.bank.app.catalog import Product


def read_amount(form: Form) -> int:
    cents = parse_cents(form.get("amount"))
    form.require("amount", cents, "Enter an amount above zero, such as 25.00.")
    return cents or 0


def read_amount_for(form: Form, product: Product | None) -> int:
    """Within what the product allows."""
    cents = read_amount(form)
    if product:
        span = f"{short_dollars(product.least)} to {short_dollars(product.most)}"
        fits = product.least <= cents <= product.most
        form.require("amount", fits, f"{product.name} is for amounts from {span}.")
    return cents


def read_memo(form: Form) -> str:
    return form.paragraph("memo", 60, "Keep the memo to 60 characters.")
