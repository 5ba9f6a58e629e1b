"""What the cases pick from the small world, and the short ways to where they begin."""

from collections.abc import Callable
from dataclasses import replace
from urllib.parse import urlencode

from webtown.cases import MAIN, Capture, Do, Flow, Target, click, goto, read, rows_of
from webtown.kit import Row, World, draw_address, draw_person, members
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.offers import OpenBox
from webtown.sites.electronics.app.orders import NUMBER, Handover
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.stores import Store

HEADINGS = read("list", MAIN.find("heading"))
COUNT = read("text", "region", "Count")
DRAWER = read("text", flows.DIALOG)
AVAILABILITY = read("text", "region", "Availability")
TOTALS, HANDOVER, ORDER = rows_of("Order summary"), rows_of("Fulfillment"), rows_of("Order")
LINES = read("list", Target("list", "Cart").find("heading"))
CAN_CANCEL = read("visible", "button", "Cancel order")
ORDER_NUMBER = Capture("number", Target("table", "Order"), f"({NUMBER})")


def those(floor: Floor, fits: Callable[[Product], object]) -> list[Product]:
    return [product for product in floor.products.values() if fits(product)]


def everyday(floor: Floor) -> list[Product]:
    """Plentiful at the first store and for delivery, not large, and dear enough for anything."""
    least = max(floor.rules.plans_from, floor.rules.free_delivery_from)
    return those(
        floor,
        lambda product: (
            product.price >= least
            and not product.is_large
            and min(floor.left(product, floor.my_store), floor.left(product, None)) > FEW
        ),
    )


def cheapest(floor: Floor) -> Product:
    """Of those that are plentiful for delivery."""
    return min(those(floor, lambda each: floor.left(each, None) > FEW), key=lambda each: each.price)


def scarce(floor: Floor) -> Product:
    """The one of which the first store has fewest."""
    stocked = those(floor, lambda product: floor.left(product, floor.my_store))
    return min(stocked, key=lambda product: floor.left(product, floor.my_store))


def units(floor: Floor) -> list[OpenBox]:
    return floor.open_boxes(floor.products.values())


def guest(floor: Floor) -> Handover:
    """Who picks up in the first store."""
    person = draw_person(floor.world.variant.dice("case guest"), floor.world.today)
    return Handover("in-store", person.name, person.email, person.phone, pickup_person=person.name)


def delivered(floor: Floor, store: Store | None = None, **changes: str) -> Handover:
    """To the guest, in a store's town."""
    to, dice = guest(floor), floor.world.variant.dice("case address")
    address = draw_address(dice, to.buyer, (store or floor.my_store).town) | changes
    return replace(to, method="standard", pickup_person="", address=address)


def listed(path: str, **query: str) -> Do:
    return goto(f"{path}?{urlencode(query)}")


def adding(pick: Pick) -> Flow:
    return [goto(pick.product.url), *flows.add(pick)]


def in_cart(*picks: Pick) -> Flow:
    """It ends in the cart."""
    return [
        *(step for pick in picks for step in adding(pick)),
        goto("/cart"),
        *(step for pick in picks for step in flows.set_quantity(pick)),
    ]


def at_fulfillment(pick: Pick) -> Flow:
    return [*(in_cart(pick) if pick.quantity > 1 else adding(pick)), goto(FULFILLMENT)]


def arranged(handover: Handover) -> Flow:
    return [*flows.arrange(handover), *flows.type_contact(handover), flows.TO_PAYMENT]


def at_payment(pick: Pick, handover: Handover) -> Flow:
    return [*at_fulfillment(pick), *arranged(handover)]


def paying(handover: Handover) -> Flow:
    return [*flows.type_card(handover.buyer), flows.PLACE_ORDER, ORDER_NUMBER]


def ordered(pick: Pick, handover: Handover) -> Flow:
    return [*at_payment(pick, handover), *paying(handover)]


def at_store(store: Store) -> Flow:
    return [goto(store.url), click(Target("region", "About this store").find("button"))]


def as_member(world: World, path: str, user_id: int = 1) -> Flow:
    """Signing in leads straight to the page."""
    credentials = flows.auth_flows.enter_credentials(members(world)[user_id - 1])
    return [goto(f"{flows.auth_flows.paths.sign_in}?next={path}"), *credentials]


def looked_up(number: str, email: str) -> Flow:
    return [goto("/order-status"), *flows.find_order(number, email)]


def opened(world: World, order: Row) -> Flow:
    if order["user_id"] is None:
        return looked_up(order["number"], order["email"])
    return as_member(world, f"/orders/{order['number']}", order["user_id"])
