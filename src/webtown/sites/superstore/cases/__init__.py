"""The site's families of cases, which run on the small world."""

from webtown.sites.superstore.cases import (
    accounts,
    cart,
    checkout,
    contract,
    guides,
    orders,
    shelves,
)

families = [
    family
    for module in (contract, shelves, cart, checkout, orders, accounts, guides)
    for family in module.families
]
