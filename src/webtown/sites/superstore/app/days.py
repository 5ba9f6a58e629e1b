"""What happens as days pass: orders fall due, shelves are filled, and memberships renew."""

from datetime import timedelta

from webtown.kit import Day, Orders, Row, Stock
from webtown.sites.superstore.app import club, views
from webtown.sites.superstore.app.rules import rules_of


def each_day(day: Day) -> None:
    world, rules = day.world, rules_of(day.world.variant)
    for order in Orders(world).due_today():
        day.mail(
            order["email"], "mail/order.txt", order=views.order(world, order), news="is due today"
        )
    for order in world.all("orders", due=world.today - timedelta(days=rules.restock_days)):
        Stock(world).release(order["number"])
    soon = world.today + timedelta(days=rules.reminder_days)
    for row in world.all("memberships", status="active", renews_on=soon):
        _mail_about(day, row, "renews soon")
    for row in world.all("memberships", status="active", renews_on=world.today):
        news = "has renewed" if club.renew(world, row) else "has ended"
        _mail_about(day, world.get("memberships", row["id"]), news)


def _mail_about(day: Day, membership: Row, news: str) -> None:
    user = day.world.get("users", membership["user_id"])
    renews_on = views.spelled_out(membership["renews_on"])
    told = {"user": user, "membership": membership, "renews_on": renews_on, "news": news}
    day.mail(user["email"], "mail/membership.txt", **told)
