"""Take a payment by card."""

from webtown.kit import Visit, read_card

_SAYS = {
    "card": "Card number is not valid.",
    "expiry": "Expiration must be a future month, as MM/YY.",
    "code": "Security code is not valid.",
    "declined": "Card was declined.",
}


def charge(visit: Visit) -> str:
    """The last four digits of the card that has paid, if the form is valid after this."""
    return read_card(visit.form, visit.world.today, _SAYS)["ending"]
