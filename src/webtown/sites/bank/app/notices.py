"""What the bank tells a member."""

from webtown.kit import Day, Visit, World


def note(world: World, user_id: int, text: str) -> None:
    """On the page of alerts alone."""
    world.insert("_notices", user_id=user_id, day=world.today, text=text)


def alert(occasion: Visit | Day, user_id: int, text: str) -> None:
    """By mail too."""
    member = occasion.world.get("users", user_id)
    note(occasion.world, user_id, text)
    occasion.mail(member["email"], "mail/alert.txt", member=member, text=text)
