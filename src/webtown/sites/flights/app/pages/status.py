"""Where a flight is today, or on the days around it."""

from datetime import timedelta

from starlette.responses import Response

from webtown.kit import Flight, Form, Pages, Visit, World
from webtown.sites.flights.app.timetable import timetable_in

pages = Pages()
_DAYS = {"yesterday": -1, "today": 0, "tomorrow": 1}


@pages.get("/status")
def flight_status(visit: Visit) -> Response:
    world = visit.world
    form = visit.form = Form({"day": "today", **visit.query})
    days = {name: world.today + timedelta(days=offset) for name, offset in _DAYS.items()}
    flight = None
    if "flight" in visit.query:
        number = form.text("flight", "Enter a flight number.").replace(" ", "").upper()
        service = timetable_in(world).services.get(number)
        form.require("flight", service, "We do not know that flight number.")
        flight = service.on(days.get(form.get("day"), world.today)) if service else None
        form.require("flight", flight, "That flight does not operate on that day.")
    state = flight and _state(world, flight)
    return visit.render("guides/status.html", days=days, flight=flight, state=state)


def _state(world: World, flight: Flight) -> str:
    if world.now < flight.takeoff:
        return "Scheduled"
    return "In the air" if world.now < flight.landing else "Landed"
