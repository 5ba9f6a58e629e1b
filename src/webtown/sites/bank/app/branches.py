"""When a branch can be visited, and for what."""

from datetime import date

from webtown.kit import Row, World
from webtown.sites.bank.app import rules


def days_of(world: World, branch: Row) -> list[date]:
    return rules.booking_days(world.today, rules.SATURDAYS in branch["services"])


def free_hours(world: World, branch: Row, day: date) -> list[int]:
    booked = world.all("appointments", branch_id=branch["id"], day=day, status="booked")
    taken = {each["hour"] for each in booked}
    hours = rules.booking_hours(day, branch["closes"]) if day in days_of(world, branch) else []
    return [hour for hour in hours if hour not in taken]


def offers(branch: Row, topic: str) -> bool:
    return topic not in rules.TOPIC_NEEDS or rules.TOPIC_NEEDS[topic] in branch["services"]
