"""The site's families of cases, which run on the small world."""

from webtown.sites.electronics.cases import (
    accounts,
    browsing,
    checkout,
    contract,
    orders,
    products,
    stores,
)

families = [
    family
    for module in (contract, browsing, products, stores, checkout, orders, accounts)
    for family in module.families
]
