"""The pages that list posts: the front page, a community, a search, a profile and what is saved."""

from collections.abc import Callable
from operator import itemgetter
from typing import Any

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, found_by, refusal, sheet_of
from webtown.sites.forum.app import people, rules
from webtown.sites.forum.app.communities import communities
from webtown.sites.forum.app.pages.account import auth
from webtown.sites.forum.app.pages.finding import chosen, community_at, person_at
from webtown.sites.forum.app.threads import visible_posts

pages = Pages()
_PERIODS = ("all", "week", "month", "year")
_MOST_PEOPLE = 5


def _feed(
    visit: Visit,
    template: str,
    items: list[Row],
    sorts: tuple[str, ...] = rules.SORTS,
    leads: Callable[[Row], object] = lambda item: False,
    **context: Any,
) -> Response:
    """In the first of the `sorts`, whatever `leads` comes before the rest."""
    now, flair = visit.world.now, chosen(visit, "flair", ("", *rules.FLAIRS))
    sort, period = chosen(visit, "sort", sorts), chosen(visit, "period", _PERIODS)
    items = [item for item in items if flair in ("", item.get("flair"))]
    items = rules.ranked(rules.within(items, period, now), sort, now)
    if sort == sorts[0]:
        items.sort(key=lambda item: not leads(item))
    sheet = sheet_of(items, visit.query.get("page"), rules.PAGE_SIZE)
    visit.world.emit(
        "shown", posts=[item["id"] for item in sheet.things if item["kind"] == "posts"]
    )
    return visit.render(template, sheet=sheet, sort=sort, period=period, flair=flair, **context)


@pages.get("/")
def front_page(visit: Visit) -> Response:
    posts = [post for post in visible_posts(visit.world) if not post["pinned"]]
    return _feed(visit, "home.html", posts, is_own=False)


@pages.get("/following")
def following(visit: Visit) -> Response:
    joined = people.joined_by(visit.world, auth.member(visit)["id"])
    posts = [post for post in visible_posts(visit.world) if post["community"] in joined]
    return _feed(visit, "home.html", posts, is_own=True)


@pages.get("/c/{slug}")
def community(visit: Visit, slug: str) -> Response:
    here = community_at(visit, slug)
    return _feed(
        visit,
        "community.html",
        visible_posts(visit.world, slug),
        leads=itemgetter("pinned"),
        community=here,
    )


@pages.get("/search")
def search(visit: Visit) -> Response:
    world, words = visit.world, visit.query.get("q", "")
    within = chosen(visit, "in", ("", *communities(world)))
    posts = found_by(
        words, visible_posts(world, within or None), lambda p: f"{p['title']} {p['body']}"
    )
    handles = sorted(person["handle"] for person in world.all("_people"))
    found = found_by(words, handles, str)[:_MOST_PEOPLE] if words.strip() else []
    return _feed(
        visit,
        "search.html",
        posts,
        ("top", "new"),
        lambda post: found_by(words, [post["title"]], str),
        words=words,
        within=within,
        handles=found,
    )


@pages.get("/people/{handle}")
def profile(visit: Visit, handle: str) -> Response:
    world, person = visit.world, person_at(visit, handle)
    kind = chosen(visit, "show", ("posts", "comments"))
    world.emit("profile", handle=person["handle"])
    items, bio = people.written_by(world, person["id"], kind), world.find("bios", id=person["id"])
    return _feed(visit, "profile.html", items, ("new", "top"), person=person, kind=kind, bio=bio)


@pages.get("/saved")
def saved(visit: Visit) -> Response:
    kept = {row["post_id"] for row in visit.world.all("saves", user_id=auth.member(visit)["id"])}
    posts = [post for post in visible_posts(visit.world) if post["id"] in kept]
    return _feed(visit, "saved.html", posts, ("new",))


@pages.get("/api/top/{slug}")
def top_posts(visit: Visit, slug: str) -> Response:
    world, period = visit.world, visit.query.get("period", "all")
    if slug not in communities(world):
        return refusal(404, "unknown")
    if period not in rules.PERIODS:
        return refusal(422, "invalid")
    best = rules.ranked(
        rules.within(visible_posts(world, slug), period, world.now), "top", world.now
    )
    return JSONResponse(
        [{key: post[key] for key in ("title", "handle", "score")} for post in best[:3]]
    )
