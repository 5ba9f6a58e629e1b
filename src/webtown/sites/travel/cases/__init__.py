"""What a copy of the travel agency is checked on, in the small world."""

from webtown.sites.travel.cases import (
    checkout,
    contract,
    finder,
    guides,
    hotels,
    members,
    results,
    trips,
)

_PARTS = (contract, finder, results, hotels, checkout, trips, members, guides)
families = [family for part in _PARTS for family in part.families]
