"""The tracker's walks. A step may name a new issue's key, since the help says which it gets."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.tracker.cases.scenes import REFERENCE
from webtown.sites.tracker.cases.walks import laws, managing, visiting, working
from webtown.sites.tracker.flows import auth_flows

# Short ones that add up to the limits, the limits of several variants, and one long one.
_DAYS = (0.5, 1, 1, 2, 3, 5, 7, 7, 10, 14, 30, 40, 44, 45, 60, 400)

walks = Walks(
    [*working.operations, *managing.operations, *visiting.operations],
    auth_flows,
    waits=[timedelta(days) for days in _DAYS],
    generated=[REFERENCE],
    laws=[laws.keys_count_up, laws.issues_are_whole, laws.limits_hold, laws.links_make_no_circle],
)
