"""The site's families of cases, which run on the small world."""

from webtown.sites.electronics.cases import (
    accounts,
    browsing,
    checkout,
    contract,
    days,
    orders,
    products,
    stale,
    stores,
    unseen,
)

families = [
    family
    for module in (
        contract,
        browsing,
        products,
        stores,
        checkout,
        orders,
        accounts,
        stale,
        days,
        unseen,
    )
    for family in module.families
]
