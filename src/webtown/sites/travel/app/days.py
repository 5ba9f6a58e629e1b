"""What falls due as each day begins."""

from datetime import timedelta

from webtown.kit import Day
from webtown.sites.travel.app.bookings import Booking
from webtown.sites.travel.app.rules import rules_of


def each_day(day: Day) -> None:
    world = day.world
    for row in world.all("bookings", status="confirmed", starts=world.today, plan="later"):
        Booking(world, row).pay_at_the_property()
    soon = world.today + timedelta(days=rules_of(world.variant).reminder_days)
    for row in world.all("bookings", status="confirmed", starts=soon):
        day.mail(row["email"], "mail/reminder.txt", booking=Booking(world, row))
