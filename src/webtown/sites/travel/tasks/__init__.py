"""The errands that an agent can be given at the travel agency."""

from webtown.sites.travel.tasks import accounts, bookings, lookups, searches, trips

families = [
    *searches.families,
    *lookups.families,
    *bookings.families,
    *trips.families,
    *accounts.families,
]
