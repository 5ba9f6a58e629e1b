"""The record under which the registry finds the forum."""

from webtown.sites.forum import cases, tasks
from webtown.sites.forum.app.application import EVENTS, application
from webtown.sites.forum.flows import doorway
from webtown.sites.site import Site
from webtown.sites.standard.brief import notes_beside

site = Site(
    title="Forum of communities",
    application=application,
    application_path="webtown.sites.forum.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    follows={"posts.body": ("posts.edited",), "comments.body": ("comments.edited",)},
    slip=doorway.renaming,
    brief_notes=notes_beside(cases),
    irreversible=("messages", "reports"),
)
