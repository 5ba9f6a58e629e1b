"""The record under which the registry finds the webmail."""

from webtown.cases import notes_beside
from webtown.sites.mail import cases, tasks
from webtown.sites.mail.app.application import application
from webtown.sites.mail.cases.walks import walks
from webtown.sites.mail.flows import auth_flows
from webtown.tasks import Site

site = Site(
    title="Webmail",
    version=1,
    application=application,
    application_path="webtown.sites.mail.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events={
        "sign_in": {"email": str},
        "listed": {"mailbox": str, "view": str, "query": str},
        "opened": {"mailbox": str, "conversation": int, "subject": str},
        "attachment": {"file": int, "name": str},
        "address_book": {"mailbox": str},
        "prices": {},
        "article": {"article": str},
        "incident": {"incident": int},
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    walks=walks,
    irreversible=("sent", "tickets"),
)
