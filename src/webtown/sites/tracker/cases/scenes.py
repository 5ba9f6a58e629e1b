"""The places and readings that the tracker's cases share."""

from webtown.cases import Flow, Read, Target, entries_of, read, rows_of
from webtown.kit import World, members
from webtown.sites.tracker.flows import auth_flows

PAGE, ROWS, ACTIVITY = read("text", "main"), rows_of("Issues"), entries_of("Activity")
DETAILS, COMMENTS, LINKS, PROGRESS = (
    read("text", "region", name) for name in ("Details", "Comments", "Linked issues", "Progress")
)
NOTES, ROADMAP = entries_of("Notifications"), entries_of("Milestones")
REFERENCE = r"BR-\d{6}"


def cards_in(status: str) -> Read:
    return read("list", Target("region", status).find("article"))


def as_admin(world: World, path: str) -> Flow:
    return auth_flows.signed_in_at(members(world)[0], path)


def as_second(world: World, path: str) -> Flow:
    """A member of MAP, a maintainer of PIX, a viewer of BIL, and outside TUN and SUP."""
    return auth_flows.signed_in_at(members(world)[1], path)


def keys_in(world: World, status: str, project: str = "MAP", **where: object) -> list[str]:
    return [issue["key"] for issue in world.all("issues", project=project, status=status, **where)]
