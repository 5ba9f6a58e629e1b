"""The site's families of cases, which run on the small world."""

from webtown.sites.superstore.cases import (
    accounts,
    cart,
    checkout,
    contract,
    days,
    guides,
    orders,
    shelves,
    tabs,
    unseen,
)

families = [
    family
    for module in (contract, shelves, cart, checkout, orders, accounts, guides, tabs, days, unseen)
    for family in module.families
]
