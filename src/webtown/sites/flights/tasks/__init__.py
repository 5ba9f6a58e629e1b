"""The site's families of tasks."""

from webtown.sites.flights.tasks import accounts, lookups, purchases, searches, trips

families = [
    family
    for module in (searches, lookups, purchases, trips, accounts)
    for family in module.families
]
