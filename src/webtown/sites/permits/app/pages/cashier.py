"""Take a payment by card."""

from webtown.kit import Visit, payments


def charge(visit: Visit) -> str:
    """The last four digits of the card that has paid, if the form is valid after this.

    The kit's `read_card` also requires the holder's name, which these forms do not ask for.
    """
    form, digits = visit.form, payments.card_digits(visit.form.get("card"))
    form.require("card", payments.is_card_number(digits), "Card number is not valid.")
    is_unexpired = payments.is_unexpired(form.get("expiry"), visit.world.today)
    form.require("expiry", is_unexpired, "Expiration must be a future month, as MM/YY.")
    form.require("code", payments.is_security_code(form.get("code")), "Security code is not valid.")
    form.require("card", not (form.valid and payments.is_declined(digits)), "Card was declined.")
    return digits[-4:]
