"""The time zone converter."""

from datetime import datetime

from starlette.responses import Response

from webtown.kit import Form, Pages, Visit
from webtown.sites.calendar.app.forms import BAD_ZONE, SKIPPED_TIME, day_in, time_in
from webtown.sites.calendar.app.pages.account import today_in, zone_of
from webtown.sites.calendar.app.times import ZONES, at, exists, typed_day

pages = Pages()


@pages.get("/converter")
def converter(visit: Visit) -> Response:
    zone = zone_of(visit)
    form = visit.form = Form(
        {
            "date": typed_day(today_in(visit, zone)),
            "time": "9:00 AM",
            "from": zone,
            "to": "Europe/London",
            **visit.query,
        }
    )
    day, clock, moment = day_in(form, "date"), time_in(form, "time"), None
    source, target = form.choice("from", ZONES, BAD_ZONE), form.choice("to", ZONES, BAD_ZONE)
    if form.valid and day and clock is not None:
        moment = at(day, clock, source)
        form.require("time", exists(datetime.combine(day, clock), source), SKIPPED_TIME)
    return visit.render(
        "converter.html",
        status=200,
        moment=moment if form.valid else None,
        source=source,
        target=target,
    )
