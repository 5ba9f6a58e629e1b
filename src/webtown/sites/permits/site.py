"""The record under which the registry finds the portal."""

from webtown.sites.permits import cases, tasks
from webtown.sites.permits.app.application import EVENTS, application
from webtown.sites.permits.flows import doorway
from webtown.sites.site import Site
from webtown.sites.standard.brief import notes_beside

site = Site(
    title="City permit portal",
    application=application,
    application_path="webtown.sites.permits.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    follows={
        "permits": ("drafts",),
        "permits.expires": ("permits.paid", "permits.card"),
        "permits.status": ("permits.paid",),
        "permits.response": ("permits.status",),
    },
    slip=doorway.renaming,
    brief_notes=notes_beside(cases, appointment=lambda world: world.get("appointments", 1)),
    irreversible=("permits", "complaints"),
)
