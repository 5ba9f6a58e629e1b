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
    redirect,
    reload,
    route,
    rows_of,
)
from webtown.kit import GOOD_CARDS, World
from webtown.sites.magazine import flows
from webtown.sites.magazine.app.rules import SECTIONS
from webtown.sites.magazine.app.stories import url_of
from webtown.sites.magazine.cases.scenes import (
    APPLAUSE,
    FREE,
    RESPONSES,
    SUBSCRIBER,
    at,
    features,
    inside,
)

families = CaseFamilies()
_BOTH = ("first", "second")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    story = features(world)[0]
    yield route("/", "/nowhere")
    yield route(url_of(story), "/stories/never-written")
    yield route("/sections/craft", "/sections/sport")
    yield route("/topics/first-person", "/topics/astrology")
    yield route(f"/writers/{story['writer_slug']}", "/writers/nobody")
    yield route(f"/archive/{story['day'][:7]}", "/archive/1999-01")
    yield route("/help/reading", "/help/shipping")
    yield route("/subscribe", "/subscribe/weekly")
    for path in (
        "/feed",
        "/bookmarks",
        "/desk",
        "/desk/new",
        "/account/billing",
        "/account/cancel",
        "/account/card",
        "/subscribe/annual",
        "/newsletters/confirm",
    ):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    for name in (*SECTIONS, "sport"):
        yield case(Request(f"/api/popular/{name}", read=JSON))


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    there = at(features(world)[0])
    for second in (SUBSCRIBER, FREE):
        both = [*inside(world, SUBSCRIBER, there), Actor("second"), *inside(world, second, there)]
        yield case(*both, Race(_BOTH, flows.APPLAUD, HEADING), reload(), APPLAUSE)
    paying = [
        *inside(world, FREE, goto("/subscribe/annual")),
        *flows.pay("Ada Reed", GOOD_CARDS[0])[:-1],
    ]
    race = Race(_BOTH, click("button", "Pay and subscribe"), HEADING)
    yield case(*paying, Actor("second"), *paying, race, reload(), rows_of("Payments"))
    said = [*inside(world, FREE, there), *flows.respond("Here for now"), RESPONSES]
    yield case(*said, Restart(fresh_data=True), there, RESPONSES)
