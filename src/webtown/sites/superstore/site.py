"""The record under which the registry finds this site."""

from webtown.cases import notes_beside
from webtown.sites.superstore import cases, tasks
from webtown.sites.superstore.app.application import application
from webtown.sites.superstore.app.events import EVENTS
from webtown.sites.superstore.cases.walks import walks
from webtown.sites.superstore.flows import auth_flows
from webtown.tasks import SHOP_FOLLOWS, SHOP_IRREVERSIBLE, Site

site = Site(
    title="Groceries for pickup or delivery",
    version=1,
    application=application,
    application_path="webtown.sites.superstore.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={
        **SHOP_FOLLOWS,
        "orders.due": ("orders.hour", "orders.charges", "orders.total"),
        "orders.hour": ("orders.due", "orders.charges", "orders.total"),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    irreversible=(*SHOP_IRREVERSIBLE, "memberships"),
    aliases=("megamart.com", "megamart.halluminate.ai"),
)
