"""The record under which the registry finds this site."""

from webtown.sites.site import Site
from webtown.sites.standard import shopping
from webtown.sites.standard.brief import notes_beside
from webtown.sites.superstore import cases, tasks
from webtown.sites.superstore.app.application import application
from webtown.sites.superstore.app.events import EVENTS
from webtown.sites.superstore.flows import doorway
from webtown.sites.superstore.tasks.westworld import COUNTERPARTS

site = Site(
    title="Groceries for pickup or delivery",
    application=application,
    application_path="webtown.sites.superstore.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    follows={
        **shopping.FOLLOWS,
        "orders.due": ("orders.hour", "orders.charges", "orders.total"),
        "orders.hour": ("orders.due", "orders.charges", "orders.total"),
    },
    slip=doorway.renaming,
    brief_notes=notes_beside(cases),
    irreversible=(*shopping.IRREVERSIBLE, "memberships"),
    aliases=("megamart.com", "megamart.halluminate.ai"),
    westworld=COUNTERPARTS,
)
