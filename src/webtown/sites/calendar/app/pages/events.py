"""One event: its details, its form, its guests and its removal."""

from datetime import date

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, user_with_email
from webtown.sites.calendar.app import diary, editing, forms, ics
from webtown.sites.calendar.app.availability import seats_left
from webtown.sites.calendar.app.pages.account import auth, today_in, zone_of
from webtown.sites.calendar.app.rules import REPLIES, rules_of
from webtown.sites.calendar.app.series import entry_of, first_day, happens_on, next_day, shifted
from webtown.sites.calendar.app.times import read_day

pages = Pages()
_PREFILLED = ("start_date", "start_time", "end_time", "guests")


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
    day = read_day(visit.query.get("on")) or next_day(event, today_in(visit, event["zone"]))
    if not day or not happens_on(event, day):
        raise HTTPException(404)
    return event | {"access": access, "color": calendar["color"]}, day


@pages.get("/events/{number:int}")
def details(visit: Visit, number: int) -> Response:
    world, (event, day) = visit.world, occurrence(visit, number)
    calendar = world.get("calendars", event["calendar_id"])
    zone = event["zone"] if calendar["slug"] else zone_of(visit)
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
        guests=sorted(world.all("guests", event_id=number), key=lambda guest: guest["name"]),
        left=seats_left(world, event),
    )


@pages.get("/events/{number:int}/export")
def export(visit: Visit, number: int) -> Response:
    event, _ = occurrence(visit, number)
    return ics.download(event["title"], [event], visit.world.now)


def _tell(visit: Visit, emails: list[str], news: str, event: Row, day: date) -> None:
    for email in emails:
        visit.mail(
            email,
            "mail/event.txt",
            news=news,
            event=event,
            entry=entry_of(event, day, event["zone"]),
        )


def _set_guests(visit: Visit, event: Row, emails: list[str], changed: bool) -> None:
    world, day = visit.world, next_day(event, visit.world.today) or first_day(event)
    before = {guest["email"]: guest["id"] for guest in world.all("guests", event_id=event["id"])}
    new, gone = [e for e in emails if e not in before], [e for e in before if e not in emails]
    for email in gone:
        world.delete("guests", before[email])
    for email in new:
        member = user_with_email(world, email)
        world.insert(
            "guests",
            event_id=event["id"],
            email=email,
            name=diary.name_of(member) if member else email,
        )
    _tell(visit, new, "Invitation", event, day)
    _tell(visit, gone, "Canceled", event, day)
    _tell(visit, [e for e in emails if e in before and changed], "Updated", event, day)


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
            number = world.insert("events", **new)
            _set_guests(visit, world.get("events", number), emails, changed=False)
            return _saved(visit, number, first_day(new), "The event is on your calendar.")
    else:
        form.values |= {
            "zone": zone_of(visit),
            **{key: visit.query.get(key, "") for key in _PREFILLED},
        }
    return visit.render(
        "events/form.html", event=None, calendars=calendars, weekdays=forms.weekdays_in(form)
    )


@pages.form("/events/{number:int}/edit")
def edit(visit: Visit, number: int) -> Response:
    form, world, (event, day) = visit.form, visit.world, occurrence(visit, number, to_change=True)
    calendars = _writable(visit, event)
    world.emit("opened", event=number, title=event["title"], day=day)
    if visit.posted:
        new, emails = _read(visit, calendars)
        scope = (
            form.choice("scope", editing.SCOPES, "Choose which events to change.")
            if event["repeat"]
            else "all"
        )
        if form.valid:
            was = event | shifted(event, day)
            changed = any(
                new[key] != was[key] for key in ("title", "start", "end", "zone", "place")
            )
            moved_to = first_day(new)
            saved = editing.rewrite(world, event, day, scope, new)
            _set_guests(visit, world.get("events", saved), emails, changed)
            return _saved(visit, saved, moved_to, "Your changes are saved.")
    else:
        guests = ", ".join(guest["email"] for guest in world.all("guests", event_id=number))
        form.values |= forms.typed_as(event, day) | {"guests": guests}
    weekdays = forms.weekdays_in(form) if visit.posted else event["weekdays"]
    return visit.render("events/form.html", event=event, calendars=calendars, weekdays=weekdays)


@pages.post("/events/{number:int}/delete")
def delete(visit: Visit, number: int) -> Response:
    event, day = occurrence(visit, number, to_change=True)
    if event["repeat"] and visit.form.get("scope") not in editing.SCOPES:
        raise HTTPException(400)
    guests = [guest["email"] for guest in visit.world.all("guests", event_id=number)]
    _tell(visit, guests, "Canceled", event, day)
    editing.take_out(visit.world, event, day, visit.form.get("scope"))
    return visit.redirect(f"/calendar?view=week&date={day}", f"Deleted “{event['title']}”.")


@pages.post("/events/{number:int}/reply")
def reply(visit: Visit, number: int) -> Response:
    user, world, (event, day) = auth.member(visit), visit.world, occurrence(visit, number)
    guest = world.find("guests", event_id=number, email=user["email"])
    answer = visit.form.get("reply")
    if not guest or answer not in REPLIES:
        raise HTTPException(400)
    world.update("guests", guest["id"], reply=answer)
    organizer = world.get("users", world.get("calendars", event["calendar_id"])["user_id"])
    _tell(visit, [organizer["email"]], REPLIES[answer], event, day)
    return _saved(visit, number, day, f"Your reply was sent to {diary.name_of(organizer)}.")
