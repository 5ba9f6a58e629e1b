"""What must hold of the stock, the receipts and the memberships after every operation."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from webtown.kit import Orders, Stock, World
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import PLENTY
from webtown.sites.superstore.app.pricing import EVENING_FEE
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import slot_at, stores


def nothing_is_oversold(start: World, now: World) -> Iterator[str]:
    restocked = str(now.today - timedelta(days=rules_of(now.variant).restock_days))
    orders = [order for order in now.all("orders", status="placed") if order["due"] > restocked]
    sold, held = Counter[str](), Stock(now).claimed()
    for item in (item for order in orders for item in Orders(now).items_of(order)):
        sold[item["sku"]] += item["quantity"]
    for sku, product in catalog(now).items():
        if product.supply < PLENTY and not sold[sku] == held[sku] <= product.supply:
            yield f"{sold[sku]} of {sku} are sold and {held[sku]} held, out of {product.supply}"
    booked = Counter(
        slot_at(now, stores(now)[o["store"]], o["method"], o["due"], str(o["hour"])) for o in orders
    )
    for slot, count in booked.items():
        if slot and not count == held[slot.claim.key] <= slot.places:
            yield f"{slot.claim.key} has {count} orders, for {slot.places} places"


def receipts_are_right(start: World, now: World) -> Iterator[str]:
    rules = rules_of(now.variant)
    for order in now.all("orders"):
        charges = order["charges"]
        if charges["Items"] != sum(item["amount"] for item in Orders(now).items_of(order)):
            yield f"the items of order {order['number']} do not come to {charges['Items']}"
        is_late = order["method"] == "delivery" and order["hour"] >= rules.evening_from
        if charges.get(EVENING_FEE, 0) != is_late * rules.evening_fee:
            yield f"order {order['number']} is at {order['hour']} o'clock, for {charges}"


def memberships_run_on(start: World, now: World) -> Iterator[str]:
    for user in now.all("users"):
        days = [m["renews_on"] for m in now.all("memberships", user_id=user["id"], status="active")]
        if len(days) > 1 or any(day <= str(now.today) for day in days):
            yield f"{user['email']} has memberships that renew on {days}"
