"""The record under which the registry finds the portal."""

from webtown.cases import notes_beside
from webtown.sites.permits import cases, tasks
from webtown.sites.permits.app.application import EVENTS, application
from webtown.sites.permits.cases.walks import walks
from webtown.sites.permits.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="City permit portal",
    version=1,
    application=application,
    application_path="webtown.sites.permits.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={
        "permits": ("drafts",),
        "permits.expires": ("permits.paid", "permits.card"),
        "permits.status": ("permits.paid",),
        "permits.response": ("permits.status",),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases, appointment=lambda world: world.get("appointments", 1)),
    irreversible=("permits", "complaints"),
)
