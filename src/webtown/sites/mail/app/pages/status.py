"""The public pages on the service's status and its past incidents."""

from datetime import datetime, timedelta

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Row, Visit, World, replaced, sheet_of
from webtown.sites.mail.app.content import data

pages = Pages()
_DAYS_SHOWN, _INCIDENTS_A_PAGE = 60, 8
_MINUTES_IN_A_PERCENT = 14.4  # of a day


def _incidents(world: World) -> list[Row]:
    """The latest first."""
    rows = world.all("incidents")[::-1]
    return [row | {"start": datetime.fromisoformat(row["started_at"])} for row in rows]


@pages.form("/status")
def status(visit: Visit) -> Response:
    world, form, services = visit.world, visit.form, data("product")["services"]
    if visit.posted:
        wish = {
            "email": form.email("email", "Enter an address such as ada@example.com."),
            "service": form.choice("service", ["Everything", *services], "Choose a service."),
        }
        form.require("email", not world.find("subscribers", **wish), "You get those already.")
        if form.valid:
            world.insert("subscribers", **wish)
            visit.mail(wish["email"], "mail/subscribed.txt", service=wish["service"])
            return visit.redirect("/status", f"Updates will go to {wish['email']}.")
    past, rows = _incidents(world), []
    days = [world.today - timedelta(days=ago) for ago in reversed(range(_DAYS_SHOWN))]
    for name in services:
        own = {i["start"].date(): i for i in past if i["service"] == name}
        lost = sum(own[day]["minutes"] for day in days if day in own)
        bars = [own[day]["severity"].lower() if day in own else "fine" for day in days]
        uptime = 100 - lost / _DAYS_SHOWN / _MINUTES_IN_A_PERCENT
        rows.append({"name": name, "bars": bars, "uptime": uptime})
    return visit.render("site/status.html", services=rows, incidents=past[:3])


@pages.get("/status/history")
def history(visit: Visit) -> Response:
    service = visit.form.values["service"] = visit.query.get("service", "")
    found = [each for each in _incidents(visit.world) if service in ("", each["service"])]
    return visit.render(
        "site/history.html",
        sheet=sheet_of(found, visit.query.get("page"), _INCIDENTS_A_PAGE),
        page_link=lambda number: f"?{replaced(visit.query, page=number)}",
    )


@pages.get("/status/{number:int}")
def incident(visit: Visit, number: int) -> Response:
    found = next((each for each in _incidents(visit.world) if each["id"] == number), None)
    if not found:
        raise HTTPException(404)
    visit.world.emit("incident", incident=number)
    end = found["start"] + timedelta(minutes=found["minutes"])
    return visit.render("site/incident.html", incident=found, end=end)
