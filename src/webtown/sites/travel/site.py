"""The travel agency, as the registry knows it."""

from webtown.cases import notes_beside
from webtown.sites.travel import cases, tasks
from webtown.sites.travel.app.application import application
from webtown.sites.travel.app.bookings import bookings_of
from webtown.sites.travel.app.events import EVENTS
from webtown.sites.travel.cases.walks import walks
from webtown.sites.travel.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Online travel agency",
    version=1,
    application=application,
    application_path="webtown.sites.travel.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={
        **dict.fromkeys(
            ("bookings.room", "bookings.starts", "bookings.ends"),
            ("bookings.charges", "bookings.nightly"),
        ),
        **dict.fromkeys(("bookings.names", "bookings.requests"), ("bookings.note",)),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases, guest_bookings=lambda world: bookings_of(world, None)),
    irreversible=("bookings",),
    may_change=("payments",),  # each follows from a change to a booking, and that is judged
    aliases=("travelpedia.com", "travelpedia.halluminate.ai"),
)
