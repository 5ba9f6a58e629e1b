"""The portal's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.permits.cases import applying, counter, later, mishaps, records
from webtown.sites.permits.flows import auth_flows

_MODULES = records, counter, applying, mishaps, later
families = [
    *(family for module in _MODULES for family in module.families),
    *AccountCases(auth_flows).families,
]
