"""The checkout: choose a time, review the substitutions, and pay."""

from webtown.kit import (
    Cart,
    Redirect,
    SoldOutError,
    Stock,
    Visit,
    address_in,
    card_to_charge,
    short_dollars,
)
from webtown.sites.superstore.app import basket, ordering, pricing, views
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.club import membership_of
from webtown.sites.superstore.app.pages.account import CARD_ERRORS, read_deliverable_address
from webtown.sites.superstore.app.pages.orders import SLOT_FULL, mail_about
from webtown.sites.superstore.app.pricing import Handover, Pick
from webtown.sites.superstore.app.rules import METHODS, rules_of
from webtown.sites.superstore.app.screens import Screens, as_shown, found
from webtown.sites.superstore.app.stores import slot_at, stores
from webtown.sites.superstore.app.views import Json

pages = Screens()
_TIME = "/checkout/time"


@pages.screen(_TIME, "time")
def choose_a_time(visit: Visit) -> Json:
    world, handover, user_id = visit.world, basket.handover_of(visit), visit.session.user_id
    in_club = bool(membership_of(world, user_id))
    fee = pricing.handling_fee(rules_of(world.variant), handover.method, in_club)
    return {
        "title": "Choose a time",
        "stores": [views.store_card(store) for store in stores(world).values()],
        "days": handover.store and views.timetable(world, handover.store, handover.method, fee),
        **views.wallet(world, user_id),
    }


@pages.action("/handover/method")
def set_method(visit: Visit) -> None:
    method = visit.form.choice("method", METHODS, "Choose pickup or delivery.")
    if visit.form.valid:
        basket.choose(visit, method=method)


@pages.action("/handover/store")
def set_store(visit: Visit) -> str:
    store = found(stores(visit.world).get(visit.form.get("store")))
    basket.choose(visit, method="pickup", store=store.key)
    return _TIME


@pages.action("/handover/address")
def set_address(visit: Visit) -> None:
    if saved := visit.form.get("saved_address"):
        address = address_in(visit.owned("addresses", saved))
    else:
        address = read_deliverable_address(visit)
    if visit.form.valid:
        basket.choose(visit, method="delivery", address=address)


@pages.action("/handover/slot")
def set_slot(visit: Visit) -> None:
    world, form, handover = visit.world, visit.form, basket.handover_of(visit)
    as_shown(visit, "place", "Your store or address has changed. Choose a time again.")
    when = form.get("day"), form.get("hour")
    slot = handover.store and slot_at(world, handover.store, handover.method, *when)
    form.require("form", slot and Stock(world).left(slot.claim.key, slot.places), SLOT_FULL)
    if form.valid:
        basket.choose(visit, slot=when)


@pages.screen("/checkout/substitutions", "substitutions")
def substitutions(visit: Visit) -> Json:
    world = visit.world
    picks, _ = _ready(visit)
    offered = {p.product.sku: views.tiles(world, basket.backups(world, p.product)) for p in picks}
    return {"title": "Review substitutions", "backups": offered}


@pages.screen("/checkout/pay", "pay")
def payment(visit: Visit) -> Json:
    _ready(visit)
    return {"title": "Review and pay", **views.wallet(visit.world, visit.session.user_id)}


@pages.action("/orders")
def place_order(visit: Visit) -> str | None:
    world, form, user = visit.world, visit.form, visit.user
    picks, handover = _ready(visit)
    details = ordering.contact_of(user) if user else ordering.read_contact(form)
    details["instructions"] = ordering.read_instructions(world, form)
    details["card"] = card_to_charge(visit, CARD_ERRORS)
    as_shown(visit, "order", "Your order has changed. Check it, then place it.")
    if not form.valid:
        return None
    try:
        order = ordering.place(world, picks, handover, details)
    except SoldOutError as error:
        product = catalog(world).get(error.args[0])
        why = f"We no longer have enough {product.title}." if product else SLOT_FULL
        form.require("form", False, why)
        return None
    Cart(visit).clear()
    basket.choose(visit)
    visit.session.unlock(order["number"])
    mail_about(visit, order, "is in")
    return f"/orders/{order['number']}/thanks"


def _ready(visit: Visit) -> tuple[list[Pick], Handover]:
    """Sends the visitor back to whatever is missing."""
    picks, handover = basket.picks_in_cart(visit), basket.handover_of(visit)
    rules = rules_of(visit.world.variant)
    if not picks:
        if visit.posted:
            visit.flash("Your cart is empty now. If you ordered in another tab, see Orders.")
        raise Redirect("/cart")
    if pricing.shortfall(rules, picks, handover.method):
        minimum = short_dollars(rules.minimums[handover.method])
        visit.flash(f"The minimum for {handover.method} is {minimum}.")
        raise Redirect("/cart")
    if not handover.slot:
        visit.flash("Choose a time first.")
        raise Redirect(_TIME)
    return picks, handover
