"""The record under which the registry finds the calendar."""

from datetime import date

from webtown.cases import notes_beside
from webtown.sites.calendar import cases, tasks
from webtown.sites.calendar.app.application import application
from webtown.sites.calendar.cases.walks import walks
from webtown.sites.calendar.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Calendar with booking pages",
    version=1,
    application=application,
    application_path="webtown.sites.calendar.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events={
        "sign_in": {"email": str},
        "opened": {"event": int, "title": str, "day": date | None},
        "checked": {"type": int, "month": str},
        "looked_up": {"reference": str},
    },
    follows={
        "users": ("+profiles", "+calendars"),
        "guests": ("+events",),
        "events.start": ("events.end",),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases, bookings=lambda world: world.all("bookings")),
    irreversible=("signups",),
)
