"""What people do in the site's walks, and the laws that must hold after each thing."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.flights.cases.walks import booked, buying, looking
from webtown.sites.flights.cases.walks.laws import LAWS
from webtown.sites.flights.flows import auth_flows

# A new booking's reference is captured where it first shows, so nothing is `generated`.
walks = Walks(
    [*looking.operations, *buying.operations, *booked.operations],
    auth_flows,
    waits=[
        *(timedelta(minutes=minutes) for minutes in (19, 29, 30, 45)),
        *(timedelta(hours=hours) for hours in (11, 12)),
        *(timedelta(days=days) for days in (1, 1, 2, 3, 5, 9, 16, 35)),
    ],
    laws=LAWS,
)
