"""The paid membership, which waives the fees for pickup and delivery."""

from datetime import date, timedelta

from webtown.kit import Row, World, is_unexpired
from webtown.sites.superstore.app.rules import rules_of

TERM_DAYS = {"monthly": 30, "yearly": 365}


def membership_of(world: World, user_id: int | None) -> Row | None:
    return world.find("memberships", user_id=user_id, status="active")


def join(world: World, user_id: int, term: str, card: str, day: date) -> None:
    world.insert(
        "memberships",
        user_id=user_id,
        term=term,
        card=card,
        paid=rules_of(world.variant).dues[term],
        renews_on=day + timedelta(days=TERM_DAYS[term]),
    )


def renew(world: World, membership: Row) -> bool:
    """For another term, unless its card is a saved one that has expired. Then it ends."""
    saved = world.all("cards", user_id=membership["user_id"], ending=membership["card"])
    if saved and not any(is_unexpired(card["expiry"], world.today) for card in saved):
        world.update("memberships", membership["id"], status="canceled")
        return False
    term = timedelta(days=TERM_DAYS[membership["term"]])
    world.update("memberships", membership["id"], renews_on=world.today + term)
    return True
