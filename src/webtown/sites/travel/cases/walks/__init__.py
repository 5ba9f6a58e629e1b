"""The agency's walks. Their stays are soon and at few hotels, so that they meet each other."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.travel.cases.walks import browsing, buying, managing
from webtown.sites.travel.cases.walks.laws import LAWS
from webtown.sites.travel.flows import auth_flows

_WAITS = (1, 1, 1, 2, 2, 3, 3, 4, 5, 5, 7, 7, 10, 14, 21, 31, 45, 90)

walks = Walks(
    [*buying.operations, *managing.operations, *browsing.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    generated=[r"\d{10}"],
    laws=LAWS,
)
