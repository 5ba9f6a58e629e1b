"""The record under which the registry finds the forum."""

from webtown.cases import notes_beside
from webtown.sites.forum import cases, tasks
from webtown.sites.forum.app.application import EVENTS, application
from webtown.sites.forum.cases.walks import walks
from webtown.sites.forum.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Forum of communities",
    version=1,
    application=application,
    application_path="webtown.sites.forum.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={"posts.body": ("posts.edited",), "comments.body": ("comments.edited",)},
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    irreversible=("messages", "reports"),
)
