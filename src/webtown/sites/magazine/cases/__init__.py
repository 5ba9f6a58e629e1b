"""The magazine's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.magazine.cases import browsing, contract, later, meanwhile, membership, writing
from webtown.sites.magazine.flows import auth_flows

_MODULES = (contract, browsing, membership, writing, meanwhile, later)
families = [
    *(f for module in _MODULES for f in module.families),
    *AccountCases(auth_flows).families,
]
