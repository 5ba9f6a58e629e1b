"""The rows of Azora, adapted to our products and members."""

from dataclasses import replace

from webtown.adapters.westworld import shop_rows
from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.adapters.westworld.shop_rows import Customer
from webtown.kit import GOOD_CARDS, Row, address_in, long_day, one_line
from webtown.sites.market import flows
from webtown.sites.market.app.picks import Pick
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import DROP_OFFS
from webtown.sites.market.tasks import draws
from webtown.tasks import (
    WHILE_BUYING,
    Flow,
    Pattern,
    Task,
    click,
    draw_member,
    one_of,
    order_has,
    quoted,
)

_SOON_DAYS = 3


def _checking_out(row: WestworldRow) -> Task:
    world, values = row.world, row.values
    customer, pick, saved = _draw(row)
    ending = values["card_ending"]
    if values["user_info"]["CCNumber"].endswith(ending):  # the card in its words is a new one
        number = next(n for n in GOOD_CARDS if n[-4:] not in _saved_cards(row, customer))
        customer = replace(customer, card=number)
        paying = flows.pay_with_new(customer.person.name, number)
    else:
        paying = [click("radio", f"Card ending {customer.card[-4:]}")]
    ahead = (row.day(values["delivery_date_formula"]) - world.today).days
    speed = "expedited" if ahead <= _SOON_DAYS else "standard"
    due, card = (
        Purchase(world.variant, world.today, [(pick, 1)], saved, speed).due,
        customer.card[-4:],
    )
    words = _say(
        row, customer, pick, saved, {ending: card}, card_ending=card, delivery_date=long_day(due)
    )
    steps = [*paying, click("radio", speed)]
    return _task(words, customer, pick, saved, steps, card=card, due=str(due))


def _instructing(row: WestworldRow) -> Task:
    customer, pick, saved = _draw(row)
    asked = row.values["delivery_location"].lower().replace("-", " ")
    drop_off = next((spot for spot in DROP_OFFS if spot.lower() in asked), DROP_OFFS[1])
    code = str(row.values["security_code"])
    row.add("Make the security code, with no other words, the note for the driver.")
    row.add("Any saved card will do, with standard delivery.")
    location = f"the {drop_off.lower()}"
    words = _say(row, customer, pick, saved, {}, delivery_location=location, security_code=code)
    return _task(
        words,
        customer,
        pick,
        saved,
        flows.instruct(drop_off, code),
        drop_off=drop_off,
        instructions=quoted(code),
        method="standard",
        card=one_of(_saved_cards(row, customer)),
    )


def _draw(row: WestworldRow) -> tuple[Customer, Pick, Row]:
    """Who orders, what, and to which saved address: the member's own, or a relative's."""
    world, dice = row.world, row.dice("order")
    customer = shop_rows.member(world, *draw_member(world, dice))
    home, relatives, *_ = world.all("addresses", user_id=customer.user_id)
    is_own = row.values["delivery_recipient"] == shop_rows.their_name(row)
    return customer, draws.draw_pick(world, dice), home if is_own else relatives


def _saved_cards(row: WestworldRow, customer: Customer) -> list[str]:
    return [card["ending"] for card in row.world.all("cards", user_id=customer.user_id)]


def _say(
    row: WestworldRow,
    customer: Customer,
    pick: Pick,
    saved: Row,
    others: dict[str, str],
    **parts: str,
) -> str:
    row.add(f"{saved['name']}'s address is saved as {one_line(address_in(saved))}.")
    product = draws.say_pick(row.dice("words"), pick)
    others = others | {row.values["delivery_recipient"]: saved["name"]}
    return shop_rows.reworded(
        row, product, customer, others, delivery_recipient=saved["name"], **parts
    )


def _task(
    words: str, customer: Customer, pick: Pick, saved: Row, steps: Flow, **columns: Pattern
) -> Task:
    order = order_has(user_id=customer.user_id, address=address_in(saved), gift_wrap=0, **columns)
    to_checkout = [*flows.put_in_cart(pick), flows.TO_CHECKOUT]
    signing_in = flows.auth_flows.enter_credentials(customer.person)
    return Task(
        words,
        [*draws.wanted(pick).ordered(), *order],
        [*to_checkout, *signing_in, click("radio", saved["street"]), *steps, flows.PLACE_ORDER],
        may_change=(*WHILE_BUYING, "cards"),
    )


COUNTERPARTS = {
    "basic_checkout": Counterpart("checkout", _checking_out),
    "basic_delivery_instruction": Counterpart("delivery-instruction", _instructing),
}
