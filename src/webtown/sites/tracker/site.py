"""The record under which the registry finds the issue tracker."""

from webtown.cases import notes_beside
from webtown.sites.tracker import cases, tasks
from webtown.sites.tracker.app.application import application
from webtown.sites.tracker.cases.walks import walks
from webtown.sites.tracker.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Issue tracker",
    version=1,
    application=application,
    application_path="webtown.sites.tracker.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events={
        "browsed": {"project": str, "user_id": int},
        "shown": {"issues": list[str], "assignees": list[int]},
        "sign_in": {"email": str},
    },
    follows={"reports": ("+issues",)},
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    irreversible=("comments", "reports"),
    may_change=("issues.closed",),  # it follows from the status
)
