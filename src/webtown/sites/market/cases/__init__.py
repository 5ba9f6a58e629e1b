"""The marketplace's families of cases, which run on the small world."""

from webtown.sites.market.cases import (
    accounts,
    browsing,
    buying,
    contract,
    days,
    orders,
    products,
    unseen,
)

families = [
    family
    for module in (contract, browsing, products, buying, orders, accounts, days, unseen)
    for family in module.families
]
