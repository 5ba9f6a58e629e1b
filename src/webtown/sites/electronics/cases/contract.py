"""HTTP routes and the listed API (T1); the contract and business laws under stress (T3)."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    JSON,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Race,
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
from webtown.kit import DECLINED_CARD, GOOD_CARDS, World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import NUMBER
from webtown.sites.electronics.app.pages.checkout import PAYMENT
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.cases import scenes

families = CaseFamilies()
_BOTH = ("first", "second")


def _availability(sku: str, store: str) -> Request:
    return Request(f"/api/availability?sku={sku}&store={store}", read=JSON)


def _pickup(floor: Floor, product: Product) -> Request:
    guest = scenes.guest(floor)
    form = {
        "request_id": "order-1",
        "sku": product.sku,
        "store": floor.my_store.slug,
        "name": guest.buyer,
        "email": guest.email,
        "phone": guest.phone,
        "card": GOOD_CARDS[0],
    }
    return Request("/api/pickups", form, JSON, {"number": NUMBER})


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    floor = Floor(world)
    product = scenes.cheapest(floor)
    for real, unreal in [
        ("/", "/home"),
        ("/shop/tvs", "/shop/toasters"),
        (product.url, "/product/1000000"),
        (f"{product.url}/reviews", f"{product.url}/questions"),
        (next(iter(floor.bundles.values())).url, "/bundles/everything"),
        (floor.my_store.url, "/stores/atlantis"),
        ("/support/plans", "/support/jobs"),
        ("/order-status", f"/orders/{world.all('orders')[0]['number']}"),
    ]:
        yield route(real, unreal)


@families.add("redirects", "T1", "http")
def redirects(world: World) -> Iterator[Case]:
    for path in ("/my", "/my/orders", "/my/cards", "/checkout", PAYMENT, "/identity/verify"):
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    floor = Floor(world)
    product, store = scenes.everyday(floor)[0], floor.my_store.slug
    sold_out = scenes.those(floor, lambda each: not floor.left(each, floor.my_store))[0]
    for sku in (product.sku, scenes.scarce(floor).sku, sold_out.sku, "1000000"):
        yield case(_availability(sku, store))
    order = _pickup(floor, product)
    yield case(order)
    for wrong in ({"card": DECLINED_CARD}, {"store": "atlantis"}, {"sku": sold_out.sku}):
        yield case(altered(order, **wrong))


@families.add("no-double-charge", "T3", "api")
def no_double_charge(world: World) -> Iterator[Case]:
    floor = Floor(world)
    product = scenes.those(floor, lambda each: floor.left(each, floor.my_store) in (2, 3))[0]
    yield from charged_once(
        _pickup(floor, product), _availability(product.sku, floor.my_store.slug)
    )


@families.add("no-overselling", "T3", "api")
def no_overselling(world: World) -> Iterator[Case]:
    floor = Floor(world)
    product = scenes.scarce(floor)
    left = floor.left(product, floor.my_store)
    yield from never_oversold(_pickup(floor, product), left, goto(product.url), scenes.AVAILABILITY)


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    """Two visitors press the same button at once, and only one of them can have their way."""
    floor = Floor(world)
    guest, unit, scarce = scenes.guest(floor), scenes.units(floor)[0], scenes.scarce(floor)
    for pick in (Pick(unit.product, unit=unit), Pick(scarce, floor.left(scarce, floor.my_store))):
        ready = [*scenes.at_payment(pick, guest), *flows.type_card(guest.buyer)]
        yield case(*ready, Actor("second"), *ready, Race(_BOTH, flows.PLACE_ORDER, HEADING))
    order = world.all("orders", user_id=None, progress="open")[0]
    ready = [*scenes.opened(world, order), click("button", "Cancel order")]
    race = Race(_BOTH, click("button", "Yes, cancel it"), TOAST)
    yield case(*ready, Actor("second"), *ready, race, scenes.ORDER)


@families.add("lasting", "T3", "cicd")
def lasting(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, product = scenes.guest(floor), scenes.scarce(floor)
    look = goto(product.url), scenes.AVAILABILITY
    done = scenes.ordered(Pick(product), guest)
    yield case(*scenes.in_cart(Pick(product)), Restart(), reload(), scenes.TOTALS)
    yield case(*done, Restart(), reload(), scenes.ORDER, goto(PAYMENT), HEADING, *look)
    yield case(_pickup(floor, product), *look, Restart(fresh_data=True), *look)
