"""What a URL names. A path that names nothing gets a 404."""

from starlette.exceptions import HTTPException

from webtown.kit import Row, Visit
from webtown.sites.forum.app import people, threads
from webtown.sites.forum.app.communities import Community, communities
from webtown.sites.forum.app.rules import VISIBLE


def community_at(visit: Visit, slug: str) -> Community:
    if slug not in communities(visit.world):
        raise HTTPException(404)
    return communities(visit.world)[slug]


def visible_item(visit: Visit, kind: str, item_id: int | None) -> Row:
    item = threads.item_of(visit.world, kind, item_id)
    if not item or item["status"] not in VISIBLE:
        raise HTTPException(404)
    return item


def person_at(visit: Visit, handle: str) -> Row:
    if not (person := people.named(visit.world, handle)):
        raise HTTPException(404)
    return person


def chosen(visit: Visit, name: str, options: tuple[str, ...]) -> str:
    """The query's value if it is an option, and else the first."""
    value = visit.query.get(name, "")
    return value if value in options else options[0]
