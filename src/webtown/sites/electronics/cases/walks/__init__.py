"""The electronics store's walks."""

from datetime import timedelta

from webtown.cases import SHOP_LAWS, Walks
from webtown.sites.electronics.app.orders import NUMBER
from webtown.sites.electronics.cases.walks import accounts, laws, orders, shopping
from webtown.sites.electronics.flows import auth_flows

# A night, then the days to ship and arrive, and to the end of a hold, a return window or a card.
_WAITS = (0.5, 1, 1, 1, 2, 2, 3, 4, 5, 5, 6, 7, 12, 15, 20, 31, 400)

walks = Walks(
    [*shopping.operations, *orders.operations, *accounts.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    generated=[NUMBER],
    laws=[
        *SHOP_LAWS,
        laws.stock_is_kept,
        laws.only_chosen_plans_are_charged,
        laws.nothing_is_overdue,
    ],
)
