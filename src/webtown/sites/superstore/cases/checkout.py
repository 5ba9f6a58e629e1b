"""The checkout: place and time, substitutions, fees and tax, and paying."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    CaseStep,
    Checkpoint,
    ReadMail,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    reload,
    rows_of,
)
from webtown.kit import DECLINED_CARD, World, address_in, short_day
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import backups
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import stores
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import CHARGES, ITEMS, ORDER, TIMES, TO_TIME, carted

families = CaseFamilies()
_WHERE = read("text", "region", "Where")
_HANDOVER = read("text", Target("banner").find("link", nth=1))


@families.add("times", "L1")
def times(world: World) -> Iterator[Case]:
    yield from at_both_widths(TO_TIME)
    yield from at_both_widths(TO_TIME, click("radio", "Delivery"))
    for typed in ("oak", "97214"):
        yield case(TO_TIME, fill("Town, store or ZIP", typed), entries_of("Stores"))
    yield case(TO_TIME, fill("Town, store or ZIP", "Atlantis"), ERRORS)
    for turn, store in enumerate(stores(world).values()):
        later = click(Target("tab", nth=turn + 1))
        yield case(TO_TIME, *flows.choose_store(store), _WHERE, TIMES, later, TIMES)
    full, slot = scenes.pickups(world, 0)[-1], scenes.pickups(world)[0]
    day = [TO_TIME, *flows.choose_store(full.store), click("tab", short_day(full.day))]
    yield case(*day, read("list", "tab"), read("enabled", "button", full.window))
    yield from at_both_widths(*scenes.booked(slot))
    yield case(*scenes.booked(slot), goto("/help"), _HANDOVER)
    elsewhere = [
        click("button", "Change store"),
        *flows.choose_store(list(stores(world).values())[-1]),
    ]
    yield case(*scenes.booked(slot), *elsewhere, _HANDOVER)


@families.add("delivery-address", "L2")
def delivery_address(world: World) -> Iterator[Case]:
    for town in ("Fremont", "Vancouver"):
        address = scenes.address_in_town(world, town)
        yield case(TO_TIME, *flows.deliver_to(address), _WHERE, click(Target("tab", nth=3)), TIMES)
    yield case(TO_TIME, click("radio", "Delivery"), click("button", "Deliver here"), ERRORS)
    for wrong in ({"zip": "986"}, {"zip": "10001"}, {"state": "TX"}, {"name": "R2-D2"}):
        yield case(TO_TIME, *flows.deliver_to(address | wrong), ERRORS)
    inside = scenes.signed_in_at(world, 1, "/checkout/time")
    saved = address_in(world.all("addresses", user_id=1)[1])
    yield case(*inside, click("radio", "Delivery"), entries_of("Saved addresses"))
    yield case(*inside, *flows.deliver_to(saved, is_saved=True), _WHERE, _HANDOVER)


@families.add("fees-and-tax", "L2")
def fees_and_tax(world: World) -> Iterator[Case]:
    household, food = scenes.enough(world), scenes.enough(world, taxable=False)
    california, *_, oregon = stores(world).values()
    for store, picks in [
        (california, [household]),
        (california, [food]),
        (california, [food, Pick(household.product)]),
        (oregon, [household]),
    ]:
        yield case(*carted(*picks), TO_TIME, *flows.choose_store(store), CHARGES)
    for town, evening in (("Oakland", False), ("Gresham", True), ("Vancouver", False)):
        address = scenes.address_in_town(world, town)
        slot = scenes.delivery(world, address, evening=evening)
        yield case(*carted(household), *scenes.booked(slot, address), CHARGES)
    in_club = scenes.signed_in_at(world, 2, "/checkout/time")
    home = address_in(world.all("addresses", user_id=2)[0])
    late = flows.choose_slot(scenes.delivery(world, home, evening=True))
    yield case(*in_club, *flows.choose_store(california), TIMES, CHARGES)
    yield case(*in_club, *flows.deliver_to(home, is_saved=True), *late, TIMES, CHARGES)


@families.add("substitutions", "L2")
def substitutions(world: World) -> Iterator[Case]:
    milk = next(product for product in scenes.plain_packs(world) if product.goods == "Milk")
    filler, backup = scenes.enough(world, method="pickup"), backups(world, milk)[-1]
    shopped = carted(Pick(milk), filler)
    start = [*shopped, *scenes.booked(scenes.pickups(world)[0]), flows.TO_SUBSTITUTIONS]
    backed = [*start, *flows.choose_backup(milk, backup)]
    yield from at_both_widths(*backed)
    yield from at_both_widths(*start, flows.choose_backup(milk, backup)[0], entries_of("Backups"))
    yield case(*start, *flows.refuse_substitute(milk), flows.TO_PAYMENT, ITEMS)
    yield case(*backed, reload(), read("checked", "radio", "Backup:"), flows.TO_PAYMENT, ITEMS)
    yield case(
        *backed, goto(milk.url), *flows.set_quantity(Pick(milk, 2)), goto("/checkout/pay"), ITEMS
    )
    yield case(*shopped, goto("/checkout/substitutions"), TOAST, ReadUrl())


@families.add("paying", "L2")
def paying(world: World) -> Iterator[Case]:
    ready, details = scenes.at_payment(world), scenes.guest_details(world)
    yield from at_both_widths(*ready, rows_of("Where and when"))
    yield case(*ready, flows.PLACE_ORDER, ERRORS)
    for wrong in [
        {"Full name": "4 U", "Email": "me@home", "Mobile number": "555-0100"},
        {"Card number": "4242 4242 4242 4241", "Expiration": "12/25", "Security code": "12"},
        {"Pickup instructions": "x" * (rules_of(world.variant).longest_instructions + 1)},
    ]:
        yield case(*ready, *details, *flows.fill_in(wrong), flows.PLACE_ORDER, ERRORS)
    declined = flows.fill_in({"Card number": DECLINED_CARD})
    yield case(*ready, *details, *declined, flows.PLACE_ORDER, ERRORS, Checkpoint())
    placed = scenes.ordered(world)
    yield from at_both_widths(*placed, HEADING, checkpoint=scenes.BUT_FOR_NUMBER)
    yield case(*placed, ReadMail(scenes.guest(world).email), scenes.CART_BUTTON, _HANDOVER)
    address = scenes.address_in_town(world, "San Mateo")
    delivered = scenes.at_payment(world, scenes.delivery(world, address), address)
    note = fill("Delivery instructions", "Ring twice & wait <please>")
    yield case(*delivered, note, *details, flows.PLACE_ORDER, ORDER, ITEMS, CHARGES)
    member = [*scenes.signed_in_at(world, 1, "/cart"), *ready]
    card = world.all("cards", user_id=1)[1]["ending"]
    receipt: list[CaseStep] = [
        flows.PLACE_ORDER,
        scenes.NUMBER,
        read("text", "complementary", "Receipt"),
    ]
    yield case(*member, *flows.use_card(card), *receipt, ORDER)
    yield case(*member, click("radio", "Another card"), *flows.enter_card("Sam Doe"), *receipt)


@families.add("running-out", "L3")
def running_out(world: World) -> Iterator[Case]:
    """What one visitor orders is gone for the next."""
    slot, few = scenes.pickups(world, 1)[0], scenes.scarce(world)[0]
    placed, store = scenes.ordered(world, slot), goto(f"/stores/{slot.store.key}")
    yield case(*placed, Actor("second"), store, rows_of("Pickup times"))
    yield case(*placed, *flows.confirm("Cancel order"), store, rows_of("Pickup times"))
    waiting = [*scenes.at_payment(world, slot), *scenes.guest_details(world)]
    too_late = [*waiting, Actor("second"), *placed, Actor("first"), flows.PLACE_ORDER]
    yield case(*too_late, ERRORS, Checkpoint())
    price = read("text", "region", "Price")
    yield case(*carted(Pick(few)), *scenes.ordered(world), Actor("second"), goto(few.url), price)
