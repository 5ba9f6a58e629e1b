"""The branch finder, and appointments."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import (
    Pages,
    Row,
    Visit,
    completions,
    found_by,
    parse_date,
    parse_int,
    refusal,
    sheet_of,
)
from webtown.sites.bank.app import branches, rules
from webtown.sites.bank.app.catalog import data
from webtown.sites.bank.app.references import look_up, new_reference

pages = Pages()


@pages.get("/branches")
def finder(visit: Visit) -> Response:
    visit.form.values = dict(visit.query)
    wanted = visit.query.getlist("service")
    near = found_by(
        visit.form.get("q"),
        sorted(visit.world.all("branches"), key=lambda branch: branch["name"]),
        lambda branch: f"{branch['name']} {branch['street']} {branch['zip']}",
    )
    found = [branch for branch in near if set(wanted) <= set(branch["services"])]
    visit.world.emit("branches")
    return visit.render(
        "public/branches.html",
        sheet=sheet_of(found, visit.query.get("page"), 8),
        services=data("branches")["services"],
        wanted=wanted,
    )


@pages.get("/api/towns")
def towns(visit: Visit) -> Response:
    names = sorted(branch["town"] for branch in visit.world.all("branches"))
    return JSONResponse(completions(visit.query.get("q", ""), names, 6))


def _read_booking(visit: Visit, branch: Row) -> Row:
    form = visit.form
    topic = form.choice("topic", rules.TOPICS, "Choose what the visit is about.")
    form.require("topic", branches.offers(branch, topic), "This branch has nobody for that.")
    return {
        "branch_id": branch["id"],
        "day": form.day("day", "Choose a day."),
        "hour": form.number("hour", 0, 23, "Choose a time."),
        "topic": topic,
        "name": form.name("name", "Enter your name, using letters."),
        "email": form.email("email", "Enter an email address such as ada@example.com."),
    }


def _book(visit: Visit, branch: Row, booking: Row) -> str:
    """Its reference; empty if the time is not free."""
    world = visit.world
    if booking["hour"] not in branches.free_hours(world, branch, booking["day"]):
        return ""
    reference = new_reference(world, "appointments", "V")
    made = world.get("appointments", world.insert("appointments", reference=reference, **booking))
    visit.mail(made["email"], "mail/appointment.txt", appointment=made, branch=branch)
    return reference


@pages.form("/branches/{number:int}")
def one_branch(visit: Visit, number: int) -> Response:
    world, form = visit.world, visit.form
    if not (branch := world.find("branches", id=number)):
        raise HTTPException(404)
    if visit.posted:
        booking = _read_booking(visit, branch)
        if form.valid and (reference := _book(visit, branch, booking)):
            visit.session.unlock(reference)
            return visit.redirect(f"/appointments/{reference}", "Your appointment is booked.")
        form.require("hour", not form.valid, "That time was just taken. Choose another.")
    days, asked = branches.days_of(world, branch), parse_date(visit.query.get("day"))
    chosen = asked if asked and asked in days else days[0]
    world.emit("branches")
    hours = branches.free_hours(world, branch, chosen)
    return visit.render("public/branch.html", branch=branch, days=days, chosen=chosen, hours=hours)


@pages.api("/api/appointments")
def booking_for_programs(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    request_id = form.text("request_id", "")
    if earlier := world.find("_receipts", request_id=request_id):
        return JSONResponse(earlier["receipt"])
    branch = world.find("branches", id=parse_int(form.get("branch")))
    booking = _read_booking(visit, branch) if branch else {}
    if not branch or not form.valid:
        return refusal(422, "invalid")
    if not (reference := _book(visit, branch, booking)):
        return refusal(409, "unavailable")
    receipt = {"reference": reference, "branch": branch["name"]}
    world.insert("_receipts", request_id=request_id, receipt=receipt)
    return JSONResponse(receipt, 201)


@pages.form("/appointments")
def find_appointment(visit: Visit) -> Response:
    return look_up(visit, "appointments")


@pages.form("/appointments/{reference}")
def appointment(visit: Visit, reference: str) -> Response:
    world = visit.world
    found = world.find("appointments", reference=reference)
    if not found or not visit.session.has_unlocked(reference):
        return visit.redirect("/appointments")
    if visit.posted and found["status"] == "past":
        return visit.redirect(f"/appointments/{reference}", "That day has passed.")
    if visit.posted:
        world.update("appointments", found["id"], status="canceled")
        return visit.redirect(f"/appointments/{reference}", "Your appointment is canceled.")
    branch = world.get("branches", found["branch_id"])
    return visit.render("public/appointment.html", appointment=found, branch=branch)
