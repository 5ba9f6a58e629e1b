"""The magazine's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.magazine.cases import browsing, contract, membership, writing
from webtown.sites.magazine.flows import auth_flows

families = [
    *(f for module in (contract, browsing, membership, writing) for f in module.families),
    *AccountCases(auth_flows).families,
]
