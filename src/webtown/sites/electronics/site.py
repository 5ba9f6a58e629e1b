"""The record under which the registry finds this site."""

from webtown.sites.electronics import cases, tasks
from webtown.sites.electronics.app.application import application
from webtown.sites.electronics.app.events import EVENTS
from webtown.sites.electronics.flows import doorway
from webtown.sites.electronics.tasks.westworld import COUNTERPARTS
from webtown.sites.site import Site
from webtown.sites.standard.brief import notes_beside
from webtown.sites.standard.shopping import FOLLOWS, IRREVERSIBLE

site = Site(
    title="Electronics store with pickup",
    application=application,
    application_path="webtown.sites.electronics.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    follows=FOLLOWS,
    slip=doorway.renaming,
    brief_notes=notes_beside(cases, guest_orders=lambda world: world.all("orders", user_id=None)),
    irreversible=IRREVERSIBLE,
    aliases=("goodbuy.com", "good-buy.halluminate.ai", "goodbuy.halluminate.ai"),
    westworld=COUNTERPARTS,
)
