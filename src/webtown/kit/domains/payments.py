"""Simulated card payments: the usual test numbers, and no money."""

import re
from collections.abc import Mapping
from datetime import date

from webtown.kit.ui.forms import Form

GOOD_CARDS = ("4242 4242 4242 4242", "5555 5555 5555 4444", "4111 1111 1111 1111")
DECLINED_CARD = "4000 0000 0000 0002"
CARD_EXPIRY, CARD_CODE = "08/29", "314"  # any future month and any three digits will do


def card_digits(number: str) -> str:
    return re.sub(r"[ -]", "", number)


def is_card_number(number: str) -> bool:
    """The right length, and a Luhn check digit that fits."""
    digits = card_digits(number)
    if not re.fullmatch(r"[0-9]{15,16}", digits):
        return False
    doubled = (sum(divmod(2 * int(digit), 10)) for digit in digits[-2::-2])
    return (sum(map(int, digits[::-2])) + sum(doubled)) % 10 == 0


def is_unexpired(expiry: str, today: date) -> bool:
    """`MM/YY` or `MM/YYYY`; a card is good until the end of its month."""
    found = re.fullmatch(r"(0?[1-9]|1[0-2]) ?/ ?(?:20)?([0-9]{2})", expiry)
    return bool(found and (2000 + int(found[2]), int(found[1])) >= (today.year, today.month))


def is_security_code(code: str) -> bool:
    return re.fullmatch(r"[0-9]{3,4}", code) is not None


def is_declined(number: str) -> bool:
    return card_digits(number) == card_digits(DECLINED_CARD)


def read_card(form: Form, today: date, says: Mapping[str, str]) -> dict[str, str]:
    """All that a site may keep of it. `says` has a message for each field, and for `declined`.

    The fields are `card`, `expiry` and `code`, and `holder` if `says` has a message for it.
    """
    holder = form.name("holder", says["holder"]) if "holder" in says else ""
    number = form.get("card")
    form.require("card", is_card_number(number), says["card"])
    form.require("expiry", is_unexpired(form.get("expiry"), today), says["expiry"])
    form.require("code", is_security_code(form.get("code")), says["code"])
    form.require("card", not (form.valid and is_declined(number)), says["declined"])
    month, _, year = form.get("expiry").replace(" ", "").partition("/")
    expiry = f"{month:0>2}/{year[-2:]}"
    return {"holder": holder, "ending": card_digits(number)[-4:], "expiry": expiry}
