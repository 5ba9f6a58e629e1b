"""The site's families of tasks."""

from webtown.sites.electronics.tasks import accounts, checkouts, lookups, orders, searches

families = [
    family
    for module in (searches, lookups, checkouts, orders, accounts)
    for family in module.families
]
