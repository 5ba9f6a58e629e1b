"""The forum's families of tasks."""

from webtown.sites.forum.flows import auth_flows
from webtown.sites.forum.tasks import lookups, moderating, reacting, writing
from webtown.tasks import registering, resetting_a_password

families = [
    *(family for module in (reacting, writing, lookups, moderating) for family in module.families),
    registering(auth_flows),
    resetting_a_password(auth_flows),
]
