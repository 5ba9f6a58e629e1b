"""Who may read what, and the meter that counts free stories."""

from dataclasses import dataclass

from webtown.kit import Row, Visit
from webtown.sites.magazine.app.rules import rules_of
from webtown.sites.magazine.app.subscriptions import subscription_of


@dataclass(frozen=True)
class Access:
    barrier: str = ""  # "exclusive" or "meter", if the story is cut short
    left: int | None = None  # free stories, for a reader who is metered


def _meter(visit: Visit) -> dict[str, str]:
    reader = visit.session.user_id or visit.session.token
    return {"reader": str(reader), "month": f"{visit.world.today:%Y-%m}"}


def stories_left(visit: Visit) -> int:
    rules = rules_of(visit.world.variant)
    allowed = rules.free_for_members if visit.user else rules.free_for_visitors
    return max(0, allowed - len(visit.world.all("_reads", **_meter(visit))))


def admit(visit: Visit, story: Row) -> Access:
    """A story counts once a month, and only when it is shown whole."""
    world, user_id = visit.world, visit.session.user_id
    if user_id and (story["user_id"] == user_id or subscription_of(world, user_id)):
        return Access()
    if story["exclusive"]:
        return Access("exclusive")
    if not world.find("_reads", story_id=story["id"], **_meter(visit)):
        if not stories_left(visit):
            return Access("meter")
        world.insert("_reads", story_id=story["id"], **_meter(visit))
    return Access(left=stories_left(visit))
