"""The tracker's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.tracker.cases import browsing, managing, meanwhile, reporting, waiting, working
from webtown.sites.tracker.flows import auth_flows

_MODULES = (browsing, reporting, working, managing, meanwhile, waiting)

families = [
    *(family for module in _MODULES for family in module.families),
    *AccountCases(auth_flows).families,
]
