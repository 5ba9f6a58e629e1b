"""What a copy of the travel agency is checked on, in the small world."""

from webtown.sites.travel.cases import (
    checkout,
    contract,
    finder,
    guides,
    hotels,
    later,
    meanwhile,
    members,
    results,
    trips,
    unseen,
)

_PARTS = (
    *(contract, finder, results, hotels, checkout, trips, members, guides),
    *(meanwhile, later, unseen),
)
families = [family for part in _PARTS for family in part.families]
