"""The marketplace's families of tasks."""

from webtown.sites.market.tasks import accounts, carts, lookups, orders, purchases

families = [
    family for module in (carts, purchases, orders, lookups, accounts) for family in module.families
]
