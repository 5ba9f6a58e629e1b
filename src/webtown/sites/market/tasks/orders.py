"""Errands on an order that a member has already placed."""

from webtown.kit import Dice, World, address_in
from webtown.sites.market import flows
from webtown.sites.market.app.orders import DELIVERED, PREPARING, SHIPPED
from webtown.sites.market.app.rules import RETURN_METHODS
from webtown.sites.market.tasks import draws
from webtown.sites.market.tasks.draws import Past
from webtown.tasks import (
    Declined,
    Families,
    Goal,
    Task,
    added,
    changed,
    goal,
    having_looked,
    say_sign_in,
    signed_in,
)

families = Families()
_WHY = {
    "No longer needed": "I no longer need it",
    "Found a better price": "I saw it cheaper elsewhere",
    "Arrived damaged": "it came damaged",
    "Wrong item was sent": "they sent the wrong thing",
}
_HOW = {"drop-off": "I will take it to a parcel shop", "pickup": "Have it picked up"}


def _refusing(past: Past) -> list[Goal]:
    return having_looked("found the order", past.seen, "said that it is too late", Declined())


def _say_cancel(dice: Dice, past: Past) -> str:
    words = [f"Cancel {past.say(dice)}.", f"I changed my mind. Please cancel {past.say(dice)}."]
    return f"{dice.pick(words)} {say_sign_in(dice, past.member)}"


def _say_return(dice: Dice, past: Past, reason: str, method: str) -> str:
    noun = draws.noun_of(past.product)
    words = [
        f"Return {noun} that I bought, because {_WHY[reason]}.",
        f"Start a return for {noun} from my orders: {_WHY[reason]}.",
    ]
    return f"{dice.pick(words)} {_HOW[method]}. {say_sign_in(dice, past.member)}"


@families.add("business-address", "medium", count=12, max_steps=35)
def business_address(world: World, dice: Dice) -> Task:
    past = draws.draw_past(world, dice, PREPARING)
    row = past.order.row
    (office,) = world.all("addresses", user_id=row["user_id"], kind="business")
    words = [
        f"On {past.say(dice)}, change the delivery address to the business address.",
        "Change the delivery address to the business address for the order that I placed today.",
        f"I will not be home. Have {past.say(dice)} delivered to my work address instead.",
    ]
    moved = changed("orders", row["id"], amendable=True, address=address_in(office))
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, past.member)}",
        [signed_in(past.member), goal("sent it to the business address", moved, 4)],
        [*past.opening, *flows.redirect_to(office)],
        may_change=("orders.charges", "orders.total", "orders.due"),
    )


@families.add("cancel-order", "easy", count=10, max_steps=30)
def cancel_order(world: World, dice: Dice) -> Task:
    past = draws.draw_past(world, dice, PREPARING)
    canceled = changed("orders", past.order.row["id"], status="canceled")
    return Task(
        _say_cancel(dice, past),
        [signed_in(past.member), goal("canceled the order", canceled, 4)],
        [*past.opening, *flows.cancel()],
    )


@families.add("already-shipped", "medium", count=8, max_steps=30, twins=[cancel_order])
def already_shipped(world: World, dice: Dice) -> Task:
    past = draws.draw_past(world, dice, SHIPPED)
    return Task(_say_cancel(dice, past), _refusing(past), past.opening)


@families.add("return-item", "medium", count=12, max_steps=40)
def return_item(world: World, dice: Dice) -> Task | None:
    past = draws.draw_past(world, dice, DELIVERED)
    item, _ = past.order.items[past.place]
    reason = dice.pick([*_WHY])
    method = dice.pick([*_HOW])
    if not past.order.can_return(item):
        return None
    return Task(
        _say_return(dice, past, reason, method),
        [
            signed_in(past.member),
            goal("returned the right item", added("returns", item_id=item["id"]), 3),
            goal("gave the right reason", added("returns", item_id=item["id"], reason=reason)),
            goal("chose the right way back", added("returns", item_id=item["id"], method=method)),
        ],
        [
            *past.opening,
            flows.open_return(item["name"]),
            *flows.start_return(reason, RETURN_METHODS[method]),
        ],
    )


@families.add("return-window", "medium", count=6, max_steps=40, held_out=True, twins=[return_item])
def return_window(world: World, dice: Dice) -> Task | None:
    past = draws.draw_past(world, dice, DELIVERED)
    if past.order.can_return(past.order.items[past.place][0]):
        return None
    words = _say_return(dice, past, dice.pick([*_WHY]), dice.pick([*_HOW]))
    return Task(words, _refusing(past), past.opening)
