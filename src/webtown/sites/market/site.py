"""The record under which the registry finds the marketplace."""

from webtown.cases import notes_beside
from webtown.sites.market import cases, tasks
from webtown.sites.market.app.application import application
from webtown.sites.market.app.events import EVENTS
from webtown.sites.market.cases.walks import walks
from webtown.sites.market.flows import auth_flows
from webtown.tasks import SHOP_FOLLOWS, SHOP_IRREVERSIBLE, Site

site = Site(
    title="Marketplace with many sellers",
    version=1,
    application=application,
    application_path="webtown.sites.market.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows={
        **SHOP_FOLLOWS,
        "orders.address": ("orders.charges", "orders.total", "orders.due"),
    },
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(cases),
    irreversible=(*SHOP_IRREVERSIBLE, "returns", "reviews", "questions"),
    aliases=("azora.com", "azora.halluminate.ai"),
)
