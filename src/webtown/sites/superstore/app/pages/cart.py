"""The cart: how much of each product, and its substitute."""

from dataclasses import replace

from webtown.kit import Cart, Visit
from webtown.sites.superstore.app import basket
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.pricing import BEST_MATCH, NO_SUBSTITUTE
from webtown.sites.superstore.app.screens import Screens, found
from webtown.sites.superstore.app.views import Json

pages = Screens()


@pages.screen("/cart", "cart")
def cart(visit: Visit) -> Json:
    return {"title": "Your cart"}


@pages.action("/cart")
def set_quantity(visit: Visit) -> None:
    world, form = visit.world, visit.form
    product = found(catalog(world).get(form.get("sku")))
    quantity, left = basket.read_quantity(world, form, product), basket.units_left(world, product)
    short = f"We only have {left} left." if left else "That item is out of stock."
    form.require("quantity", quantity <= left, short)
    if form.valid:
        basket.put(visit, replace(basket.pick_in_cart(visit, product), quantity=quantity))


@pages.action("/cart/substitute")
def set_substitute(visit: Visit) -> None:
    world, form = visit.world, visit.form
    product = found(catalog(world).get(form.get("sku")))
    allowed = [BEST_MATCH, NO_SUBSTITUTE, *(each.sku for each in basket.backups(world, product))]
    substitute = form.choice("substitute", allowed, "Choose one of the backups that we offer.")
    held = basket.pick_in_cart(visit, product)
    form.require("sku", held.quantity, "That item is no longer in your cart.")
    if form.valid:
        basket.put(visit, replace(held, substitute=substitute))


@pages.action("/cart/empty")
def empty(visit: Visit) -> None:
    Cart(visit).clear()
    visit.flash("We emptied your cart.")
