"""The public booking pages, and the same for programs."""

from datetime import date, datetime

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Row, Visit, World, found_by, refusal, sheet_of
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import draw_reference, has_too_many, is_open, slots
from webtown.sites.calendar.app.diary import meeting
from webtown.sites.calendar.app.pages.account import auth, today_in, zone_of
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.times import (
    DAY,
    month_after,
    read_day,
    read_instant,
    seen_in,
    stamp,
)

pages = Pages()
TAKEN = "That time is no longer available. Please pick another."
CHANGED = "This meeting has changed since you opened it. Check it, and confirm again."


def hosts_in(world: World) -> list[Row]:
    offering = {kind["user_id"] for kind in world.all("meeting_types", active=True)}
    return sorted(
        (diary.profile_of(world, each) for each in sorted(offering)), key=lambda h: h["name"]
    )


def _kind(world: World, handle: str, name: str) -> Row | None:
    host = world.find("profiles", handle=handle)
    return host and world.find("meeting_types", user_id=host["id"], slug=name, active=True)


def terms_of(kind: Row) -> list[object]:
    """What a visitor agrees to."""
    return [kind[key] for key in ("name", "minutes", "place")]


def announce(visit: Visit, booking: Row, news: str) -> None:
    """To the visitor and the host, each in their own zone."""
    kind = visit.world.get("meeting_types", booking["type_id"])
    host = diary.profile_of(visit.world, kind["user_id"])
    for to in (booking, host):
        visit.mail(
            to["email"],
            "mail/booking.txt",
            news=news,
            booking=booking,
            kind=kind,
            host=host,
            zone=to["zone"],
            entry=meeting(kind, booking, to["zone"]),
        )


def _book(visit: Visit, kind: Row, start: datetime, zone: str, **who: str) -> Row:
    world = visit.world
    reference = draw_reference(world.dice("references"), "BK")
    number = world.insert(
        "bookings", type_id=kind["id"], reference=reference, start=stamp(start), zone=zone, **who
    )
    booking = world.get("bookings", number)
    announce(visit, booking, "Confirmed")
    return booking


def _read_visitor(visit: Visit) -> dict[str, str]:
    form = visit.form
    return {
        "name": form.name("name", "Enter your name."),
        "email": form.email("email", auth.says.bad_email),
        "note": form.lines("note", 500, "A note can have up to 500 characters."),
    }


def picker(visit: Visit, kind: Row, zone: str, onward: str, booking: Row | None = None) -> Response:
    """A month with its open days, and the times on the chosen one."""
    asked: date | None = read_day(visit.query.get("date"))
    month = (asked or read_day(visit.query.get("month")) or today_in(visit, zone)).replace(day=1)
    found = slots(
        visit.world, kind, month, month_after(month, 1) - DAY, zone, booking["id"] if booking else 0
    )
    open_days = sorted({seen_in(start, zone).date() for start in found})
    day = asked or next(iter(open_days), None)
    visit.world.emit("checked", type=kind["id"], month=f"{month:%Y-%m}")
    return visit.render(
        "booking/picker.html",
        kind=kind,
        host=diary.profile_of(visit.world, kind["user_id"]),
        zone=zone,
        month=month,
        day=day,
        open_days=open_days,
        starts=[s for s in found if seen_in(s, zone).date() == day],
        onward=onward,
        booking=booking,
    )


@pages.get("/book")
def directory(visit: Visit) -> Response:
    found = found_by(
        visit.query.get("q", ""), hosts_in(visit.world), lambda h: f"{h['name']} {h['headline']}"
    )
    return visit.render(
        "booking/directory.html",
        sheet=sheet_of(found, visit.query.get("page"), rules_of(visit.world.variant).page_size),
    )


@pages.get("/book/{handle}")
def host_page(visit: Visit, handle: str) -> Response:
    if not (host := visit.world.find("profiles", handle=handle)):
        raise HTTPException(404)
    return visit.render(
        "booking/host.html",
        host=diary.profile_of(visit.world, host["id"]),
        kinds=visit.world.all("meeting_types", user_id=host["id"], active=True),
    )


@pages.get("/book/{handle}/{name}")
def pick_time(visit: Visit, handle: str, name: str) -> Response:
    if not (kind := _kind(visit.world, handle, name)):
        raise HTTPException(404)
    return picker(visit, kind, zone_of(visit), f"/book/{handle}/{name}/details")


@pages.form("/book/{handle}/{name}/details")
def give_details(visit: Visit, handle: str, name: str) -> Response:
    world, form, zone = visit.world, visit.form, zone_of(visit)
    kind, start = _kind(world, handle, name), read_instant(visit.query.get("at", ""))
    if not kind or not start:
        raise HTTPException(404)
    form.require("form", is_open(world, kind, start), TAKEN)
    if visit.posted:
        form.unchanged(terms_of(kind), CHANGED)
        who, most = _read_visitor(visit), rules_of(world.variant).bookings_each
        form.require(
            "email",
            not has_too_many(world, kind, who["email"]),
            f"You already have {most} upcoming meetings with this host.",
        )
        if form.valid:
            reference = _book(visit, kind, start, zone, **who)["reference"]
            visit.session.unlock(reference)
            return visit.redirect(
                f"/bookings/{reference}", "You are booked. We have sent you the details."
            )
    elif visit.user:
        form.values |= {"name": diary.name_of(visit.user), "email": visit.user["email"]}
    entry = meeting(kind, {"start": stamp(start), "name": "", "reference": ""}, zone)
    return visit.render(
        "booking/details.html",
        status=None if visit.posted else 200,
        kind=kind,
        host=diary.profile_of(world, kind["user_id"]),
        zone=zone,
        entry=entry,
        booking=None,
        shown=terms_of(kind),
    )


@pages.get("/api/slots/{handle}/{name}")
def list_slots(visit: Visit, handle: str, name: str) -> Response:
    kind, day = _kind(visit.world, handle, name), read_day(visit.query.get("date"))
    if not kind or not day:
        return refusal(422, "invalid") if kind else refusal(404, "unknown")
    zone = visit.world.get("profiles", kind["user_id"])["zone"]
    return JSONResponse([stamp(start) for start in slots(visit.world, kind, day, day, zone)])


@pages.api("/api/bookings")
def book_by_program(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    request_id, who = form.text("request_id", ""), _read_visitor(visit)
    if earlier := world.find("_receipts", request_id=request_id):
        return JSONResponse(earlier["receipt"])
    kind, start = _kind(world, form.get("host"), form.get("type")), read_instant(form.get("start"))
    if not form.valid or not start:
        return refusal(422, "invalid")
    if not kind:
        return refusal(404, "unknown")
    if not is_open(world, kind, start):
        return refusal(409, "unavailable")
    if has_too_many(world, kind, who["email"]):
        return refusal(409, "limit")
    booking = _book(visit, kind, start, world.get("profiles", kind["user_id"])["zone"], **who)
    receipt = {
        "reference": booking["reference"],
        "start": booking["start"],
        "minutes": kind["minutes"],
    }
    world.insert("_receipts", request_id=request_id, receipt=receipt)
    return JSONResponse(receipt, 201)
