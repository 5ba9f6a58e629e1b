"""HTTP routes and the listed API (T1), and two visitors at once (T3)."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    JSON,
    Actor,
    Case,
    CaseFamilies,
    Race,
    Request,
    Restart,
    case,
    click,
    goto,
    read,
    redirect,
    reload,
    route,
)
from webtown.kit import World
from webtown.sites.forum import flows
from webtown.sites.forum.app.threads import url_of
from webtown.sites.forum.cases import scenes
from webtown.sites.forum.cases.scenes import MODERATOR, NEWCOMER, inside

families = CaseFamilies()
_BOTH = ("first", "second")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    home, (post, other, *_) = scenes.places(world)[0], scenes.open_posts(world)
    comment = scenes.best_comment(world, post)
    yield route("/", "/nowhere")
    yield route(home.url, "/c/beekeeping")
    yield route(f"{home.url}/about", f"{home.url}/wiki")
    yield route(f"{home.url}/log", "/c/beekeeping/log")
    yield route(url_of(post), "/posts/99999")
    yield route(url_of(comment), f"{url_of(other)}/{comment['id']}")
    yield route(f"/people/{post['handle']}", "/people/nobody_at_all")
    yield route("/help/votes", "/help/refunds")
    for path in (
        "/following",
        "/saved",
        "/submit",
        "/messages",
        "/settings",
        f"/moderation/{home.slug}",
        f"/report/posts/{post['id']}",
        f"/edit/posts/{post['id']}",
    ):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    for place in scenes.places(world):
        for query in ("", "?period=week", "?period=month"):
            yield case(Request(f"/api/top/{place.slug}{query}", read=JSON))
    yield case(Request("/api/top/beekeeping", read=JSON))
    yield case(Request(f"/api/top/{scenes.places(world)[0].slug}?period=day", read=JSON))


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    post, home = scenes.open_posts(world)[0], scenes.places(world)[0]
    voting = Race(_BOTH, click(flows.POST.find("button", "Upvote")), HEADING)
    for second in (MODERATOR, NEWCOMER):
        both = [
            *inside(world, MODERATOR, url_of(post)),
            Actor("second"),
            *inside(world, second, url_of(post)),
        ]
        yield case(*both, voting, reload(), scenes.POST)
    form = flows.publish(home.name, "Discussion", "Who else is up this early", "Just me?")
    writing = [*inside(world, MODERATOR, "/submit"), *form[:-1]]
    publishing = Race(_BOTH, click("button", "Publish post"), HEADING)
    yield case(
        *writing, Actor("second"), *writing, publishing, goto(f"{home.url}?sort=new"), scenes.TITLES
    )
    voted = [*inside(world, NEWCOMER, url_of(post)), voting.step, read("text", flows.POST)]
    yield case(*voted, Restart(fresh_data=True), reload(), scenes.POST)
