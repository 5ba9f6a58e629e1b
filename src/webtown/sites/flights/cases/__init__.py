"""The site's families of cases, which run on the small world."""

from webtown.sites.flights.cases import (
    accounts,
    checkout,
    contract,
    guides,
    results,
    search_form,
    trips,
)

families = [
    family
    for module in (contract, search_form, results, checkout, trips, accounts, guides)
    for family in module.families
]
