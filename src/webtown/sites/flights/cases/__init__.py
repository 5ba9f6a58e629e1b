"""The site's families of cases, which run on the small world."""

from webtown.sites.flights.cases import (
    accounts,
    checkout,
    contract,
    guides,
    results,
    search_form,
    second_thoughts,
    time_passing,
    trips,
    unseen,
)

_MODULES = (
    contract,
    search_form,
    results,
    checkout,
    trips,
    accounts,
    guides,
    second_thoughts,
    time_passing,
    unseen,
)
families = [family for module in _MODULES for family in module.families]
