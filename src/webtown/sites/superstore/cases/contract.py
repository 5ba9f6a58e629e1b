"""HTTP routes and the listed API (T1); business laws under stress (T3)."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    JSON,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Race,
    ReadUrl,
    Request,
    Restart,
    altered,
    case,
    charged_once,
    click,
    goto,
    never_oversold,
    redirect,
    reload,
    route,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, Orders, World
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.app.stores import Slot, stores
from webtown.sites.superstore.cases import scenes

families = CaseFamilies()
_BOTH = ("first", "second")


def _stock(product: Product) -> Request:
    return Request(f"/api/partner/products/{product.sku}", read=JSON)


def _times(store: str) -> Request:
    return Request(f"/api/partner/stores/{store}/slots", read=JSON)


def _order(world: World, product: Product, slot: Slot) -> Request:
    person = scenes.guest(world)
    form = {
        "request_id": "basket-1",
        "sku": product.sku,
        "quantity": "1",
        "store": slot.store.key,
        "day": str(slot.day),
        "hour": str(slot.hour),
        "contact": person.name,
        "email": person.email,
        "phone": person.phone,
        "card": GOOD_CARDS[0],
    }
    return Request("/api/partner/orders", form, JSON, {"number": "[0-9]{8}"})


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    product, store = scenes.products(world)[0], next(iter(stores(world)))
    for real, unreal in [
        ("/", "/aisle-nine"),
        ("/shop/pantry", "/shop/garden"),
        ("/shop/produce/fresh-fruit", "/shop/pantry/fresh-fruit"),
        (product.url, f"/products/{product.family}-99-oz"),
        (f"/stores/{store}", "/stores/atlantis"),
        ("/help/tax", "/help/taxes"),
        ("/orders", f"/orders/{Orders(world).of_member(1)[0]['number']}"),
        ("/checkout/time", "/checkout/tip"),
        ("/id/join", "/join"),
    ]:
        yield route(real, unreal)


@families.add("redirects", "T1", "http")
def redirects(world: World) -> Iterator[Case]:
    for path in (
        "/account",
        "/account/cards",
        "/lists",
        "/buy-again",
        "/checkout/pay",
        "/id/verify",
    ):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    slot, sold_out = scenes.pickups(world)[0], scenes.products(world, lambda p: not p.supply)[0]
    loose = scenes.products(world, lambda product: product.by_weight)[0]
    deal = scenes.products(world, lambda product: product.multi_buy)[0]
    order = _order(world, scenes.enough(world).product, slot)
    for product in (loose, scenes.scarce(world)[0], sold_out):
        yield case(_stock(product))
    yield from (case(_times(key)) for key in (*list(stores(world))[::2], "atlantis"))
    yield case(order)
    yield case(altered(order, sku=loose.sku, quantity="1.75"))
    yield case(altered(order, sku=deal.sku, quantity="5"))
    yield case(altered(order, quantity="1.5"), altered(order, quantity="99"))
    yield case(altered(order, quantity="0"))
    yield case(altered(order, email="nobody"))
    yield case(altered(order, card=DECLINED_CARD))
    yield case(altered(order, sku=sold_out.sku))
    yield case(_order(world, loose, scenes.pickups(world, 0)[0]), altered(order, hour="9"))


@families.add("no-double-charge", "T3", "api")
def no_double_charge(world: World) -> Iterator[Case]:
    product = scenes.scarce(world)[0]
    yield from charged_once(_order(world, product, scenes.pickups(world)[0]), _stock(product))


@families.add("no-overselling", "T3", "api")
def no_overselling(world: World) -> Iterator[Case]:
    product, slot = scenes.scarce(world)[0], scenes.pickups(world, 2)[0]
    last_units = _order(world, product, scenes.pickups(world)[0])
    yield from never_oversold(last_units, product.supply, _stock(product))
    last_places = _order(world, scenes.plain_packs(world)[0], slot)
    yield from never_oversold(last_places, slot.places, _times(slot.store.key))


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    """Two visitors press the same button at once, and only one of them can have their way."""
    ready = [*scenes.at_payment(world, scenes.pickups(world, 1)[0]), *scenes.guest_details(world)]
    yield case(*ready, Actor("second"), *ready, Race(_BOTH, flows.PLACE_ORDER, HEADING))
    opened = scenes.signed_in_at(world, 1, f"/orders/{Orders(world).of_member(1)[0]['number']}")
    asking, yes = click("button", "Cancel order"), click("button", "Yes, cancel it")
    yield case(*opened, asking, Actor("second"), *opened, asking, Race(_BOTH, yes, TOAST))


@families.add("one-payment", "T3")
def one_payment(world: World) -> Iterator[Case]:
    slot = scenes.pickups(world, 2)[0]
    placed, times = scenes.ordered(world, slot), _times(slot.store.key)
    yield case(*placed, reload(), HEADING, goto("/checkout/pay"), ReadUrl(), times)
    declined = [*flows.enter_card("Sam Doe", DECLINED_CARD), flows.PLACE_ORDER]
    contact = flows.enter_contact(scenes.guest(world))
    yield case(*scenes.at_payment(world, slot), *contact, *declined, times, scenes.CART_BUTTON)


@families.add("fresh-data", "T3", "cicd")
def fresh_data(world: World) -> Iterator[Case]:
    product = scenes.scarce(world)[-1]
    order = _order(world, product, scenes.pickups(world)[0])
    yield case(order, Restart(), _stock(product), Restart(fresh_data=True), _stock(product))
    opened = scenes.signed_in_at(world, 2, "/cart")
    yield case(
        *opened, *flows.confirm("Empty cart"), Restart(fresh_data=True), *opened, scenes.CART
    )
