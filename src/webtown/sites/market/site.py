"""The record under which the registry finds the marketplace."""

from webtown.sites.market import cases, tasks
from webtown.sites.market.app.application import application
from webtown.sites.market.app.events import EVENTS
from webtown.sites.market.flows import doorway
from webtown.sites.market.tasks.westworld import COUNTERPARTS
from webtown.sites.site import Site
from webtown.sites.standard import shopping
from webtown.sites.standard.brief import notes_beside

site = Site(
    title="Marketplace with many sellers",
    application=application,
    application_path="webtown.sites.market.app.application:application",
    families=tasks.families,
    case_families=cases.families,
    events=EVENTS,
    follows={
        **shopping.FOLLOWS,
        "orders.address": ("orders.charges", "orders.total", "orders.due"),
    },
    slip=doorway.renaming,
    brief_notes=notes_beside(cases),
    irreversible=(*shopping.IRREVERSIBLE, "returns", "reviews", "questions"),
    aliases=("azora.com", "azora.halluminate.ai"),
    westworld=COUNTERPARTS,
)
