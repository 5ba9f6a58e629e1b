"""A member's way in, profile, saved travelers and price alerts."""

from datetime import date
from pathlib import Path

from starlette.responses import Response

from webtown.kit import AuthPages, Form, Leg, Pages, Visit, counted, parse_int, places, stored_place
from webtown.sites.flights.app.offers import lowest_price
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import read_leg, read_place, simple_search

auth = AuthPages(Path(__file__).parents[1])
pages = Pages(auth.pages)


@pages.form("/account")
def edit_profile(visit: Visit) -> Response:
    user, form, world = auth.member(visit), visit.form, visit.world
    if not visit.posted:
        home = places(world.size).with_code(user["home_airport"])
        fields = {name: user[name] for name in ("first_name", "last_name", "phone")}
        visit.form = Form(fields | {"home_airport": home.label if home else ""})
        return visit.render("account/profile.html")
    home = read_place(world, form, "home_airport", "") if form.get("home_airport") else None
    profile = {
        **auth.read_names(visit),
        "phone": form.get("phone") and form.phone("phone", "Enter a 10-digit phone number."),
        "home_airport": home.code if home else "",
    }
    if not form.valid:
        return visit.render("account/profile.html")
    world.update("users", user["id"], **profile)
    return visit.redirect("/account", "Your profile is saved.")


@pages.form("/account/travelers")
def saved_travelers(visit: Visit) -> Response:
    user, form, world = auth.member(visit), visit.form, visit.world
    if "file" in form.files:
        listed = _read_traveler_file(form, world.today)
        new = 0
        for each in listed:
            if not world.find("saved_travelers", user_id=user["id"], **each):
                world.insert("saved_travelers", user_id=user["id"], **each)
                new += 1
        if form.valid:
            done = f"{counted(new, 'traveler')} imported."
            done += f" {len(listed) - new} already saved." if new < len(listed) else ""
            return visit.redirect("/account/travelers", done)
    elif visit.posted:
        traveler = {"user_id": user["id"], **_read_traveler(form, world.today)}
        is_new = not world.find("saved_travelers", **traveler)
        form.require("form", is_new, "That traveler is already saved.")
        if form.valid:
            world.insert("saved_travelers", **traveler)
            return visit.redirect("/account/travelers", "Traveler saved.")
    rows = world.all("saved_travelers", user_id=user["id"])
    travelers = [row | {"born": date.fromisoformat(row["born"])} for row in rows]
    return visit.render("account/travelers.html", travelers=travelers)


@pages.post("/account/travelers/{row_id:int}/remove")
def remove_traveler(visit: Visit, row_id: int) -> Response:
    _remove_own(visit, "saved_travelers", row_id)
    return visit.redirect("/account/travelers", "Traveler removed.")


@pages.form("/account/alerts")
def price_alerts(visit: Visit) -> Response:
    user, form, world = auth.member(visit), visit.form, visit.world
    rows = world.all("alerts", user_id=user["id"])
    if not visit.posted:
        visit.form = Form(visit.query)
    else:
        leg, most = read_leg(world, form), rules_of(world.variant).max_alerts
        below = form.number("below", 20, 20_000, "Enter whole dollars, from 20 to 20000.")
        form.require("form", len(rows) < most, f"You can have up to {most} alerts.")
        if leg and form.valid:
            route = {"origin": leg.origin.code, "destination": leg.destination.code}
            world.insert("alerts", user_id=user["id"], day=leg.day, below=100 * below, **route)
            return visit.redirect("/account/alerts", "Price alert created.")
    for row in rows:
        day = date.fromisoformat(row["day"])
        leg = Leg(stored_place(row["origin"]), stored_place(row["destination"]), day)
        row.update(leg=leg, price=lowest_price(world, leg), url=simple_search(leg).url)
    return visit.render("account/alerts.html", alerts=rows)


@pages.post("/account/alerts/{row_id:int}/remove")
def remove_alert(visit: Visit, row_id: int) -> Response:
    _remove_own(visit, "alerts", row_id)
    return visit.redirect("/account/alerts", "Price alert removed.")


def _read_traveler(form: Form, today: date) -> dict[str, object]:
    first_name = form.name("first_name", "Enter a first name, in letters.")
    last_name = form.name("last_name", "Enter a last name, in letters.")
    born = form.day("born", "Enter a date of birth as MM/DD/YYYY.")
    form.require("born", not born or born <= today, "A date of birth cannot be in the future.")
    return {"first_name": first_name, "last_name": last_name, "born": born}


def _read_traveler_file(form: Form, today: date) -> list[dict[str, object]]:
    """All of its travelers, or none if a line is wrong."""
    travelers = []
    lines = form.files["file"].decode("utf-8-sig", errors="replace").splitlines()
    for number, line in enumerate(lines, start=1):
        if line.strip():
            cells = zip(("first_name", "last_name", "born"), line.split(",", 2), strict=False)
            row = Form(dict(cells))
            travelers.append(_read_traveler(row, today))
            form.require("file", row.valid, f"Line {number} is not a name and a date of birth.")
    form.require("file", travelers, "Choose a file that lists at least one traveler.")
    return travelers if form.valid else []


def _remove_own(visit: Visit, table: str, row_id: int) -> None:
    auth.member(visit)
    if visit.world.find(table, id=parse_int(str(row_id))):  # another tab may have removed it
        visit.world.delete(table, visit.owned(table, row_id)["id"])
