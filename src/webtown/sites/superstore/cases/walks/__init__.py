"""The superstore's walks."""

from datetime import timedelta

from webtown.cases import SHOP_LAWS, Walks
from webtown.sites.superstore.cases.walks import accounts, laws, orders, shopping
from webtown.sites.superstore.flows import auth_flows

# To an order's day and its restocking, to a renewal, and past Buy it again and a card's last month.
_WAITS = (0.5, 1, 1, 1, 2, 3, 4, 5, 7, 8, 29, 30, 45, 60, 365)

walks = Walks(
    [*shopping.operations, *orders.operations, *accounts.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    generated=[r"\b\d{8}\b"],
    laws=[*SHOP_LAWS, laws.nothing_is_oversold, laws.receipts_are_right, laws.memberships_run_on],
)
