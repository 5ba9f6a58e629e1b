"""Errands on an order that is already placed."""

from webtown.kit import Dice, Orders, Person, Row, World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import picks_from
from webtown.sites.superstore.app.ordering import is_open
from webtown.sites.superstore.app.stores import stores
from webtown.sites.superstore.tasks import draws
from webtown.tasks import (
    Families,
    Flow,
    Goal,
    Task,
    changed,
    click,
    draw_member,
    fill,
    goal,
    say_sign_in,
    signed_in,
)

families = Families()


def _upcoming(world: World, dice: Dice) -> tuple[Person, Row, Row]:
    """A member, and the two orders that are still to come: one pickup and one delivery."""
    user_id, member = draw_member(world, dice)
    one, other = dice.shuffled(o for o in Orders(world).of_member(user_id) if is_open(world, o))
    return member, one, other


def _task(dice: Dice, member: Person, order: Row, words: list[str], end: Goal, steps: Flow) -> Task:
    return Task(
        f"{dice.pick(words)} {say_sign_in(dice, member)}",
        [signed_in(member), end],
        [*flows.sign_in(member), *flows.open_order(order), *steps],
        may_change=("orders.charges", "orders.total"),  # with the evening fee
    )


@families.add("reschedule", "medium", count=8, max_steps=30)
def reschedule(world: World, dice: Dice) -> Task | None:
    member, order, _ = _upcoming(world, dice)
    slot = draws.open_slot(world, dice, stores(world)[order["store"]], order["method"])
    if (str(slot.day), slot.hour) == (order["due"], order["hour"]):
        return None
    when = draws.say_slot(dice, slot)
    words = [
        f"Reschedule my upcoming {order['method']} so that it is {when}.",
        f"I can't make the time of my next {order['method']}. Keep the order, but have it {when}.",
    ]
    moved = changed("orders", order["id"], amendable=True, due=str(slot.day), hour=slot.hour)
    return _task(
        dice, member, order, words, goal("moved the order", moved, 4), flows.reschedule(slot)
    )


@families.add("cancel-order", "easy", count=6, max_steps=30)
def cancel_order(world: World, dice: Dice) -> Task | None:
    member, order, other = _upcoming(world, dice)
    product = dice.pick(picks_from(world, Orders(world).items_of(order))).product
    if any(product.goods in item["name"] for item in Orders(world).items_of(other)):
        return None
    words = [
        f"Cancel my upcoming order that has the {product.name.lower()} in it.",
        f"One of my scheduled orders includes {product.branded}. Call off that whole order.",
    ]
    canceled = goal("canceled the order", changed("orders", order["id"], status="canceled"), 4)
    return _task(dice, member, order, words, canceled, flows.confirm("Cancel order"))


@families.add("amend-instructions", "easy", count=5, max_steps=30)
def amend_instructions(world: World, dice: Dice) -> Task | None:
    member, order, _ = _upcoming(world, dice)
    note, typed = draws.instructions(dice)
    if order["method"] != "delivery" or note == order["instructions"]:
        return None
    words = [
        f'Replace the instructions on my upcoming delivery with "{note}".',
        f'The note for the driver of my next delivery is out of date. It should say only "{note}".',
    ]
    amended = changed("orders", order["id"], amendable=True, instructions=typed)
    steps: Flow = [
        click("button", "Edit instructions"),
        fill("Delivery instructions", note),
        click("button", "Save instructions"),
    ]
    return _task(dice, member, order, words, goal("changed the instructions", amended, 4), steps)
