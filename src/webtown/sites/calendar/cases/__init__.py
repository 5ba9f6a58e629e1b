"""The calendar's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.sites.calendar.cases import booking, browsing, contract, days, edits, events, sharing
from webtown.sites.calendar.flows import auth_flows

families = [
    *(
        family
        for module in (contract, browsing, booking, events, edits, sharing, days)
        for family in module.families
    ),
    *AccountCases(auth_flows).families,
]
