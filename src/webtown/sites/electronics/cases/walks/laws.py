"""What must hold of the store's stock, money and orders after every operation."""

from collections import Counter
from collections.abc import Iterator

from webtown.kit import Orders, Row, Stock, World
from webtown.sites.electronics.app.baskets import Basket, pick_in
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import day_of


def _bought(floor: Floor, order: Row) -> Basket:
    return Basket(floor, [pick_in(floor, row) for row in Orders(floor.world).items_of(order)])


def stock_is_kept(start: World, now: World) -> Iterator[str]:
    floor, sold, supplies = Floor(now), Counter[str](), dict[str, int]()
    for order in now.all("orders", status="placed"):
        is_replaced = now.today >= floor.rules.restocked_on(day_of(order, "due"))
        if start.find("orders", id=order["id"]) or (is_replaced and not order["store"]):
            continue
        for claim in _bought(floor, order).claims(floor.stores.get(order["store"])):
            sold[claim.key] += claim.count
            supplies[claim.key] = claim.supply
    if sold != (held := Stock(now).claimed()):
        yield f"orders have taken {dict(sold)}, but {dict(held)} is held"
    yield from (f"{key} is oversold" for key in sold if sold[key] > supplies[key])


def only_chosen_plans_are_charged(start: World, now: World) -> Iterator[str]:
    floor = Floor(now)
    for order in now.all("orders"):
        covered = [pick for pick in _bought(floor, order).picks if pick.plan]
        owed = sum(floor.rules.plans_for(p.item.price)[p.plan] * p.quantity for p in covered)
        if (charged := order["charges"].get("Protection plans", 0)) != owed:
            yield f"order {order['number']} charges {charged} for plans that cost {owed}"


def nothing_is_overdue(start: World, now: World) -> Iterator[str]:
    rules = Floor(now).rules
    for order in now.all("orders", status="placed"):
        due = day_of(order, "due")
        is_late = now.today > rules.held_until(due) if order["store"] else now.today >= due
        if is_late and order["progress"] != "received":
            yield f"order {order['number']} was due on {due}, and still waits"
