"""Finding, moving and canceling a booking or a sign-up by its reference."""

from datetime import datetime, timedelta

from starlette.responses import Response

from webtown.kit import Pages, Redirect, Row, Visit, World
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.availability import is_open
from webtown.sites.calendar.app.diary import meeting
from webtown.sites.calendar.app.pages.account import auth, zone_of
from webtown.sites.calendar.app.pages.booking import CHANGED, TAKEN, announce, picker, terms_of
from webtown.sites.calendar.app.rules import rules_of
from webtown.sites.calendar.app.series import Entry, entry_of, first_day
from webtown.sites.calendar.app.times import DAY, ZONES, read_instant, stamp

pages = Pages()


def _event_of(world: World, signup: Row) -> tuple[Entry, str]:
    """With its venue's zone."""
    event = world.get("events", signup["event_id"])
    return entry_of(event, first_day(event), event["zone"]), event["zone"]


def _has_lapsed(world: World, held: Row) -> bool:
    """Of a booking or a sign-up."""
    is_booking = "start" in held
    start = (
        datetime.fromisoformat(f"{held['start']}Z")
        if is_booking
        else _event_of(world, held)[0].span[0]
    )
    return world.now > start + DAY * rules_of(world.variant).reference_days


@pages.form("/bookings")
def look_up(visit: Visit) -> Response:
    form = visit.form
    if visit.posted:
        reference = form.text("reference", "Enter the reference from your email.").upper()
        email = form.email("email", auth.says.bad_email)
        for table in ("bookings", "signups"):
            held = visit.world.find(table, reference=reference, email=email)
            if held and not _has_lapsed(visit.world, held):
                visit.session.unlock(reference)
                return visit.redirect(f"/{table}/{reference}")
        form.require("form", not form.valid, "Nothing matches that reference and email.")
    return visit.render("booking/look_up.html")


def _booking(visit: Visit, reference: str) -> tuple[Row, Row]:
    """With its meeting type. Anyone but its host and whoever has looked it up is sent to do so."""
    world = visit.world
    if booking := world.find("bookings", reference=reference):
        kind = world.get("meeting_types", booking["type_id"])
        is_host = kind["user_id"] == visit.session.user_id
        if is_host or (visit.session.has_unlocked(reference) and not _has_lapsed(world, booking)):
            limit = world.now + timedelta(hours=0 if is_host else rules_of(world.variant).cutoff)
            can_change = booking["status"] == "confirmed" and booking["start"] >= stamp(limit)
            world.emit("looked_up", reference=reference)
            seen_from = zone_of(visit) if is_host else booking["zone"]
            return booking | {"can_change": can_change, "seen_from": seen_from}, kind
    raise Redirect("/bookings")


@pages.form("/bookings/{reference}")
def one_booking(visit: Visit, reference: str) -> Response:
    world, (booking, kind) = visit.world, _booking(visit, reference)
    if visit.posted and booking["can_change"] and visit.form.unchanged(booking["start"], CHANGED):
        world.update("bookings", booking["id"], status="canceled")
        announce(visit, booking, "Canceled")
        return visit.redirect(f"/bookings/{reference}", "The meeting is canceled.")
    zone = booking["seen_from"]
    return visit.render(
        "booking/booking.html",
        booking=booking,
        kind=kind,
        host=diary.profile_of(world, kind["user_id"]),
        zone=zone,
        entry=meeting(kind, booking, zone),
    )


@pages.form("/bookings/{reference}/move")
def move(visit: Visit, reference: str) -> Response:
    world, (booking, kind) = visit.world, _booking(visit, reference)
    if not booking["can_change"]:
        return visit.redirect(f"/bookings/{reference}")
    zone = asked if (asked := visit.query.get("zone", "")) in ZONES else booking["seen_from"]
    if not (start := read_instant(visit.query.get("at", ""))):
        return picker(visit, kind, zone, f"/bookings/{reference}/move", booking)
    visit.form.require("form", is_open(world, kind, start, booking["id"]), TAKEN)
    moved = booking | {"start": stamp(start)}
    shown = [booking["start"], *terms_of(kind)]
    if visit.posted and visit.form.unchanged(shown, CHANGED) and visit.form.valid:
        if moved != booking:
            world.update("bookings", booking["id"], start=moved["start"])
            announce(visit, moved, "Rescheduled")
        return visit.redirect(f"/bookings/{reference}", "The meeting is moved.")
    return visit.render(
        "booking/details.html",
        kind=kind,
        host=diary.profile_of(world, kind["user_id"]),
        zone=zone,
        entry=meeting(kind, moved, zone),
        booking=booking,
        former=meeting(kind, booking, zone),
        shown=shown,
    )


@pages.form("/signups/{reference}")
def one_signup(visit: Visit, reference: str) -> Response:
    world = visit.world
    signup = world.find("signups", reference=reference)
    if not signup or not visit.session.has_unlocked(reference) or _has_lapsed(world, signup):
        return visit.redirect("/bookings")
    entry, zone = _event_of(world, signup)
    in_time = entry.start >= world.now + timedelta(hours=rules_of(world.variant).release_cutoff)
    if visit.posted and in_time:
        world.update("signups", signup["id"], status="canceled")
        return visit.redirect(f"/signups/{reference}", "Your seats have been released.")
    return visit.render(
        "community/signup.html", signup=signup, entry=entry, zone=zone, in_time=in_time
    )
