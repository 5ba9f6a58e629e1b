"""One event: its details, its form, its guests and its removal."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit
from webtown.sites.calendar.app import diary, editing, forms, guests, ics
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.app.pages.account import auth, zone_of
from webtown.sites.calendar.app.rules import REPLIES, REPLY_SCOPES, SCOPES, rules_of
from webtown.sites.calendar.app.series import (
    coming_day,
    entry_of,
    first_day,
    happens_on,
    next_day,
    reply_on,
)
from webtown.sites.calendar.app.times import read_day

pages = Pages()
_PREFILLED = ("start_date", "start_time", "end_time", "guests")
_HOW_IT_REPEATS = {"repeat", "weekdays", "until"}
_NEWS_TO_GUESTS = {"title", "start", "end", "zone", "place", *_HOW_IT_REPEATS}
_CHANGED = "This event has changed since you opened it. Here it is as it is now."


def occurrence(visit: Visit, number: int, *, to_change: bool = False) -> tuple[Row, date]:
    """An event that the visitor may see, with their `access` to it, and the day that is meant."""
    world = visit.world
    if not (event := world.find("events", id=number)):
        raise HTTPException(404)
    calendar, access = world.get("calendars", event["calendar_id"]), "view"
    if not calendar["slug"]:
        user = auth.member(visit)
        granted = {each["id"]: each["access"] for each in diary.calendars_of(world, user)}
        access = granted.get(calendar["id"], "guest")
        if access == "guest" and not world.find("guests", event_id=number, email=user["email"]):
            raise HTTPException(404)
    if to_change and access not in ("own", "edit"):
        raise HTTPException(403)
    day = read_day(visit.query.get("on")) or coming_day(event, world.now, event["zone"])
    if not day or not happens_on(event, day):
        raise HTTPException(404)
    return event | {"access": access, "color": calendar["color"]}, day


def _shown(visit: Visit, event: Row, day: date) -> object:
    """What a form agrees to. A change to another date of its series does not matter."""
    emails = guests.emails_of(visit.world, event)
    return forms.typed_as(event, day), event["weekdays"], emails


@pages.get("/events/{number:int}")
def details(visit: Visit, number: int) -> Response:
    world, (event, day) = visit.world, occurrence(visit, number)
    calendar = world.get("calendars", event["calendar_id"])
    zone = event["zone"] if calendar["slug"] else zone_of(visit)
    invited = sorted(world.all("guests", event_id=number), key=lambda guest: guest["name"])
    world.emit("opened", event=number, title=event["title"], day=day)
    return visit.render(
        "events/public.html" if calendar["slug"] else "events/details.html",
        event=event,
        day=day,
        calendar=calendar,
        zone=zone,
        entry=entry_of(event, day, zone),
        at_home=entry_of(event, day, event["zone"]),
        owner=calendar["user_id"] and diary.profile_of(world, calendar["user_id"]),
        guests=[guest | {"reply": reply_on(guest, day)} for guest in invited],
        shown=_shown(visit, event, day),
        left=seats_left(world, event),
    )


@pages.get("/events/{number:int}/export")
def export(visit: Visit, number: int) -> Response:
    event, _ = occurrence(visit, number)
    return ics.download(event["title"], [event], visit.world.now)


def _writable(visit: Visit, event: Row | None = None) -> dict[str, str]:
    """Only its owner can move an event off a calendar."""
    calendars = diary.calendars_of(visit.world, auth.member(visit))
    if event and event["access"] != "own":
        calendars = [each for each in calendars if each["id"] == event["calendar_id"]]
    return {str(each["id"]): each["label"] for each in calendars if each["access"] != "view"}


def _read(visit: Visit, calendars: dict[str, str]) -> tuple[Row, list[str]]:
    form = visit.form
    calendar = form.choice("calendar", calendars, "Choose a calendar that you can edit.")
    emails = forms.emails_in(form, rules_of(visit.world.variant).guests)
    event = forms.read_event(form)
    return event | {"calendar_id": int(calendar) if form.valid else 0}, emails


def _saved(visit: Visit, number: int, day: date, notice: str) -> Response:
    event = visit.world.get("events", number)
    href = entry_of(event, next_day(event, day) or day, event["zone"]).href
    return visit.redirect(href, notice)


@pages.form("/events/new")
def create(visit: Visit) -> Response:
    calendars, form, world = _writable(visit), visit.form, visit.world
    if visit.posted:
        new, emails = _read(visit, calendars)
        if form.valid:
            forms.require_it_to_happen(form, new)
        if form.valid:
            number = world.insert("events", **new)
            guests.set_guests(visit, world.get("events", number), emails, changed=False)
            return _saved(visit, number, first_day(new), "The event is on your calendar.")
    else:
        form.values |= {
            "zone": zone_of(visit),
            **{key: visit.query.get(key, "") for key in _PREFILLED},
        }
    return visit.render(
        "events/form.html", event=None, calendars=calendars, weekdays=forms.weekdays_in(form)
    )


def _save_changes(visit: Visit, event: Row, day: date) -> Response | None:
    form, world, scope = visit.form, visit.world, "all"
    typed, emails = _read(visit, _writable(visit, event))
    if event["repeat"]:
        scope = form.choice("scope", SCOPES, "Choose which events to change.")
    if not form.valid:
        return None
    change, number = editing.Edit(event, day, scope, typed), event["id"]
    form.require(
        "scope",
        not (scope == "one" and typed["repeat"] and change.differences & _HOW_IT_REPEATS),
        "To change how it repeats, apply the changes to more than this one event.",
    )
    forms.require_it_to_happen(form, change.result)
    if not form.valid:
        return None
    if change.differences or set(emails) != set(guests.emails_of(world, event)):
        number = editing.rewrite(world, change)
        is_news = bool(change.differences & _NEWS_TO_GUESTS)
        guests.set_guests(visit, world.get("events", number), emails, is_news)
    return _saved(visit, number, first_day(typed), "Your changes are saved.")


@pages.form("/events/{number:int}/edit")
def edit(visit: Visit, number: int) -> Response:
    form, world, (event, day) = visit.form, visit.world, occurrence(visit, number, to_change=True)
    shown, weekdays = _shown(visit, event, day), event["weekdays"]
    world.emit("opened", event=number, title=event["title"], day=day)
    if visit.posted and form.unchanged(shown, _CHANGED):
        if saved := _save_changes(visit, event, day):
            return saved
        weekdays = forms.weekdays_in(form)
    else:
        emails = ", ".join(guests.emails_of(world, event))
        form.values |= forms.typed_as(event, day) | {"guests": emails}
    return visit.render(
        "events/form.html",
        event=event,
        calendars=_writable(visit, event),
        weekdays=weekdays,
        shown=shown,
    )


def _scope_in(visit: Visit, field: str, event: Row, labels: dict[str, str]) -> tuple[str, str]:
    """How much of a series is meant, and the words for that."""
    if not event["repeat"]:
        return "all", ""
    if (scope := visit.form.get(field)) not in labels:
        raise HTTPException(400)
    return scope, labels[scope]


@pages.post("/events/{number:int}/delete")
def delete(visit: Visit, number: int) -> Response:
    world, (event, day) = visit.world, occurrence(visit, number, to_change=True)
    if not visit.form.unchanged(_shown(visit, event, day), _CHANGED):
        return details(visit, number)
    scope, extent = _scope_in(visit, "scope", event, SCOPES)
    guests.tell(visit, guests.emails_of(world, event), "Canceled", event, day, extent)
    editing.take_out(world, event, day, scope)
    return visit.redirect(f"/calendar?view=week&date={day}", f"Deleted “{event['title']}”.")


@pages.post("/events/{number:int}/reply")
def reply(visit: Visit, number: int) -> Response:
    user, world, (event, day) = auth.member(visit), visit.world, occurrence(visit, number)
    guest = world.find("guests", event_id=number, email=user["email"])
    form, answer = visit.form, visit.form.get("reply")
    if not guest or answer not in REPLIES:
        raise HTTPException(400)
    is_over = entry_of(event, day, zone_of(visit)).end <= world.now
    if is_over or not form.unchanged(_shown(visit, event, day), _CHANGED):
        return details(visit, number)
    scope, extent = _scope_in(visit, "dates", event, REPLY_SCOPES)
    if scope == "all":
        world.update("guests", guest["id"], reply=answer, replies={})
    elif reply_on(guest, day) != answer:
        world.update("guests", guest["id"], replies=guest["replies"] | {str(day): answer})
    organizer = world.get("users", world.get("calendars", event["calendar_id"])["user_id"])
    guests.tell(visit, [organizer["email"]], REPLIES[answer], event, day, extent)
    return _saved(visit, number, day, f"Your reply was sent to {diary.name_of(organizer)}.")
