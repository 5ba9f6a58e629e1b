"""The record under which the registry finds the magazine."""

from webtown.cases import notes_beside
from webtown.sites.magazine import cases, tasks
from webtown.sites.magazine.app.application import EVENTS, application
from webtown.sites.magazine.cases.walks import walks
from webtown.sites.magazine.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Magazine of long stories",
    version=1,
    application=application,
    application_path="webtown.sites.magazine.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={
        "subscriptions": ("+payments",),
        "payments": ("+subscriptions",),
        "subscriptions.status": ("subscriptions.reason",),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    irreversible=("payments",),
    # Each follows from a column that goals do look at.
    may_change=("stories.slug", "stories.day", "stories.minutes"),
)
