"""A subscription's life: it is paid for, renews, falls overdue and ends."""

from collections.abc import Callable
from datetime import date, timedelta

from webtown.kit import Day, Row, World
from webtown.sites.magazine.app.rules import renews_as, rules_of

Mailer = Callable[..., None]  # a visit's `mail`, or a day's


def subscription_of(world: World, user_id: int | None) -> Row | None:
    return world.find("subscriptions", user_id=user_id)


def may_try(world: World, user_id: int | None) -> bool:
    return not world.find("payments", user_id=user_id)


def card_of(world: World, user_id: int) -> Row:
    (card,) = world.all("_cards", user_id=user_id)
    return card


def keep_card(world: World, user_id: int, ending: str, expiry: str) -> None:
    world.execute("REPLACE INTO _cards VALUES (?, ?, ?)", user_id, ending, expiry)


def due_day(held: Row) -> date:
    return date.fromisoformat(held["paid_until"])


def end_of_grace(world: World, held: Row) -> date:
    return due_day(held) + timedelta(days=rules_of(world.variant).grace_days)


def charge(world: World, mail: Mailer, user: Row, plan: str, start: date) -> date:
    """For one period of a plan. Returns the day on which that runs out."""
    limits, ending = rules_of(world.variant), card_of(world, user["id"])["ending"]
    cents, until = limits.total(plan), limits.end_of(plan, start)
    world.insert(
        "payments", user_id=user["id"], plan=plan, cents=cents, ending=ending, day=world.today
    )
    mail(user["email"], "mail/receipt.txt", user=user, plan=plan, cents=cents, until=until)
    return until


def renew(world: World, mail: Mailer, held: Row) -> None:
    """The new period follows the old one, even if it is paid late."""
    plan, user = renews_as(held["plan"]), world.get("users", held["user_id"])
    until = charge(world, mail, user, plan, due_day(held))
    world.update("subscriptions", held["id"], plan=plan, status="active", paid_until=until)


def each_day(day: Day) -> None:
    for held in day.world.all("subscriptions"):
        _look_after(day, held)


def _look_after(day: Day, held: Row) -> None:
    world, limits, status = day.world, rules_of(day.world.variant), held["status"]
    days_left = (due_day(held) - world.today).days

    def tell(template: str) -> None:
        user = world.get("users", held["user_id"])
        card, ends = card_of(world, user["id"]), end_of_grace(world, held)
        day.mail(user["email"], template, user=user, held=held, card=card, ends=ends)

    if status != "active":
        if days_left <= (-limits.grace_days if status == "overdue" else 0):
            world.delete("subscriptions", held["id"])
            tell("mail/ended.txt")
    elif days_left == limits.reminder_days and held["plan"] != "monthly":
        tell("mail/reminder.txt")
    elif days_left <= 0 and _has_expired(card_of(world, held["user_id"]), world.today):
        world.update("subscriptions", held["id"], status="overdue")
        tell("mail/overdue.txt")
    elif days_left <= 0:
        renew(world, day.mail, held)


def _has_expired(card: Row, today: date) -> bool:
    month, year = map(int, card["expiry"].split("/"))
    return (2000 + year, month) < (today.year, today.month)
