"""The magazine's families of tasks."""

from webtown.sites.magazine.flows import auth_flows
from webtown.sites.magazine.tasks import lookups, paying, reacting, writing
from webtown.tasks import registering, resetting_a_password

families = [
    *(family for module in (lookups, reacting, paying, writing) for family in module.families),
    registering(auth_flows),
    resetting_a_password(auth_flows),
]
