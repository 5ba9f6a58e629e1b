"""The magazine's walks, by its subscriber, its free member and a guest."""

from datetime import timedelta

from webtown.cases import Walks
from webtown.sites.magazine.cases.walks import paying, reading, writing
from webtown.sites.magazine.cases.walks.laws import LAWS
from webtown.sites.magazine.flows import auth_flows

# In days: about the ends of trials, of months, of grace after a month, and of a year.
_WAITS = (1, 3, 7, 10, 13, 14, 14, 21, 30, 31, 31, 31, 34, 37, 38, 45, 59, 147, 365)

walks = Walks(
    [*reading.operations, *writing.operations, *paying.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    laws=LAWS,
)
