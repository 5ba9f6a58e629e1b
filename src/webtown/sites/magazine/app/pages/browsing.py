"""The front page, the lists of stories, and help."""

from collections import Counter

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, refusal, sheet_of, slug
from webtown.sites.magazine.app import stories
from webtown.sites.magazine.app.pages.account import auth
from webtown.sites.magazine.app.rules import PAGE_SIZE, SECTIONS
from webtown.sites.magazine.app.stories import published

pages = Pages()
HELP = {
    "reading": "Reading and the meter",
    "billing": "Paying and cancelling",
    "writing": "Writing for us",
    "about": "About the magazine",
}


def _list(visit: Visit, template: str, found: list[Row], **context: object) -> Response:
    order = given if (given := visit.query.get("sort", "")) in stories.ORDERS else "newest"
    sheet = sheet_of(stories.ordered(found, order), visit.query.get("page"), PAGE_SIZE)
    visit.world.emit("shown", stories=[story["id"] for story in sheet.things])
    return visit.render(f"lists/{template}.html", status=200, sheet=sheet, order=order, **context)


@pages.get("/")
def home(visit: Visit) -> Response:
    every = published(visit.world)
    popular = stories.ordered(every, "applause")[:5]
    return visit.render("home.html", latest=every[:7], popular=popular)


@pages.get("/sections/{name}")
def section(visit: Visit, name: str) -> Response:
    if name not in SECTIONS:
        raise HTTPException(404)
    return _list(visit, "section", published(visit.world, section=name), section=name)


@pages.get("/topics")
def topics(visit: Visit) -> Response:
    return visit.render("topics.html", counts=stories.tag_counts(visit.world))


def tag_at(visit: Visit, name: str) -> str:
    for tag in stories.tag_counts(visit.world):
        if slug(tag) == name:
            return tag
    raise HTTPException(404)


@pages.get("/topics/{name}")
def topic(visit: Visit, name: str) -> Response:
    tag = tag_at(visit, name)
    return _list(visit, "topic", [s for s in published(visit.world) if tag in s["tags"]], tag=tag)


@pages.get("/writers")
def writers(visit: Visit) -> Response:
    counts = Counter(story["writer_id"] for story in published(visit.world))
    listed = sorted((visit.world.get("_writers", n) for n in counts), key=lambda w: w["name"])
    return visit.render("writers.html", writers=listed, counts=counts)


def writer_at(visit: Visit, name: str) -> Row:
    if found := visit.world.find("_writers", slug=name):
        return found
    raise HTTPException(404)


@pages.get("/writers/{name}")
def writer(visit: Visit, name: str) -> Response:
    found = writer_at(visit, name)
    return _list(visit, "writer", published(visit.world, writer_id=found["id"]), writer=found)


@pages.get("/archive")
def archive(visit: Visit) -> Response:
    counts = Counter(story["day"][:7] for story in published(visit.world))
    return visit.render("archive.html", counts=counts)


@pages.get("/archive/{month}")
def issue(visit: Visit, month: str) -> Response:
    if found := [story for story in published(visit.world) if story["day"][:7] == month]:
        return _list(visit, "month", found, month=month)
    raise HTTPException(404)


@pages.get("/search")
def search(visit: Visit) -> Response:
    query = visit.query
    words, name, access = query.get("q", ""), query.get("section"), query.get("access")
    visit.form.values = dict(query)
    found = [
        story
        for story in stories.matching(words, published(visit.world))
        if (not name or story["section"] == name)
        and access != ("free" if story["exclusive"] else "paid")
    ]
    return _list(visit, "search", found, words=words)


@pages.get("/feed")
def feed(visit: Visit) -> Response:
    return _list(visit, "feed", stories.feed_of(visit.world, auth.member(visit)["id"]))


@pages.get("/bookmarks")
def bookmarks(visit: Visit) -> Response:
    rows = visit.world.all("bookmarks", user_id=auth.member(visit)["id"])
    kept = {row["story_id"] for row in rows}
    return _list(visit, "bookmarks", [s for s in published(visit.world) if s["id"] in kept])


@pages.get("/api/popular/{name}")
def popular(visit: Visit, name: str) -> Response:
    if name not in SECTIONS:
        return refusal(404, "unknown")
    best = stories.ordered(published(visit.world, section=name), "applause")[:3]
    return JSONResponse([{key: s[key] for key in ("title", "writer", "claps")} for s in best])


@pages.get("/help/{name}")
def help_page(visit: Visit, name: str) -> Response:
    if name not in HELP:
        raise HTTPException(404)
    return visit.render(f"help/{name}.html", topic=name)
