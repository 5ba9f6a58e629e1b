"""The checkout: one page, which is priced afresh from its form every time."""

from dataclasses import replace

from starlette.responses import Response

from webtown.kit import Cart, Form, Pages, Row, Visit, card_to_charge
from webtown.sites.market.app.orders import buy
from webtown.sites.market.app.pages.account import CARD_MESSAGES, auth
from webtown.sites.market.app.pages.cart import purchase_in_cart
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import DROP_OFFS, Coupon

pages = Pages()
_CHANGED = "Your order has changed. Check it and place it again."


@pages.form("/checkout")
def checkout(visit: Visit) -> Response:
    user, world = auth.member(visit, "/checkout"), visit.world
    purchase = purchase_in_cart(visit)
    if not purchase.picks:
        return visit.redirect("/cart", "There is nothing to check out.")
    addresses, cards = (world.all(table, user_id=user["id"]) for table in ("addresses", "cards"))
    if not visit.posted:
        usual = {"address": user["default_address"], "saved_card": cards[0]["id"] if cards else ""}
        visit.form = Form({name: str(value) for name, value in {**usual, **visit.query}.items()})
        visit.form.wording = visit.wording
    form = visit.form
    purchase = replace(
        purchase,
        address=next((a for a in addresses if str(a["id"]) == form.get("address")), None),
        speed=form.get("speed") if form.get("speed") in purchase.speeds else "standard",
        coupon=_read_coupon(visit, user, purchase),
        gift_wrap=form.checked("gift_wrap"),
    )
    # The choices on the page are in its form. All else that the order takes from it is here.
    shown = [world.today, addresses, cards, [(pick.sku, n) for pick, n in purchase.picks]]
    is_placing = visit.posted and form.get("do") == "place" and form.unchanged(shown, _CHANGED)
    if is_placing and (placed := _place(visit, user, purchase)):
        return placed
    return visit.render(
        "checkout.html",
        status=None if form.get("do") else 200,  # the page's script asks for a new price
        purchase=purchase,
        addresses=addresses,
        cards=cards,
        shown=shown,
        by_speed={speed: replace(purchase, speed=speed) for speed in purchase.speeds},
    )


def _read_coupon(visit: Visit, user: Row, purchase: Purchase) -> Coupon | None:
    form, code = visit.form, visit.form.get("coupon").upper()
    if not (coupon := purchase.rules.coupons.get(code)):
        form.require("coupon", not code, "We do not know that coupon code.")
        return None
    was_used = visit.world.find("orders", user_id=user["id"], coupon=code, status="placed")
    objection = "You have already used this coupon." if was_used else purchase.objection_to(coupon)
    form.require("coupon", not objection, objection)
    return None if objection else coupon


def _place(visit: Visit, user: Row, purchase: Purchase) -> Response | None:
    world, form, longest = visit.world, visit.form, purchase.rules.longest_note
    form.require("address", purchase.address, "Add an address to deliver to.")
    notes = {
        name: form.paragraph(name, longest, f"Keep it to {longest} characters.")
        for name in ("instructions", "gift_message")
    }
    drop_off = form.get("drop_off") if form.get("drop_off") in DROP_OFFS else DROP_OFFS[0]
    card = card_to_charge(visit, CARD_MESSAGES)
    for pick, quantity in purchase.picks:
        is_there = pick.left(world) >= quantity
        form.require("form", is_there, f"{pick.product.title} has just sold out. Edit your cart.")
    if form.valid and form.get("total") != str(purchase.total):
        form.require("form", False, "Your total has changed. Check it and place the order again.")
    if not form.valid:
        return None
    buyer = {"user_id": user["id"], "email": user["email"], "card": card}
    order = buy(world, purchase, **buyer, drop_off=drop_off, **notes)
    Cart(visit).clear(saved=False)
    visit.mail(user["email"], "mail/ordered.txt", order=order)
    return visit.redirect(f"{order.url}/thanks")
