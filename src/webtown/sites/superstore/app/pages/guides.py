"""The help articles."""

import tomllib

from webtown.kit import Visit, states, tax_rates, towns
from webtown.sites.superstore.app.screens import Screens, found
from webtown.sites.superstore.app.views import Json

pages = Screens()


@pages.screen("/help", "help")
def help_center(visit: Visit) -> Json:
    return {"title": "How can we help?", "articles": _articles(visit)}


@pages.screen("/help/{topic}", "article")
def article(visit: Visit, topic: str) -> Json:
    articles = _articles(visit)
    return found(next((a for a in articles if a["topic"] == topic), None)) | {"articles": articles}


def _articles(visit: Visit) -> list[Json]:
    served, rates = towns(visit.world.size), tax_rates(visit.world.variant)
    taxes = {states()[town.state]: rates[town.state] for town in served}
    filled = visit.fill("help.toml", towns=served, taxes=taxes)
    return list(tomllib.loads(filled)["article"])
