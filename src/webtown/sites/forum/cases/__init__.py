"""The forum's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.forum.cases import contract, later, meanwhile, moderating, reading, taking_part
from webtown.sites.forum.flows import auth_flows

_MODULES = (contract, reading, taking_part, moderating, meanwhile, later)
families = [
    *(f for module in _MODULES for f in module.families),
    *AccountCases(auth_flows).families,
]
