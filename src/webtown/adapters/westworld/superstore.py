"""The rows of Megamart, adapted to our products, stores, times and people."""

from webtown.adapters.westworld import shop_rows
from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.adapters.westworld.shop_rows import Customer
from webtown.kit import long_day
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.stores import slots, store_delivering_to
from webtown.sites.superstore.tasks import draws
from webtown.sites.superstore.tasks.purchase import Purchase, Shopper
from webtown.tasks import WHILE_BUYING, Task, added, fill, goal, quoted


def _delivering(row: WestworldRow) -> Task:
    world, values = row.world, row.values
    customer, shopper = _draw(row)
    store = store_delivering_to(world, customer.address)
    assert store
    day = row.day(values["delivery_date_formula"])
    times = row.dice("slot").shuffled(s for s in slots(world, store, "delivery") if s.places)
    slot = min(times, key=lambda slot: abs(slot.day - day))
    row.add(f"Choose the time {slot.window}.")
    keys = ("property_type", "delivery_location")
    is_default = values["delivery_address"] == "default"
    return _task(
        row,
        customer,
        Purchase(shopper, slot, customer.address),
        shop_rows.instructions(row, *keys),
        delivery_address="my saved address" if is_default else customer.person.name,
        delivery_date=long_day(slot.day),
        **{key: values[key] for key in keys if key in values},
    )


def _picking_up(row: WestworldRow) -> Task:
    """Here whoever orders collects, and a store and a time take the place of a choice of bags."""
    world, dice = row.world, row.dice("slot")
    customer, shopper = _draw(row)
    purchase = Purchase(
        shopper, draws.open_slot(world, dice, draws.any_store(world, dice), "pickup")
    )
    where = purchase.say(dice)
    if "{bag_option}" not in row.words:
        row.add(f"Book {where}.")
    collector = f"put the order in the name of {customer.person.name}"
    return _task(row, customer, purchase, "", pickup_person=collector, bag_option=where)


def _draw(row: WestworldRow) -> tuple[Customer, Shopper]:
    world, dice = row.world, row.dice("customer")
    if not shop_rows.needs_an_account(row):
        customer = shop_rows.guest(world, dice)
        return customer, Shopper(customer.person, None, customer.card)
    customer = shop_rows.member(world, *draws.member_with_empty_cart(world, dice))
    shop_rows.say_saved(row, customer)
    return customer, Shopper(customer.person, customer.user_id, customer.card[-4:])


def _task(
    row: WestworldRow, customer: Customer, purchase: Purchase, note: str, **parts: str
) -> Task:
    picks = draws.enough_for(row.world, row.dice("product"), purchase.slot.method, 1)
    paying = "my saved card" if customer.user_id else f"{customer.person.name}'s card"
    words = shop_rows.reworded(
        row, draws.say_picks(picks), customer, {}, payment_method=paying, **parts
    )
    goals, typing = purchase.goals([*map(draws.wanted, picks)]), []
    if note:
        # They can still be edited once the order is placed.
        has_them = added("orders", amendable=True, instructions=quoted(note))
        goals.append(goal("the right instructions on the order", has_them, 3))
        typing.append(fill("Delivery instructions", note))
    steps = purchase.steps(flows.shop_for(picks), paying=typing)
    return Task(words, goals, steps, may_change=WHILE_BUYING)


COUNTERPARTS = {
    "basic_checkout": Counterpart("checkout", _delivering),
    "basic_delivery_instruction": Counterpart("delivery-instruction", _delivering),
    "basic_pickup": Counterpart("store-pickup", _picking_up),
}
