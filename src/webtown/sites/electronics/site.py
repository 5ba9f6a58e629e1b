"""The record under which the registry finds this site."""

from webtown.cases import notes_beside
from webtown.sites.electronics import cases, tasks
from webtown.sites.electronics.app.application import application
from webtown.sites.electronics.app.categories import settings
from webtown.sites.electronics.app.events import EVENTS
from webtown.sites.electronics.cases.walks import walks
from webtown.sites.electronics.flows import auth_flows
from webtown.tasks import SHOP_FOLLOWS, SHOP_IRREVERSIBLE, Site

site = Site(
    title="Electronics store with pickup",
    version=1,
    application=application,
    application_path="webtown.sites.electronics.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    walks=walks,
    events=EVENTS,
    follows=SHOP_FOLLOWS,
    side_effect=auth_flows.renaming,
    brief_notes=notes_beside(
        cases,
        guest_orders=lambda world: world.all("orders", user_id=None),
        synonyms=lambda world: settings("words")["synonyms"],
    ),
    irreversible=SHOP_IRREVERSIBLE,
    aliases=("goodbuy.com", "good-buy.halluminate.ai", "goodbuy.halluminate.ai"),
)
