"""Errands that end with an order."""

from collections.abc import Sequence

from webtown.kit import GOOD_CARDS, Dice, Person, World, address_in, draw_person, one_line
from webtown.sites.market import flows
from webtown.sites.market.app.picks import Pick
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import DROP_OFFS
from webtown.sites.market.tasks import draws
from webtown.tasks import (
    WHILE_BUYING,
    Families,
    Flow,
    Goal,
    Task,
    Wanted,
    added,
    click,
    draw_member,
    goal,
    one_of,
    order_has,
    quoted,
    say_card,
    say_list,
    say_sign_in,
    signed_in,
)

families = Families()
# A new address or card is one that a person may well keep.
_WHILE_TYPING = (*WHILE_BUYING, "addresses", "cards")


def _to_checkout(member: Person, picks: Sequence[tuple[Pick, int]]) -> Flow:
    filling = [step for pick, quantity in picks for step in flows.put_in_cart(pick, quantity)]
    return [*filling, flows.TO_CHECKOUT, *flows.auth_flows.enter_credentials(member)]


def _bought(member: Person, *lines: Wanted, gift_wrap: bool = False) -> list[Goal]:
    wrapping = "had it gift wrapped" if gift_wrap else "ordered with no gift wrap to pay for"
    return [
        signed_in(member),
        *(each for line in lines for each in line.ordered()),
        goal(wrapping, added("orders", email=member.email, gift_wrap=int(gift_wrap))),
    ]


@families.add("checkout", "hard", count=16, max_steps=70)
def checkout(world: World, dice: Dice) -> Task:
    """To an address and with a card that are either saved or new."""
    user_id, member = draw_member(world, dice)
    pick = draws.draw_pick(world, dice)
    quantity, speed = dice.pick([1, 1, 2]), dice.pick(["standard", "expedited"])
    steps = _to_checkout(member, [(pick, quantity)])
    if dice.chance(50):
        address = draws.draw_house(world, dice, member.name)
        where = f"{member.name}, {one_line(address)}"
        steps += flows.deliver_to_new(address)
    else:
        saved = dice.pick(world.all("addresses", user_id=user_id)[1:])
        address, is_office = address_in(saved), saved["kind"] == "business"
        where = "my business address" if is_office else f"the address saved for {saved['name']}"
        steps.append(click("radio", saved["street"]))
    number = dice.pick(GOOD_CARDS)
    if world.find("cards", user_id=user_id, ending=number[-4:]):
        card = f"my card ending {number[-4:]}"
        steps.append(click("radio", f"Card ending {number[-4:]}"))
    else:
        card = f"{say_card(number)} in the name of {member.name}"
        steps += flows.pay_with_new(member.name, number)
    said = draws.say_pick(dice, pick, quantity)
    words = [
        f"Buy {said}. Send it to {where} by {speed} delivery, and pay with {card}.",
        f"Order {said} with {speed} shipping to {where}. Charge {card}.",
    ]
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [
            *_bought(member, draws.wanted(pick, quantity)),
            *order_has(address=address, method=speed, card=number[-4:]),
        ],
        [*steps, click("radio", speed), flows.PLACE_ORDER],
        may_change=_WHILE_TYPING,
    )


@families.add("delivery-instruction", "medium", count=14)
def delivery_instruction(world: World, dice: Dice) -> Task:
    user_id, member = draw_member(world, dice)
    pick = draws.draw_pick(world, dice)
    note, drop_off = dice.pick(draws.PHRASES["instructions"]), dice.pick(DROP_OFFS[1:4])
    home = world.all("addresses", user_id=user_id)[0]
    said = draws.say_pick(dice, pick)
    words = [
        f"Order {said} to my default address. Have it left in or at the {drop_off.lower()}, with"
        f' this note for the driver: "{note}".',
        f"Buy {said} for my default address. The drop-off spot is the {drop_off.lower()}, and the"
        f' note for the driver should read "{note}".',
    ]
    return Task(
        f"{dice.pick(words)} Any saved card will do. {say_sign_in(dice, member)}",
        [
            *_bought(member, draws.wanted(pick)),
            *order_has(address=address_in(home), drop_off=drop_off, instructions=quoted(note)),
        ],
        [*_to_checkout(member, [(pick, 1)]), *flows.instruct(drop_off, note), flows.PLACE_ORDER],
        may_change=WHILE_BUYING,
    )


@families.add("best-coupon", "hard", count=10)
def best_coupon(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    pick = draws.draw_pick(world, dice)
    quantity = dice.between(1, 3)
    home = world.all("addresses", user_id=user_id)[0]
    plain = Purchase(world.variant, world.today, [(pick, quantity)])
    savings = {
        coupon.code: Purchase(world.variant, world.today, plain.picks, coupon=coupon).discount
        for coupon in plain.rules.coupons.values()
        if not plain.objection_to(coupon)
    }
    best = [code for code in savings if savings[code] == max(savings.values())]
    if len(savings) < 2 or (best[0] == next(iter(savings)) and dice.chance(80)):
        return None
    said = f"{draws.say_pick(dice, pick, quantity)}, sold by {pick.offer.seller.name},"
    words = [
        f"Order {said} to my default address, with whichever of the site's coupons saves the most.",
        f"Check the site's coupons, then buy {said} for my default address using the best one.",
    ]
    return Task(
        f"{dice.pick(words)} Any saved card will do. {say_sign_in(dice, member)}",
        [
            *_bought(member, draws.wanted(pick, quantity, from_its_seller=True)),
            *order_has(address=address_in(home)),
            goal("used the best coupon", added("orders", coupon=one_of(best)), 4),
        ],
        [
            click("link", "Coupons"),
            *_to_checkout(member, plain.picks),
            *flows.apply_coupon(best[0]),
            flows.PLACE_ORDER,
        ],
        may_change=WHILE_BUYING,
    )


@families.add("gift-order", "hard", count=10, max_steps=75, held_out=True)
def gift_order(world: World, dice: Dice) -> Task | None:
    _, member = draw_member(world, dice)
    friend = draw_person(dice, world.today)
    picks = [(draws.draw_pick(world, dice), quantity) for quantity in (1, dice.between(1, 2))]
    if picks[0][0].product.kind is picks[1][0].product.kind:
        return None
    address = draws.draw_house(world, dice, friend.name)
    message = dice.pick(draws.PHRASES["gift_messages"])
    said = say_list([draws.say_pick(dice, *each) for each in picks])
    where = f"{friend.name}, {one_line(address)}"
    words = [
        f"In one expedited order, send {said} to {where}, gift wrapped, with the message"
        f' "{message}".',
        f"I owe a friend a present: {said}, in a single order. Ship it expedited to {where}. Add"
        f' gift wrap and the message "{message}".',
    ]
    return Task(
        f"{dice.pick(words)} Any saved card will do. {say_sign_in(dice, member)}",
        [
            *_bought(member, *(draws.wanted(*each) for each in picks), gift_wrap=True),
            *order_has(address=address, method="expedited", gift_message=quoted(message)),
        ],
        [
            *_to_checkout(member, picks),
            *flows.deliver_to_new(address),
            click("radio", "Expedited"),
            *flows.make_a_gift(message),
            flows.PLACE_ORDER,
        ],
        may_change=_WHILE_TYPING,
    )
