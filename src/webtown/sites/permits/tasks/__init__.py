"""The portal's families of tasks."""

from webtown.sites.permits.flows import auth_flows
from webtown.sites.permits.tasks import affairs, applying, public
from webtown.tasks import registering, resetting_a_password

families = [
    *(family for module in (public, applying, affairs) for family in module.families),
    registering(auth_flows),
    resetting_a_password(auth_flows),
]
