"""The tracker's families of errands."""

from webtown.sites.tracker.flows import auth_flows
from webtown.sites.tracker.tasks import changes, lookups, planning, reporting
from webtown.tasks import registering, resetting_a_password

families = [
    *(family for module in (lookups, changes, planning, reporting) for family in module.families),
    registering(auth_flows),
    resetting_a_password(auth_flows),
]
