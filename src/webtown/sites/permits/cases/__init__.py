"""The portal's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.permits.cases import applying, counter, records
from webtown.sites.permits.flows import auth_flows

families = [
    *(family for module in (records, counter, applying) for family in module.families),
    *AccountCases(auth_flows).families,
]
