"""The mails that go out as days pass. All else follows from the date."""

from webtown.kit import Day, Orders
from webtown.sites.market.app.orders import Order


def each_day(day: Day) -> None:
    world = day.world
    for column, template in (("ships_on", "mail/shipped.txt"), ("due", "mail/delivered.txt")):
        for row in Orders(world).due_today(column):
            day.mail(row["email"], template, order=Order(world, row))
    for returned in world.all("returns", refunded_on=world.today):
        order = world.get("orders", world.get("order_items", returned["item_id"])["order_id"])
        day.mail(order["email"], "mail/refunded.txt", returned=returned, card=order["card"])
