"""What families share: the products, people and orders that they use, and what they look at."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from webtown.cases import JSON, Capture, Do, Flow, Request, Target, entries_of, goto, read, rows_of
from webtown.kit import GOOD_CARDS, Orders, Person, World, home_address, members
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import Product
from webtown.sites.market.app.orders import Order
from webtown.sites.market.app.picks import Pick, picks_of
from webtown.sites.market.app.rules import rules_of

TITLES = read("list", flows.RESULTS.find("heading"))
RECEIPT = rows_of("Order summary")
CART, SAVED = entries_of("In your cart"), entries_of("Saved for later")
SUBTOTAL = read("text", "region", "Subtotal")
DELIVERY = read("text", "region", "Delivery")
SHIPMENT = read("text", "region", "Shipment")
NUMBERS = r"\d{3}-\d{7}"  # of orders
NUMBER_LINE = Target("text", "Your order number is")
NUMBER = Capture("number", NUMBER_LINE, rf"\b({NUMBERS})\b")


def products(world: World, key: str, count: int) -> list[Product]:
    dice = world.variant.dice("case products", key)
    return dice.sample(catalog_of(world).products.values(), count)


def every_pick(world: World, key: str) -> list[Pick]:
    every = (pick for product in catalog_of(world).products.values() for pick in picks_of(product))
    return world.variant.dice("case picks", key).shuffled(every)


def picks(
    world: World, key: str, count: int, fits: Callable[[Pick], object] = lambda pick: True
) -> list[Pick]:
    """Of different products, each in plenty."""
    low = rules_of(world.variant).low_stock
    fitting = (p for p in every_pick(world, key) if fits(p) and p.left(world) > low)
    return list({pick.product: pick for pick in fitting}.values())[:count]


def is_ours(pick: Pick) -> bool:
    return pick.offer.seller.is_house


def scarcest(world: World) -> Pick:
    in_stock = (pick for pick in every_pick(world, "scarce") if pick.left(world))
    return min(in_stock, key=lambda pick: pick.left(world))


def from_another_seller(pick: Pick) -> Pick:
    return replace(pick, offer=pick.product.offers[-1])


def added(pick: Pick, quantity: int = 1) -> Flow:
    return [goto(pick.url()), *flows.add(quantity)]


def at_checkout(member: Person, *adding: Flow) -> Flow:
    steps = [step for each in adding for step in each]
    return [*steps, flows.TO_CHECKOUT, *flows.auth_flows.enter_credentials(member)]


def api_order(world: World, pick: Pick, **changes: str) -> Request:
    member = members(world)[0]
    what = {"product": pick.product.id, "color": pick.color.name, "size": pick.size}
    buyer = {**home_address(world, member), "email": member.email, "card": GOOD_CARDS[0]}
    form = {"request_id": "order-1", **what, **buyer, **changes}
    return Request("/api/orders", form, JSON, {"number": NUMBERS})


def results(**query: str) -> Do:
    return goto(f"/s?{urlencode(query)}")


def past_orders(world: World, stage: str) -> list[tuple[Person, Order]]:
    return [
        (member, order)
        for user_id, member in enumerate(members(world), start=1)
        for order in (Order(world, row) for row in Orders(world).of_member(user_id))
        if order.stage == stage
    ]


def opened(member: Person, path: str) -> Flow:
    return [goto(path), *flows.auth_flows.enter_credentials(member)]
