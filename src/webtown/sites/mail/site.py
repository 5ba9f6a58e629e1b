"""The record under which the registry finds the webmail."""

from webtown.sites.mail import cases, tasks
from webtown.sites.mail.app.application import application
from webtown.sites.mail.flows import doorway
from webtown.sites.site import Site
from webtown.sites.standard.brief import notes_beside

site = Site(
    title="Webmail",
    application=application,
    application_path="webtown.sites.mail.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events={
        "sign_in": ["email"],
        "listed": ["mailbox", "view", "query"],
        "opened": ["mailbox", "conversation", "subject"],
        "attachment": ["file", "name"],
        "address_book": ["mailbox"],
        "prices": [],
        "article": ["article"],
        "incident": ["incident"],
    },
    slip=doorway.renaming,
    brief_notes=notes_beside(cases),
    irreversible=("sent", "tickets"),
)
