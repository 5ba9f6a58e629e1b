"""The forum's walks. Most of what happens in one is in the community that a walker moderates."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.forum.cases.walks import looking, moderating, taking_part
from webtown.sites.forum.cases.walks.laws import LAWS
from webtown.sites.forum.flows import auth_flows

# Whole days, since no page tells the hour at which an older post was written.
_WAITS = (1, 1, 2, 2, 3, 3, 5, 6, 7, 7, 9, 10, 13, 14, 21, 30, 120, 180)

walks = Walks(
    [*taking_part.operations, *moderating.operations, *looking.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    laws=LAWS,
)
