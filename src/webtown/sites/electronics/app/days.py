"""What becomes of orders as days pass."""

from webtown.kit import Day, Orders, Row, Stock
from webtown.sites.electronics.app.orders import day_of, is_open
from webtown.sites.electronics.app.rules import rules_of


def each_day(day: Day) -> None:
    for order in day.world.all("orders", status="placed"):
        (_hold if order["store"] else _deliver)(day, order)


def _hold(day: Day, order: Row) -> None:
    world = day.world
    if is_open(order) and world.today > rules_of(world.variant).held_until(day_of(order, "due")):
        Orders(world).cancel(order)
        day.mail(order["email"], "mail/uncollected.txt", order=order)


def _deliver(day: Day, order: Row) -> None:
    world, rules, due = day.world, rules_of(day.world.variant), day_of(order, "due")
    if world.today == due:
        world.update("orders", order["id"], progress="received")
        day.mail(order["email"], "mail/delivered.txt", order=order)
    elif world.today == rules.ships_on(order["method"], day_of(order, "placed_on")):
        world.update("orders", order["id"], progress="shipped")
        day.mail(order["email"], "mail/shipped.txt", order=order)
    elif world.today == rules.restocked_on(due):
        Stock(world).release(order["number"])
