"""The directory, what each community says of itself, help, and the pictures."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, drawing
from webtown.sites.forum.app.communities import DATA, communities
from webtown.sites.forum.app.pages.finding import chosen, community_at
from webtown.sites.forum.app.pages.posts import read_text

pages = Pages()
TOPICS = {
    "posting": "Posting and commenting",
    "votes": "Votes, karma and ranking",
    "moderation": "Reports and moderators",
    "privacy": "Your privacy",
}


@pages.get("/communities")
def directory(visit: Visit) -> Response:
    order, every = chosen(visit, "sort", ("size", "name")), communities(visit.world).values()
    by_name = sorted(every, key=lambda each: each.name)
    listed = by_name if order == "name" else sorted(by_name, key=lambda each: -each.readers)
    return visit.render("directory.html", listed=listed, order=order)


@pages.get("/c/{slug}/about")
def about(visit: Visit, slug: str) -> Response:
    return visit.render("about.html", community=community_at(visit, slug))


@pages.form("/help/formatting")
def formatting(visit: Visit) -> Response:
    return visit.render("help/formatting.html", tried=read_text(visit))


@pages.get("/help/{topic}")
def topic(visit: Visit, topic: str) -> Response:
    if topic not in TOPICS:
        raise HTTPException(404)
    return visit.render(f"help/{topic}.html", topic=topic)


@pages.get("/pictures/{slug}/{name}/{scene:int}.svg")
def picture(visit: Visit, slug: str, name: str, scene: int) -> Response:
    community = community_at(visit, slug)
    if name not in community.shows:
        raise HTTPException(404)
    image, hue = drawing(DATA / "drawings" / f"{name}.webp"), (community.hue + 50 * scene) % 360
    return visit.picture("picture.svg", image=image, hue=hue, scene=scene % 3)
