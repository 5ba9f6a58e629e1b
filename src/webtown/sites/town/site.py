"""The record for the errands across sites. It has no cases."""

from collections.abc import Sequence

from webtown.sites.town.app.application import spanning
from webtown.sites.town.tasks import families
from webtown.tasks import Site


def town_of(sites: Sequence[Site]) -> Site:
    return Site(
        title="Errands across sites",
        version=1,
        application=spanning([each.application for each in sites]),
        application_path="",
        families=[*families, *(family for each in sites for family in each.town_families)],
        case_families=(),
        follows={
            each.application.place(asked): [*map(each.application.place, places)]
            for each in sites
            for asked, places in each.follows.items()
        },
        events={f"{s.name}/{kind}": keys for s in sites for kind, keys in s.events.items()},
        irreversible=[s.application.place(table) for s in sites for table in s.irreversible],
        may_change=[s.application.place(place) for s in sites for place in s.may_change],
    )
