"""Checking out: as whom, then how to get the order, then how to pay."""

from dataclasses import asdict

from starlette.responses import Response

from webtown.kit import (
    Cart,
    Pages,
    Redirect,
    Visit,
    address_in,
    card_to_charge,
    fingerprint,
    read_address,
)
from webtown.sites.electronics.app.baskets import Basket
from webtown.sites.electronics.app.events import log_stock
from webtown.sites.electronics.app.orders import Handover, charges_for, place
from webtown.sites.electronics.app.pages.account import (
    ADDRESS_REMOVED,
    ADDRESS_SAYS,
    BAD_PHONE,
    CARD_REMOVED,
    auth,
)
from webtown.sites.electronics.app.pages.card_frame import redeem_card
from webtown.sites.electronics.app.pages.cart import basket_of
from webtown.sites.electronics.app.pages.guards import leave_if_removed
from webtown.sites.electronics.app.pages.purchases import mail_about, read_pickup_person
from webtown.sites.electronics.app.rules import PICKUPS, SPEEDS

pages = Pages()
FULFILLMENT, PAYMENT = "/checkout/fulfillment", "/checkout/payment"


def _full_basket(visit: Visit) -> Basket:
    basket = basket_of(visit)
    if not basket.picks:
        raise Redirect("/cart")
    return basket


@pages.get("/checkout")
def start(visit: Visit) -> Response:
    _full_basket(visit)
    return visit.redirect(FULFILLMENT) if visit.user else visit.render("checkout/start.html")


@pages.form(FULFILLMENT)
def fulfillment(visit: Visit) -> Response:
    basket, form, session = _full_basket(visit), visit.form, visit.session
    floor, addresses = basket.floor, visit.world.all("addresses", user_id=session.user_id)
    store = next((pick.unit.store for pick in basket.picks if pick.unit), floor.my_store)
    if visit.posted:
        handover = _read_handover(visit, basket)
        if form.valid:
            chosen = floor.stores.get(handover.store)
            obstacle = basket.obstacle(handover.method, chosen)
            if chosen:
                log_stock(visit.world, (pick.product for pick in basket.picks), [chosen])
            form.require("form", not obstacle, obstacle)
        if form.valid:
            session.data["checkout"] = {"typed": form.values, "handover": asdict(handover)}
            session.data["store"] = handover.store or floor.my_store.slug
            return visit.redirect(PAYMENT)
    else:
        form.values = {"way": "pickup", "kind": "in-store", "who": "me", "speed": "standard"}
        if user := visit.user:
            name = f"{user['first_name']} {user['last_name']}"
            form.values |= {"buyer": name, "email": user["email"], "phone": user["phone"]}
        form.values |= session.data.get("checkout", {}).get("typed", {}) | {"store": store.slug}
        choices = [*(str(address["id"]) for address in addresses), "new"]
        if form.values.get("address") not in choices:
            form.values["address"] = choices[0]
    return visit.render(
        "checkout/fulfillment.html", basket=basket, addresses=addresses, origin=store
    )


def _read_handover(visit: Visit, basket: Basket) -> Handover:
    form, floor = visit.form, basket.floor
    way = form.choice("way", ("pickup", "delivery"), "Please choose pickup or delivery.")
    buyer = form.name("buyer", "Please enter your full name.")
    contact = buyer, form.email("email", auth.says.bad_email), form.phone("phone", BAD_PHONE)
    if way == "pickup":
        return Handover(
            form.choice("kind", PICKUPS, "Please choose in-store or curbside pickup."),
            *contact,
            store=form.choice("store", floor.stores, "Please choose a store."),
            pickup_person=read_pickup_person(form) if form.get("who") == "other" else buyer,
        )
    if form.get("address").isdigit():
        leave_if_removed(visit, "addresses", form.get("address"), FULFILLMENT, ADDRESS_REMOVED)
        address = address_in(visit.owned("addresses", form.get("address")))
    else:
        address = read_address(form, ADDRESS_SAYS)
    longest = floor.rules.max_instructions
    too_long = f"Please keep delivery instructions to {longest} characters."
    return Handover(
        form.choice("speed", SPEEDS, "Please choose a delivery speed."),
        *contact,
        address=address,
        instructions=form.paragraph("instructions", longest, too_long),
    )


@pages.form(PAYMENT)
def payment(visit: Visit) -> Response:
    form, session = visit.form, visit.session
    # A typed card has a new token each time, so the kit cannot tell that its form is a repeat.
    if "checkout" not in session.data and (
        done := session.data.get("placed", {}).get(form.get("shown"))
    ):
        return visit.redirect(f"/orders/{done}/thanks")
    basket = _full_basket(visit)
    if "checkout" not in session.data:
        return visit.redirect(FULFILLMENT)
    handover = Handover(**session.data["checkout"]["handover"])
    charges = charges_for(basket, handover)
    obstacle = basket.obstacle(handover.method, basket.floor.stores.get(handover.store))
    due = basket.floor.rules.due(handover.method, visit.world.today)
    terms = [(pick.item, pick.quantity) for pick in basket.picks], handover, charges, due
    if visit.posted:
        card = _read_card(visit)
        form.unchanged(terms, "Your order has changed. Please check it before you pay.")
        if form.valid and not obstacle:
            order = place(basket, handover, card, session.user_id)
            visit.session.unlock(order["number"])
            Cart(visit).clear()
            del session.data["checkout"]
            session.data["placed"] = {fingerprint(terms): order["number"]}
            mail_about(visit, order, "placed")
            return visit.redirect(f"/orders/{order['number']}/thanks")
    return visit.render(
        "checkout/payment.html",
        basket=basket,
        handover=handover,
        charges=charges,
        due=due,
        terms=terms,
        obstacle=obstacle,
        saved_cards=visit.world.all("cards", user_id=session.user_id),
    )


def _read_card(visit: Visit) -> str:
    """Its last digits."""
    saved = visit.form.get("saved_card")
    if not saved.isdigit():
        return redeem_card(visit).get("ending", "")
    leave_if_removed(visit, "cards", saved, PAYMENT, CARD_REMOVED)
    return card_to_charge(visit, {"saved_card": "That card has expired. Please use another."})
