"""What anyone can do without an account: book a visit, and report a violation."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, parse_date
from webtown.sites.permits.app.forms import TOWN
from webtown.sites.permits.app.registers import free_times, new_number, parcel_numbered
from webtown.sites.permits.app.rules import LONGEST_NOTE, TIMES, american, working_days

pages = Pages()


@pages.form("/appointments")
def book(visit: Visit) -> Response:
    world, form, days = visit.world, visit.form, working_days(visit.world.today)
    desk, day = visit.query.get("desk", ""), parse_date(visit.query.get("day"))
    is_chosen = desk in TOWN["desks"] and day in days
    times = free_times(world, desk, day) if day and is_chosen else None
    form.require("form", is_chosen or not visit.posted, "That date can no longer be booked.")
    if visit.posted and times is not None:
        time = form.choice("time", TIMES, "A time must be selected.")
        form.require("time", time in times, "That time has just been taken.")
        name = form.name("name", "Full name is missing or contains invalid characters.")
        email = form.email("email", "Email address is not in a valid format.")
        has_one = world.find("appointments", desk=desk, email=email, status="Booked")
        form.require("email", not has_one, "Only one appointment a desk may be held at a time.")
        if form.valid:
            reference = new_number(world, "appointments", "reference", "APT", world.today.year)
            whose = {"name": name, "email": email}
            made = world.insert(
                "appointments", reference=reference, desk=desk, day=day, time=time, **whose
            )
            visit.session.unlock(reference)
            visit.mail(email, "mail/appointment.txt", appointment=world.get("appointments", made))
            return visit.redirect(
                f"/appointments/{reference}", "Your appointment has been recorded."
            )
    chosen = {"desk": desk, "day": day and american(day), "days": [*map(american, days)]}
    return visit.render("services/book.html", times=times, chosen=chosen)


@pages.form("/appointments/find")
def find(visit: Visit) -> Response:
    form = visit.form
    if visit.posted:
        reference = form.get("reference").upper()
        if visit.world.find("appointments", reference=reference, email=form.get("email").lower()):
            visit.session.unlock(reference)
            return visit.redirect(f"/appointments/{reference}")
        form.require(
            "form", False, "No appointment has that confirmation number and email address."
        )
    return visit.render("services/find.html")


@pages.form("/appointments/{reference}")
def appointment(visit: Visit, reference: str) -> Response:
    found = visit.world.find("appointments", reference=reference)
    if not found or not visit.session.has_unlocked(reference):
        raise HTTPException(404)
    if visit.posted:
        if found["status"] == "Closed":
            raise HTTPException(409)
        visit.world.update("appointments", found["id"], status="Canceled")
        return visit.redirect(visit.address, "Your appointment has been canceled.")
    return visit.render("services/appointment.html", appointment=found)


@pages.form("/complaints")
def complain(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    if visit.posted:
        parcel = parcel_numbered(world, form.get("parcel"))
        form.require("parcel", parcel, "Parcel number is not on the assessor's roll.")
        category = form.choice("category", TOWN["categories"], "Category is a required field.")
        details = form.paragraph(
            "details", LONGEST_NOTE, f"Details may have {LONGEST_NOTE} characters."
        )
        form.require("details", details, "Details is a required field.")
        where = {"parcel": parcel and parcel["number"], "category": category}
        is_known = world.find("complaints", **where, status="Open")
        form.require(
            "form", not is_known, "A case of this category is already open for the parcel."
        )
        if form.valid:
            reference = new_number(world, "complaints", "reference", "CE", world.today.year)
            world.insert(
                "complaints", reference=reference, details=details, filed=world.today, **where
            )
            return visit.redirect(
                f"/parcels/{where['parcel']}", f"Case {reference} has been opened."
            )
    return visit.render("services/complain.html")
