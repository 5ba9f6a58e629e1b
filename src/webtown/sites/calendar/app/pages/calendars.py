"""Making, coloring, sharing and exporting a member's calendars."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, user_with_email
from webtown.sites.calendar.app import diary, guests, ics
from webtown.sites.calendar.app.pages.account import auth
from webtown.sites.calendar.app.rules import ACCESS, COLORS, rules_of

pages = Pages()


def _read(visit: Visit, user: Row, number: int = 0) -> Row:
    form, own = visit.form, visit.world.all("calendars", user_id=user["id"])
    name = form.text("name", "Give the calendar a name.")
    form.require("name", len(name) <= 40, "A name can have up to 40 characters.")
    taken = [each["name"].casefold() for each in own if each["id"] != number]
    form.require(
        "name", name.casefold() not in taken, "You already have a calendar with that name."
    )
    most = rules_of(visit.world.variant).calendars
    form.require("name", number or len(own) < most, f"You can have up to {most} calendars.")
    return {"name": name, "color": form.choice("color", COLORS, "Choose a color.")}


@pages.form("/calendars")
def listing(visit: Visit) -> Response:
    user = auth.member(visit)
    if visit.posted:
        new = _read(visit, user)
        if visit.form.valid:
            number = visit.world.insert("calendars", user_id=user["id"], **new)
            return visit.redirect(f"/calendars/{number}", "Your new calendar is ready.")
    return visit.render("calendars/list.html", calendars=diary.calendars_of(visit.world, user))


def _share(visit: Visit, user: Row, calendar: Row) -> str:
    form, world = visit.form, visit.world
    email = form.email("email", auth.says.bad_email)
    access = form.choice("access", ACCESS, "Choose what they may do.")
    form.require("email", email != user["email"], "This calendar is already yours.")
    form.require("email", user_with_email(world, email), "Nobody has an account with that address.")
    if not form.valid:
        return ""
    if earlier := world.find("shares", calendar_id=calendar["id"], email=email):
        world.update("shares", earlier["id"], access=access)
    else:
        world.insert("shares", calendar_id=calendar["id"], email=email, access=access)
    visit.mail(email, "mail/shared.txt", calendar=calendar, access=access)
    return f"Shared with {email}."


@pages.form("/calendars/{number:int}")
def one_calendar(visit: Visit, number: int) -> Response:
    user, form, world = auth.member(visit), visit.form, visit.world
    calendar, here = visit.owned("calendars", number), f"/calendars/{number}"
    match form.get("do") if visit.posted else "":
        case "save":
            new = _read(visit, user, number)
            if form.valid:
                world.update("calendars", number, **new)
                return visit.redirect(here, "Your changes are saved.")
        case "share":
            if notice := _share(visit, user, calendar):
                return visit.redirect(here, notice)
        case "unshare":
            world.execute(
                "DELETE FROM shares WHERE calendar_id = ? AND email = ?", number, form.get("who")
            )
            return visit.redirect(here, "They can no longer see this calendar.")
        case "delete" if not calendar["main"]:
            guests.call_off(visit, calendar)
            world.delete("calendars", number)
            return visit.redirect("/calendars", f"Deleted “{calendar['name']}” and its events.")
    form.values = {"name": calendar["name"], "color": calendar["color"]} | form.values
    return visit.render(
        "calendars/one.html", calendar=calendar, shares=world.all("shares", calendar_id=number)
    )


@pages.get("/calendars/{number:int}/export")
def export(visit: Visit, number: int) -> Response:
    for calendar in diary.calendars_of(visit.world, auth.member(visit)):
        if calendar["id"] == number:
            return ics.download(
                calendar["name"], diary.events_on(visit.world, [calendar]), visit.world.now
            )
    raise HTTPException(404)
