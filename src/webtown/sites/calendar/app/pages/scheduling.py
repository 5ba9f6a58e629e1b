"""A host's side of the booking pages: hours, meeting types and who has booked."""

from datetime import datetime

from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, clock_time, slug
from webtown.sites.calendar.app import diary
from webtown.sites.calendar.app.forms import time_in, weekdays_in
from webtown.sites.calendar.app.pages.account import auth
from webtown.sites.calendar.app.rules import BUFFERS, LENGTHS, NOTICES

pages = Pages()


def _listed(visit: Visit, field: str, options: tuple[int, ...]) -> str:
    return visit.form.choice(field, [*map(str, options)], "Choose one from the list.")


@pages.form("/scheduling")
def overview(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    host = diary.profile_of(world, auth.member(visit)["id"])
    weekdays = weekdays_in(form) if visit.posted else host["weekdays"]
    if visit.posted:
        opens, closes = time_in(form, "opens"), time_in(form, "closes")
        headline = form.get("headline")
        form.require("weekday", weekdays, "Choose at least one day.")
        form.require(
            "closes",
            opens is None or closes is None or opens < closes,
            "Your hours must end after they start.",
        )
        limits = {
            "buffer": _listed(visit, "buffer", BUFFERS),
            "notice": _listed(visit, "notice", NOTICES),
        }
        if form.valid:
            world.update(
                "profiles",
                host["id"],
                weekdays=weekdays,
                opens=f"{opens:%H:%M}",
                closes=f"{closes:%H:%M}",
                headline=headline,
                **limits,
            )
            return visit.redirect("/scheduling", "Your availability is saved.")
    else:
        form.values |= {key: str(host[key]) for key in ("buffer", "notice", "headline")}
        form.values |= {
            k: clock_time(datetime.fromisoformat(f"{world.today}T{host[k]}"))
            for k in ("opens", "closes")
        }
    booked = [diary.booked_entry(b, host["zone"]) for b in diary.bookings_with(world, host["id"])]
    return visit.render(
        "scheduling/overview.html",
        host=host,
        weekdays=weekdays,
        kinds=world.all("meeting_types", user_id=host["id"]),
        booked=[entry for entry in booked if entry.end > world.now],
    )


def _edit(visit: Visit, kind: Row | None) -> Response:
    user, world, form = auth.member(visit), visit.world, visit.form
    if visit.posted:
        name = form.text("name", "Give the meeting a name.")
        address = kind["slug"] if kind else slug(name) or "meeting"
        others = [each for each in world.all("meeting_types", user_id=user["id"]) if each != kind]
        is_taken = any(address == each["slug"] or name == each["name"] for each in others)
        form.require("name", not is_taken, "You already offer a meeting with that name.")
        new: Row = {
            "name": name,
            "minutes": _listed(visit, "minutes", LENGTHS),
            "place": form.text("place", "Say where you will meet."),
            "about": form.paragraph("about", 300, "A description can have up to 300 characters."),
            "active": form.checked("active"),
        }
        if kind and form.valid and int(new["minutes"]) != kind["minutes"]:
            booked = world.find("bookings", type_id=kind["id"], status="confirmed")
            form.require("minutes", not booked, "The length cannot change while it has bookings.")
        if form.valid:
            if kind:
                world.update("meeting_types", kind["id"], **new)
            else:
                world.insert("meeting_types", user_id=user["id"], slug=address, **new)
            return visit.redirect("/scheduling", f"Saved “{name}”.")
    else:
        form.values |= {k: str(v or "") for k, v in (kind or {"active": 1, "minutes": 30}).items()}
    return visit.render("scheduling/type.html", kind=kind)


@pages.form("/scheduling/new")
def new_type(visit: Visit) -> Response:
    return _edit(visit, None)


@pages.form("/scheduling/{number:int}")
def one_type(visit: Visit, number: int) -> Response:
    auth.member(visit)
    return _edit(visit, visit.owned("meeting_types", number))
