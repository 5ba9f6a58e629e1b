"""The bank's families of cases, which run on the small world."""

from webtown.cases import AccountCases
from webtown.kit import Row, World
from webtown.sites.bank.cases import banking, browsing, contract, paying, visiting, waiting
from webtown.sites.bank.flows import auth_flows

_MODULES = (contract, browsing, visiting, banking, paying, waiting)
families = [
    *(f for module in _MODULES for f in module.families),
    *AccountCases(auth_flows).families,
]


def records(world: World) -> dict[str, list[Row]]:
    """Those that cases look up, and that no page lists."""
    return {
        "applications": world.all("applications"),
        "appointments": world.all("appointments")[:2],
    }
