"""The cart, and the drawer that opens when something is put in it."""

from collections.abc import Sequence
from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Cart, Pages, Visit, parse_int
from webtown.sites.electronics.app.baskets import Basket, Pick, pick_in
from webtown.sites.electronics.app.events import log_stock
from webtown.sites.electronics.app.floor import Floor, floor_of
from webtown.sites.electronics.app.pages.guards import leave_if_removed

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
    picks = [_joined(cart, pick) for pick in _offered(visit)]
    held = basket_of(visit).picks
    refusal = next(filter(None, (_refusal(floor, pick, held) for pick in picks)), "")
    if not refusal:
        for pick in picks:
            cart.put(pick.item, pick.quantity)
            visit.world.emit("carted", product=pick.product.sku)
    return visit.render("parts/drawer.html", picks=picks, refusal=refusal, basket=basket_of(visit))


@pages.post("/cart/{row_id:int}")
def change(visit: Visit, row_id: int) -> Response:
    floor, form, cart = floor_of(visit), visit.form, Cart(visit)
    leave_if_removed(visit, "cart_items", row_id, "/cart", "That item is no longer in your cart.")
    pick = pick_in(floor, cart.row(row_id))
    if form.checked("remove"):
        cart.put(pick.item, 0)
        return visit.redirect("/cart", f"Removed {pick.product.name}.")
    quantity, plan = parse_int(form.get("quantity")) or 1, parse_int(form.get("plan")) or 0
    changed = replace(pick, quantity=quantity, plan=plan)
    others = [each for each in basket_of(visit).picks if each != pick]
    joins = any(each.item.sku == changed.item.sku for each in others)
    if joins:
        changed = _joined(cart, changed)
    if refusal := _refusal(floor, changed, others):
        return visit.redirect("/cart", refusal)
    if joins:
        cart.put(pick.item, 0)
    else:
        visit.world.update("cart_items", row_id, sku=changed.item.sku)  # it keeps its place
    cart.put(changed.item, changed.quantity)
    return visit.redirect("/cart", "Your cart is updated.")


def _joined(cart: Cart, pick: Pick) -> Pick:
    """With the units that the cart has of the same thing and plan."""
    return replace(pick, quantity=pick.quantity + int(cart.quantity_of(pick.item.sku)))


def _offered(visit: Visit) -> list[Pick]:
    floor, offer = floor_of(visit), visit.form.get("offer")
    if bundle := floor.bundles.get(offer):
        return [Pick(product) for product in bundle.products]
    if unit := floor.unit(offer):
        return [Pick(unit.product, unit=unit)]
    return [Pick(floor.product(offer), plan=parse_int(visit.form.get("plan")) or 0)]


def _refusal(floor: Floor, pick: Pick, held: Sequence[Pick]) -> str:
    """Why a cart that holds these cannot have this line, or nothing."""
    if pick.plan and pick.plan not in floor.rules.plans_for(pick.item.price):
        raise HTTPException(422)
    if pick.unit and floor.is_sold(pick.unit):
        return "Sorry, that open-box unit has been sold."
    if pick.unit and pick.quantity > 1:
        return "That open-box unit is one of a kind, and it's already in your cart."
    others = Basket(floor, [each for each in held if each.item.sku != pick.item.sku])
    if not pick.unit and pick.quantity + others.new[pick.product] > floor.rules.max_quantity:
        return f"There's a limit of {floor.rules.max_quantity} per order on this item."
    return ""
