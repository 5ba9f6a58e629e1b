"""The forum's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.forum.cases import contract, moderating, reading, taking_part
from webtown.sites.forum.flows import auth_flows

families = [
    *(f for module in (contract, reading, taking_part, moderating) for f in module.families),
    *AccountCases(auth_flows).families,
]
