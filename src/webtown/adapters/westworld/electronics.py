"""The rows of Goodbuy, adapted to our products, stores and people."""

from dataclasses import replace

from webtown.adapters.westworld import shop_rows
from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.adapters.westworld.shop_rows import Customer
from webtown.kit import draw_person
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import Handover
from webtown.sites.electronics.tasks.buyers import Buyer
from webtown.tasks import Task, draw_member


def _delivering(row: WestworldRow) -> Task:
    customer, buyer = _draw(row)
    row.add("Choose standard delivery.")
    note = shop_rows.instructions(row, "dropoff_location", "property_type", "delivery_notes")
    handover = replace(
        buyer.handover, method="standard", address=customer.address, instructions=note
    )
    return _task(row, customer, replace(buyer, handover=handover), {})


def _picking_up(row: WestworldRow) -> Task:
    customer, buyer = _draw(row)
    dice, collector = row.dice("pickup"), customer.person
    if (theirs := row.values["pickup_person"]) not in ("default", shop_rows.their_name(row)):
        collector = draw_person(dice, row.world.today)
    method = "curbside" if row.values["pickup_method"] == "curbside" else "in-store"
    store = dice.pick([store for store in buyer.floor.stores.values() if store.curbside])
    row.add(f"Pick it up at the {store.name} store in {store.town.state}.")
    row.ours.update(store=store.name, pickup_person=collector.name)
    handover = replace(
        buyer.handover, method=method, store=store.slug, pickup_person=collector.name
    )
    others = {} if theirs == "default" else {theirs: collector.name}
    return _task(row, customer, replace(buyer, handover=handover), others)


def _draw(row: WestworldRow) -> tuple[Customer, Buyer]:
    world, dice = row.world, row.dice("customer")
    if shop_rows.needs_an_account(row):
        customer = shop_rows.member(world, *draw_member(world, dice))
        shop_rows.say_saved(row, customer)
    else:
        customer = shop_rows.guest(world, dice)
    person, card = customer.person, customer.card[-4:] if customer.user_id else customer.card
    handover = Handover("", person.name, person.email, person.phone)
    return customer, Buyer(Floor(world), person, customer.user_id, card, handover)


def _task(row: WestworldRow, customer: Customer, buyer: Buyer, others: dict[str, str]) -> Task:
    products = row.dice("product").shuffled(buyer.floor.products.values())
    pick = next(pick for pick in map(Pick, products) if buyer.can_have([pick]))
    steps = flows.open_product(pick.product)
    if buyer.store and buyer.store != buyer.floor.my_store:
        steps += [flows.CHECK_OTHER_STORES, *flows.choose_store(buyer.store)]
    product = f"one {pick.product.name} (new, with no protection plan)"
    words = shop_rows.reworded(row, product, customer, others)
    return buyer.task(words, [pick], [*steps, *flows.add(pick)])


COUNTERPARTS = {
    "basic_checkout": Counterpart("checkout", _delivering),
    "basic_delivery_instruction": Counterpart("delivery-instruction", _delivering),
    "basic_pickup": Counterpart("store-pickup", _picking_up),
}
