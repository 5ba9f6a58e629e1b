"""A member's day, week, month and agenda, and the lists that are drawn from them."""

from datetime import timedelta

from starlette.responses import Response

from webtown.kit import Form, Pages, Row, Visit, found_by, sheet_of, user_with_email
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import shared_times
from webtown.sites.calendar.app.board import Board
from webtown.sites.calendar.app.forms import day_in, emails_in
from webtown.sites.calendar.app.pages.account import auth, today_in, zone_of
from webtown.sites.calendar.app.rules import LENGTHS, rules_of
from webtown.sites.calendar.app.series import (
    Entry,
    coming_day,
    entry_of,
    in_order,
    place_in_order,
    reply_on,
)
from webtown.sites.calendar.app.times import DAY, seen_in, typed_day

pages = Pages()


def next_entry(visit: Visit, event: Row, zone: str) -> Entry | None:
    day = coming_day(event, visit.world.now, zone)
    return entry_of(event, day, zone) if day else None


def matching(visit: Visit, events: list[Row], zone: str = "") -> list[Entry]:
    """What is still to come, soonest first, and then the past, latest first."""
    found = found_by(
        visit.query.get("q", ""), events, lambda e: f"{e['title']} {e['place']} {e['notes']}"
    )
    entries = in_order(
        [e for each in found if (e := next_entry(visit, each, zone or each["zone"]))]
    )
    now = visit.world.now
    return [e for e in entries if e.end > now] + [e for e in reversed(entries) if e.end <= now]


@pages.get("/calendar")
def own_calendar(visit: Visit) -> Response:
    user, world, zone = auth.member(visit), visit.world, zone_of(visit)
    board = Board.asked_for("/calendar", visit.query, "week", today_in(visit, zone))
    hidden, days = visit.session.data.get("hidden", []), board.days
    entries = diary.entries_in(diary.events_of(world, user, hidden), days[0], days[-1], zone)
    booked = [diary.booked_entry(each, zone) for each in diary.bookings_with(world, user["id"])]
    entries += [each for each in booked if any(map(each.is_on, days))]
    return visit.render(
        "calendar.html",
        board=board,
        entries=in_order(entries),
        zone=zone,
        calendars=diary.calendars_of(world, user),
        hidden=hidden,
    )


@pages.post("/calendar/shown")
def choose_calendars(visit: Visit) -> Response:
    calendars = diary.calendars_of(visit.world, auth.member(visit))
    shown = visit.form.every("shown")
    visit.session.data["hidden"] = [
        each["id"] for each in calendars if str(each["id"]) not in shown
    ]
    return visit.redirect(visit.form.get("back"))


@pages.get("/search")
def search(visit: Visit) -> Response:
    events = diary.events_of(visit.world, auth.member(visit))
    found = matching(visit, events, zone_of(visit))
    return visit.render(
        "search.html",
        sheet=sheet_of(found, visit.query.get("page"), rules_of(visit.world.variant).page_size),
    )


@pages.get("/invitations")
def invitations(visit: Visit) -> Response:
    user, world, zone = auth.member(visit), visit.world, zone_of(visit)
    received = [
        (event | {"reply": reply_on(event, day)}, entry_of(event, day, zone))
        for event in diary.invitations_of(world, user["email"])
        if (day := coming_day(event, world.now, zone))
    ]
    coming = [(event, entry) for event, entry in received if entry.end > world.now]
    coming.sort(key=lambda pair: place_in_order(pair[1]))
    return visit.render("invitations.html", invitations=coming)


@pages.get("/reminders")
def reminders(visit: Visit) -> Response:
    user, zone = auth.member(visit), zone_of(visit)
    events = diary.events_on(visit.world, visit.world.all("calendars", user_id=user["id"]))
    today = today_in(visit, zone)
    entries = diary.entries_in((e for e in events if e["reminder"]), today, today + 13 * DAY, zone)
    due = [
        (seen_in(e.span[0] - timedelta(minutes=e.reminder), zone), e)
        for e in entries
        if e.end > visit.world.now
    ]
    return visit.render("reminders.html", due=sorted(due, key=lambda pair: pair[0]))


@pages.get("/find-time")
def find_time(visit: Visit) -> Response:
    user, world = auth.member(visit), visit.world
    form = visit.form = Form(
        {"from": typed_day(today_in(visit, zone_of(visit))), "minutes": "30", **visit.query}
    )
    starts, emails, minutes = None, [], 0
    if "guests" in visit.query:
        emails, first = emails_in(form, rules_of(world.variant).guests), day_in(form, "from")
        minutes = form.number("minutes", LENGTHS[0], LENGTHS[-1], "Choose a length from the list.")
        people = [user["id"]]
        for email in emails:
            if (other := user_with_email(world, email)) and other["confirmed"]:
                people.append(other["id"])
            else:
                form.require("guests", False, f"{email[:60]} has no calendar here.")
        if form.valid and first:
            starts = shared_times(world, people, first, minutes)
    return visit.render(
        "find_time.html",
        status=200,
        starts=starts,
        emails=emails,
        length=timedelta(minutes=minutes),
        zone=zone_of(visit),
    )
