"""The bank's families of tasks."""

from webtown.sites.bank.flows import auth_flows
from webtown.sites.bank.tasks import lookups, paying, public, upkeep
from webtown.tasks import registering, resetting_a_password

families = [
    *(family for module in (lookups, paying, upkeep, public) for family in module.families),
    registering(auth_flows),
    resetting_a_password(auth_flows),
]
