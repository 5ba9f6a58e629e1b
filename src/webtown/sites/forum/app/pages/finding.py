"""What a URL names. A path that names nothing gets a 404."""

from starlette.exceptions import HTTPException

from webtown.kit import Redirect, Row, Visit
from webtown.sites.forum.app import people, threads
from webtown.sites.forum.app.communities import Community, communities
from webtown.sites.forum.app.rules import VISIBLE

GONE = "That has been deleted or removed."


def community_at(visit: Visit, slug: str) -> Community:
    if slug not in communities(visit.world):
        raise HTTPException(404)
    return communities(visit.world)[slug]


def item_at(visit: Visit, kind: str, item_id: int | None) -> Row:
    if not (item := threads.item_of(visit.world, kind, item_id)):
        raise HTTPException(404)
    return item


def visible_item(visit: Visit, kind: str, item_id: int | None) -> Row:
    """An older page may name one that has gone since. That leads to its thread, with a notice."""
    item = item_at(visit, kind, item_id)
    if item["status"] not in VISIBLE:
        visit.flash(GONE)
        raise Redirect(threads.url_of(threads.post_of(visit.world, item)))
    return item


def person_at(visit: Visit, handle: str) -> Row:
    if not (person := people.named(visit.world, handle)):
        raise HTTPException(404)
    return person


def chosen(visit: Visit, name: str, options: tuple[str, ...]) -> str:
    """The query's value if it is an option, and else the first."""
    value = visit.query.get(name, "")
    return value if value in options else options[0]
