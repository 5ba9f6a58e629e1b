"""The record under which the registry finds the calendar."""

from datetime import date

from webtown.sites.calendar import cases, tasks
from webtown.sites.calendar.app.application import application
from webtown.sites.calendar.flows import doorway
from webtown.sites.site import Site
from webtown.sites.standard.brief import notes_beside

site = Site(
    title="Calendar with booking pages",
    application=application,
    application_path="webtown.sites.calendar.app.application:application",
    families=tasks.families,
    case_families=cases.families,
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
    slip=doorway.renaming,
    brief_notes=notes_beside(cases, bookings=lambda world: world.all("bookings")),
    irreversible=("signups",),
)
