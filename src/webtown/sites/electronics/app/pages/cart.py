"""The cart, and the drawer that opens when something is put in it."""

from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Cart, Pages, Visit, parse_int
from webtown.sites.electronics.app.baskets import Basket, Pick, pick_in
from webtown.sites.electronics.app.events import log_stock
from webtown.sites.electronics.app.floor import Floor, floor_of

pages = Pages()


def basket_of(visit: Visit) -> Basket:
    floor = floor_of(visit)
    return Basket(floor, [pick_in(floor, row) for row in Cart(visit).rows()])


def count_of(visit: Visit) -> int:
    return sum(row["quantity"] for row in Cart(visit).rows())


@pages.get("/cart")
def cart_page(visit: Visit) -> Response:
    basket = basket_of(visit)
    lines = list(zip(Cart(visit).rows(), basket.picks, strict=True))
    log_stock(visit.world, (pick.product for pick in basket.picks), [basket.floor.my_store])
    return visit.render("checkout/cart.html", basket=basket, lines=lines)


@pages.post("/parts/drawer")
def add(visit: Visit) -> Response:
    """One more of a product, of an open-box unit, or of each product in a bundle."""
    floor, cart = floor_of(visit), Cart(visit)
    held = {pick.item.sku: pick for pick in basket_of(visit).picks}
    picks = []
    for pick in _offered(visit):
        if old := held.get(pick.item.sku):
            pick = replace(pick, quantity=old.quantity + 1, plan=pick.plan or old.plan)
        picks.append(pick)
    refusal = next(filter(None, (_refusal(floor, pick) for pick in picks)), "")
    if not refusal:
        for pick in picks:
            cart.put(pick.item, pick.quantity)
            visit.world.emit("carted", product=pick.product.sku)
    return visit.render("parts/drawer.html", picks=picks, refusal=refusal, basket=basket_of(visit))


@pages.post("/cart/{row_id:int}")
def change(visit: Visit, row_id: int) -> Response:
    floor, form, cart = floor_of(visit), visit.form, Cart(visit)
    pick = pick_in(floor, cart.row(row_id))
    if form.checked("remove"):
        cart.put(pick.item, 0)
        return visit.redirect("/cart", f"Removed {pick.product.name}.")
    quantity, plan = parse_int(form.get("quantity")) or 1, parse_int(form.get("plan")) or 0
    pick = replace(pick, quantity=quantity, plan=plan)
    if refusal := _refusal(floor, pick):
        return visit.redirect("/cart", refusal)
    cart.put(pick.item, pick.quantity)
    return visit.redirect("/cart", "Your cart is updated.")


def _offered(visit: Visit) -> list[Pick]:
    floor, offer = floor_of(visit), visit.form.get("offer")
    if bundle := floor.bundles.get(offer):
        return [Pick(product) for product in bundle.products]
    if unit := floor.unit(offer):
        return [Pick(unit.product, unit=unit)]
    return [Pick(floor.product(offer), plan=parse_int(visit.form.get("plan")) or 0)]


def _refusal(floor: Floor, pick: Pick) -> str:
    if pick.plan and pick.plan not in floor.rules.plans_for(pick.item.price):
        raise HTTPException(422)
    if pick.unit and floor.is_sold(pick.unit):
        return "Sorry, that open-box unit has been sold."
    if pick.unit and pick.quantity > 1:
        return "That open-box unit is one of a kind, and it's already in your cart."
    if pick.quantity > floor.rules.max_quantity:
        return f"There's a limit of {floor.rules.max_quantity} per order on this item."
    return ""
