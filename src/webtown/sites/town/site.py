"""The record for the errands across sites. It has no cases, and no application of its own."""

from webtown.sites.town.app.application import town_of
from webtown.sites.town.neighbors import SITES
from webtown.sites.town.seed_data import SEED_DATA
from webtown.sites.town.tasks import families
from webtown.tasks import Site

_SITES = SITES.values()
application = town_of([each.application for each in _SITES], SEED_DATA)


def _on(site: Site, place: str) -> str:
    """As the town names one of a site's tables or columns."""
    return f"+{site.name}/{place[1:]}" if place.startswith("+") else f"{site.name}/{place}"


site = Site(
    title="Errands across sites",
    version=1,
    application=application,
    application_path="webtown.sites.town.site:application",
    families=families,
    case_families=(),
    follows={
        _on(s, asked): [_on(s, place) for place in places]
        for s in _SITES
        for asked, places in s.follows.items()
    },
    events={f"{s.name}/{kind}": keys for s in _SITES for kind, keys in s.events.items()},
    irreversible=[f"{s.name}/{table}" for s in _SITES for table in s.irreversible],
    may_change=[_on(s, place) for s in _SITES for place in s.may_change],
)
