"""The products, people and situations that cases start from, and what they often read."""

from collections.abc import Callable

from webtown.cases import Capture, Checkpoint, Flow, Target, entries_of, goto, read, rows_of
from webtown.kit import Address, Person, World, draw_address, draw_person, members, town_named
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import PLENTY, Product
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import ROOMY, Slot, slots, store_delivering_to, stores

TITLES = read("list", Target("list", "Products").find("link"))
COUNT = read("text", "note", "Count")
CART, ITEMS = entries_of("Cart"), entries_of("Items")
CART_BUTTON = read("name", "button", "Open cart")
CHARGES, ORDER = rows_of("Charges"), rows_of("Order")
TIMES = read("list", Target("tabpanel").find("button"))
DIALOG_ERRORS = read("list", flows.DIALOG.find("alert"))
_NUMBER = Target("note", "Order number")
NUMBER = Capture("number", _NUMBER, r"(\d{8})")
BUT_FOR_NUMBER = Checkpoint(masks=(_NUMBER,))
TO_TIME = goto("/checkout/time")


def products(world: World, test: Callable[[Product], object] = bool) -> list[Product]:
    return [product for product in catalog(world).values() if test(product)]


def plain_packs(world: World) -> list[Product]:
    """Plentiful, and on no multi-buy."""
    return products(world, lambda p: p.amount and p.supply == PLENTY and not p.multi_buy)


def scarce(world: World) -> list[Product]:
    return products(world, lambda product: 0 < product.supply < PLENTY)


def enough(world: World, *, taxable: bool = True, method: str = "delivery") -> Pick:
    """So many of the dearest such pack as reach the method's minimum."""
    product = max((p for p in plain_packs(world) if p.taxable == taxable), key=lambda p: p.price)
    return Pick(product, -(-rules_of(world.variant).minimums[method] // product.price))


def carted(*picks: Pick) -> Flow:
    return [step for pick in picks for step in (goto(pick.product.url), *flows.add(pick))]


def guest(world: World) -> Person:
    return draw_person(world.variant.dice("case guest"), world.today)


def address_in_town(world: World, name: str) -> Address:
    town = town_named(world.size, name)
    assert town
    return draw_address(world.variant.dice("case", name), guest(world).name, town) | {"unit": ""}


def pickups(world: World, places: int = ROOMY) -> list[Slot]:
    every = (slot for store in stores(world).values() for slot in slots(world, store, "pickup"))
    return [slot for slot in every if slot.places == places]


def delivery(world: World, address: Address, *, evening: bool = False) -> Slot:
    store, evening_from = store_delivering_to(world, address), rules_of(world.variant).evening_from
    assert store
    offered = [slot for slot in slots(world, store, "delivery") if slot.places]
    return next(slot for slot in offered if (slot.hour >= evening_from) == evening)


def booked(slot: Slot, address: Address | None = None) -> Flow:
    place = flows.deliver_to(address) if address else flows.choose_store(slot.store)
    return [TO_TIME, *place, *flows.choose_slot(slot)]


def at_payment(world: World, slot: Slot | None = None, address: Address | None = None) -> Flow:
    pick = enough(world, method="delivery" if address else "pickup")
    return [*carted(pick), *booked(slot or pickups(world)[0], address), goto("/checkout/pay")]


def guest_details(world: World) -> Flow:
    return [*flows.enter_contact(guest(world)), *flows.enter_card(guest(world).name)]


def ordered(world: World, slot: Slot | None = None, address: Address | None = None) -> Flow:
    """By a guest, who is left on the confirmation with `{number}` captured."""
    return [*at_payment(world, slot, address), *guest_details(world), flows.PLACE_ORDER, NUMBER]


def signed_in_at(world: World, user_id: int, path: str) -> Flow:
    """The first member has an empty cart and no membership; the second has a cart and one."""
    sign_in = goto(f"{flows.auth_flows.paths.sign_in}?next={path}")
    return [sign_in, *flows.auth_flows.enter_credentials(members(world)[user_id - 1])]
