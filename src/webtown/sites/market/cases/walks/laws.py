"""What must hold of the marketplace's stock and money after every operation."""

from collections import Counter
from collections.abc import Iterator

from webtown.kit import Stock, World
from webtown.sites.market.app.orders import Order
from webtown.sites.market.app.picks import Pick

_ROUNDING = 1  # cent, that a return's two shares can add


def _standing(world: World) -> list[Order]:
    return [Order(world, row) for row in world.all("orders", status="placed")]


def stock_is_kept(start: World, now: World) -> Iterator[str]:
    sold = Counter[Pick]()
    for order in _standing(now):
        for item, pick in order.items:
            sold[pick] += item["quantity"]
    claimed = Stock(now).claimed()
    for pick, units in sold.items():
        if not units == claimed[pick.sku] <= (supply := pick.claim(now).supply):
            yield f"{units} of {pick.sku} are sold and {claimed[pick.sku]} held, out of {supply}"


def refunds_are_covered(start: World, now: World) -> Iterator[str]:
    for order in _standing(now):
        number, charges = order.row["number"], order.row["charges"]
        refunds = [row["refund"] for item, _ in order.items for row, _ in order.returns_of(item)]
        paid = order.row["total"] - charges["Shipping"] - charges.get("Gift wrap", 0)
        if sum(refunds) > paid + _ROUNDING * len(refunds):
            yield f"order {number} refunds {sum(refunds)} for items that cost {paid}"
        if any(order.kept(item) < 0 for item, _ in order.items):
            yield f"order {number} has had more returned than it held"


def coupons_work_once(start: World, now: World) -> Iterator[str]:
    uses = Counter((order.row["email"], order.row["coupon"]) for order in _standing(now))
    for (email, code), count in uses.items():
        if code and count > 1:
            yield f"{email} has used {code} {count} times"
