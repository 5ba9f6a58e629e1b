"""Errands on an order that was placed earlier, by a member or by a guest."""

from dataclasses import dataclass
from datetime import timedelta

from webtown.kit import Dice, Orders, Row, World, draw_person, long_day, members
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import day_of
from webtown.tasks import (
    Answered,
    Check,
    Declined,
    Families,
    Flow,
    Goal,
    Task,
    changed,
    click,
    contains,
    goal,
    happened,
    having_looked,
    milestone,
    say_sign_in,
    see,
)

families = Families()


@dataclass(frozen=True)
class Past:
    order: Row
    name: str  # such as "my order for the TV"
    proof: str  # the sentence that gives access to it
    opening: Flow

    @property
    def seen(self) -> Check:
        return happened("orders_shown", numbers=contains(self.order["number"]))

    def after_looking(self, name: str, check: Check) -> list[Goal]:
        return having_looked("found the order", self.seen, name, check)


def _draw_past(world: World, dice: Dice, **where: object) -> Past:
    order = dice.pick(world.all("orders", status="placed", **where))
    number, email = order["number"], order["email"]
    if order["user_id"] is None:
        opening = [click("link", "Order status"), *flows.find_order(number, email)]
        return Past(order, f"order {number}", f"I ordered as a guest, with {email}.", opening)
    member = members(world)[order["user_id"] - 1]
    product = Floor(world).products[Orders(world).items_of(order)[0]["product"]]
    return Past(
        order,
        f"my order for the {dice.pick([product.series, product.brand])} {product.category.noun}",
        say_sign_in(dice, member),
        [*flows.sign_in(member), *flows.open_account("Purchases"), *flows.open_purchase(order)],
    )


def _say_cancel(dice: Dice, past: Past) -> str:
    words = [f"Cancel {past.name}.", f"I changed my mind. Please cancel {past.name}."]
    return f"{dice.pick(words)} {past.proof}"


@families.add("cancel-order", "easy", count=8, max_steps=30)
def cancel_order(world: World, dice: Dice) -> Task:
    past = _draw_past(world, dice, progress="open")
    canceled = changed("orders", past.order["id"], status="canceled")
    return Task(
        _say_cancel(dice, past),
        [milestone("found the order", past.seen), goal("canceled it", canceled, 3)],
        [*past.opening, *flows.cancel()],
    )


@families.add("cancel-shipped", "easy", count=6, max_steps=30, twins=[cancel_order])
def cancel_shipped(world: World, dice: Dice) -> Task:
    past = _draw_past(world, dice, progress="shipped")
    return Task(
        _say_cancel(dice, past),
        past.after_looking("said it cannot be done", Declined()),
        [*past.opening, see("note")],
    )


@families.add("pickup-person", "easy", count=8, max_steps=30)
def pickup_person(world: World, dice: Dice) -> Task | None:
    past = _draw_past(world, dice, progress="open", method="in-store")
    name = draw_person(dice, world.today).name
    if name == past.order["pickup_person"]:
        return None
    words = [
        f"I can't get to the store. Have {name} pick up {past.name} instead.",
        f"Change the pickup person on {past.name} to {name}.",
    ]
    handed_on = changed("orders", past.order["id"], amendable=True, pickup_person=name)
    return Task(
        f"{dice.pick(words)} {past.proof}",
        [milestone("found the order", past.seen), goal("named the pickup person", handed_on, 3)],
        [*past.opening, *flows.change_pickup_person(name)],
    )


@families.add("order-date", "easy", count=6, max_steps=30)
def order_date(world: World, dice: Dice) -> Task:
    past = _draw_past(world, dice, progress=dice.pick(["open", "open", "shipped"]))
    day, words = day_of(past.order, "due"), f"By what date should {past.name} arrive?"
    if past.order["store"]:
        day += timedelta(days=Floor(world).rules.hold_days)
        words = f"What is the last day on which I can pick up {past.name}?"
    return Task(
        f"{words} {past.proof}",
        past.after_looking("gave the right answer", Answered(kind="date", right=[long_day(day)])),
        [*past.opening, see("cell", long_day(day))],
        answer=long_day(day),
    )
