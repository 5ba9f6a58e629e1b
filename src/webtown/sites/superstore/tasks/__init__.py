"""The site's families of tasks."""

from webtown.sites.superstore.tasks import accounts, carts, checkouts, lookups, orders

families = [
    family for module in (carts, lookups, checkouts, orders, accounts) for family in module.families
]
