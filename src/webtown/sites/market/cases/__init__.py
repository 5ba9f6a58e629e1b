"""The marketplace's families of cases, which run on the small world."""

from webtown.sites.market.cases import accounts, browsing, buying, contract, orders, products

families = [
    family
    for module in (contract, browsing, products, buying, orders, accounts)
    for family in module.families
]
