"""The front page, and the public calendars with their sign-ups."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, World, counted, sheet_of
from webtown.sites.calendar.app import diary, ics
from webtown.sites.calendar.app.availability import draw_reference, seats_left
from webtown.sites.calendar.app.board import Board
from webtown.sites.calendar.app.pages import events, views
from webtown.sites.calendar.app.pages.account import auth, today_in
from webtown.sites.calendar.app.pages.booking import hosts_in
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.seeding import COMMUNITIES
from webtown.sites.calendar.app.series import entry_of

pages = Pages()


def communities_in(world: World) -> list[Row]:
    found = [COMMUNITIES[each["slug"]] | each for each in world.all("calendars", user_id=None)]
    return sorted(found, key=lambda each: each["name"])


def _community(world: World, name: str) -> Row:
    if not (calendar := world.find("calendars", slug=name)):
        raise HTTPException(404)
    return COMMUNITIES[name] | calendar


@pages.get("/")
def home(visit: Visit) -> Response:
    if visit.user:
        return views.own_calendar(visit)
    communities = communities_in(visit.world)
    listed = [event for event in diary.events_on(visit.world, communities) if event["seats"]]
    return visit.render(
        "home.html",
        communities=communities[:6],
        coming=[e for e in views.matching(visit, listed) if e.start > visit.world.now][:4],
        hosts=hosts_in(visit.world)[:3],
    )


@pages.get("/community")
def directory(visit: Visit) -> Response:
    communities = communities_in(visit.world)
    found = views.matching(visit, diary.events_on(visit.world, communities))
    return visit.render(
        "community/directory.html",
        communities=communities,
        sheet=sheet_of(found, visit.query.get("page"), rules_of(visit.world.variant).page_size),
    )


@pages.get("/community/{name}")
def one_community(visit: Visit, name: str) -> Response:
    community = _community(visit.world, name)
    zone = community["zone"]
    board = Board.asked_for(f"/community/{name}", visit.query, "month", today_in(visit, zone))
    entries = diary.entries_in(
        diary.events_on(visit.world, [community]), board.days[0], board.days[-1], zone
    )
    return visit.render(
        "community/calendar.html", community=community, board=board, entries=entries, zone=zone
    )


@pages.get("/community/{name}/export")
def export(visit: Visit, name: str) -> Response:
    community = _community(visit.world, name)
    listed = sorted(diary.events_on(visit.world, [community]), key=lambda event: event["id"])
    return ics.download(community["name"], listed, visit.world.now)


@pages.post("/events/{number:int}")
def sign_up(visit: Visit, number: int) -> Response:
    world, form, (event, day) = visit.world, visit.form, events.occurrence(visit, number)
    entry = entry_of(event, day, event["zone"])
    left = seats_left(world, event)
    most = rules_of(world.variant).party
    if not event["seats"]:
        raise HTTPException(403)
    if entry.start <= world.now:
        return events.details(visit, number)
    name = form.name("name", "Enter your name.")
    email = form.email("email", auth.says.bad_email)
    seats = form.number("seats", 1, most, f"You can take from 1 to {most} seats.")
    form.require(
        "seats",
        seats <= left,
        f"Only {counted(left, 'seat')} left." if left else "The last seat has just been taken.",
    )
    form.require(
        "email",
        not world.find("signups", event_id=number, email=email, status="confirmed"),
        "That address is already on the list.",
    )
    if not form.valid:
        return events.details(visit, number)
    reference = draw_reference(world.dice("references"), "EV")
    world.insert(
        "signups", event_id=number, reference=reference, name=name, email=email, seats=seats
    )
    visit.mail(email, "mail/signup.txt", entry=entry, name=name, seats=seats, reference=reference)
    visit.session.unlock(reference)
    return visit.redirect(f"/signups/{reference}", "You are on the list.")
