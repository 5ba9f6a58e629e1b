"""The tracker's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.tracker.cases import browsing, managing, reporting, working
from webtown.sites.tracker.flows import auth_flows

families = [
    *(family for module in (browsing, reporting, working, managing) for family in module.families),
    *AccountCases(auth_flows).families,
]
