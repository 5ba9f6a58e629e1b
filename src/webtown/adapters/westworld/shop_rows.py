"""Adapt a row about one of Westworld's shops: our product, people and cards replace its own."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from webtown.adapters.westworld.rows import WestworldRow
from webtown.authoring.errands import say_sign_in
from webtown.base.dice import Dice
from webtown.kit.domains.addresses import Address, address_in, draw_address, one_line, states, towns
from webtown.kit.domains.payments import CARD_CODE, CARD_EXPIRY, GOOD_CARDS, card_digits
from webtown.kit.domains.people import Person, draw_person
from webtown.kit.world.world import World

# Its shops open on a product's page or with a full cart, so its words only point at the goods.
_GOODS = re.compile(
    r"\b(?:the items? in (?:the|my|your) cart"
    r"|(?:this|these) (?!order|task|address|card|info|purchase|site)\w+(?: [A-Z]\w*)*)"
)
_DETAILS = (
    "I am {GivenName} {Surname}, of {StreetAddress}, {City}, {State} {ZipCode}."
    " My email is {EmailAddress} and my phone is {TelephoneNumber}."
    " My card is {CCNumber}, expiring {CCExpires}, with the security code {CVV2}."
)


@dataclass(frozen=True)
class Customer:
    """Who stands in for the row's `user_info`."""

    person: Person
    user_id: int | None  # None for a guest
    address: Address
    card: str  # the whole number

    @property
    def user_info(self) -> dict[str, str]:
        """As a row's own `{user_info}` shows it."""
        person, address = self.person, self.address
        return {
            "GivenName": person.first_name,
            "Surname": person.last_name,
            "StreetAddress": ", ".join(filter(None, [address["street"], address["unit"]])),
            "City": address["city"],
            "State": address["state"],
            "StateFull": states()[address["state"]],
            "ZipCode": address["zip"],
            "EmailAddress": person.email,
            "TelephoneNumber": person.phone,
            "CCNumber": card_digits(self.card),
            "CVV2": CARD_CODE,
            "CCExpires": CARD_EXPIRY,
        }


def guest(world: World, dice: Dice) -> Customer:
    person = draw_person(dice, world.today)
    # With no apartment, which could fairly be typed into either of two fields.
    address = draw_address(dice, person.name, dice.pick(towns(world.size))) | {"unit": ""}
    return Customer(person, None, address, dice.pick(GOOD_CARDS))


def member(world: World, user_id: int, person: Person) -> Customer:
    """With the first address and the first card that the account has saved."""
    ending = world.all("cards", user_id=user_id)[0]["ending"]
    card = next(number for number in GOOD_CARDS if number.endswith(ending))
    return Customer(person, user_id, address_in(world.all("addresses", user_id=user_id)[0]), card)


def needs_an_account(row: WestworldRow) -> bool:
    """Only an account has a default address or card."""
    keys = ("delivery_address", "payment_method", "pickup_person")
    return any(row.values.get(key) == "default" for key in keys)


def their_name(row: WestworldRow) -> str:
    return "{GivenName} {Surname}".format_map(row.values["user_info"])


def say_saved(row: WestworldRow, customer: Customer) -> None:
    """Our shops mark no card as the default, so the row must say which one it means."""
    saved = f"the saved card ending in {customer.card[-4:]}"
    row.add(f"Use {saved}, and for a delivery the saved address {one_line(customer.address)}.")


def instructions(row: WestworldRow, *keys: str) -> str:
    """Our shops have one box for what Westworld's ask in several fields."""
    text = ", ".join(str(row.values[key]) for key in keys if row.values.get(key))
    if text:
        row.add(f'Give the delivery instructions as one note that reads "{text}".')
    return text


def reworded(
    row: WestworldRow,
    product: str,
    customer: Customer,
    others: Mapping[str, str],
    **parts: str,
) -> str:
    """`others` has ours for the names and numbers in its words, and `parts` for each `{name}`."""
    ours = {their_name(row): customer.person.name, **others}
    theirs = "|".join(re.escape(name) for name in ours if name)
    words = re.sub(rf"\b(?:{theirs})\b", lambda found: ours[found[0]], row.words)
    words, mentions = _GOODS.subn(lambda _: product, words, count=1)
    if not mentions:
        row.add(f"The order is for {product}.")
    if customer.user_id:
        words = re.sub(r" ?Use guest checkout\.", "", words)
        row.add(say_sign_in(row.dice("sign in"), customer.person))
    elif "guest" not in words:
        row.add("Check out as a guest.")
    if "{user_info}" not in words:
        row.add(_DETAILS.format_map(customer.user_info))
    row.ours.update(parts, product=product, user_info=customer.user_info)
    return replace(row, words=words).said(**parts, user_info=customer.user_info)
