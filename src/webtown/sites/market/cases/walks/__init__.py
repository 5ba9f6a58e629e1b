"""The marketplace's walks."""

from datetime import timedelta

from webtown.cases import SHOP_LAWS, Walks
from webtown.sites.market.cases.scenes import NUMBERS
from webtown.sites.market.cases.walks import accounts, laws, orders, shopping
from webtown.sites.market.flows import auth_flows

# A night, then the days to ship and arrive, to a refund, to the end of a window or a coupon's rest.
_WAITS = (0.5, 1, 1, 2, 4, 5, 6, 7, 7, 10, 14, 30, 31, 45, 380)

walks = Walks(
    [*shopping.operations, *orders.operations, *accounts.operations],
    auth_flows,
    waits=[timedelta(days=days) for days in _WAITS],
    generated=[NUMBERS],
    laws=[*SHOP_LAWS, laws.stock_is_kept, laws.refunds_are_covered, laws.coupons_work_once],
)
