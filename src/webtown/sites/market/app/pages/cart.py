"""The cart, and what is saved in it for later."""

from starlette.responses import Response

from webtown.kit import Cart, Pages, Visit, parse_int
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.pages.guards import still_there
from webtown.sites.market.app.pages.product import read_pick, show_product
from webtown.sites.market.app.picks import Pick, pick_in
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import in_order

pages = Pages()
_MOVES = {"save": "is saved for later", "move": "is back in your cart"}


def purchase_in_cart(visit: Visit) -> Purchase:
    world = visit.world
    picks = [(pick_in(world, row), row["quantity"]) for row in Cart(visit).rows(saved=False)]
    return Purchase(world.variant, world.today, picks)


@pages.post("/p/{key}/add")
def add(visit: Visit, key: str) -> Response:
    pick, cart = read_pick(visit, key, visit.form.values), Cart(visit, saved=False)
    visit.form.require("form", pick.complete, "Select a size first.")
    quantity = int(cart.quantity_of(pick.sku)) + (parse_int(visit.form.get("quantity")) or 1)
    if not _may_have(visit, pick, quantity):
        return show_product(visit, pick)
    cart.put(pick.item, quantity)
    visit.world.emit("carted", product=key)
    visit.session.data["added"] = pick.sku
    return visit.redirect("/cart/added")


@pages.get("/cart/added")
def added(visit: Visit) -> Response:
    purchase, catalog = purchase_in_cart(visit), catalog_of(visit.world)
    for pick, _ in purchase.picks:
        if pick.sku == visit.session.data.get("added"):
            others = (in_order(listed)[0] for listed in catalog.kinds.values())
            ideas = [each for each in in_order(others) if each.kind is not pick.product.kind]
            return visit.render("added.html", pick=pick, purchase=purchase, ideas=ideas[:6])
    return visit.redirect("/cart")


@pages.get("/cart")
def show_cart(visit: Visit) -> Response:
    rows = [(row, pick_in(visit.world, row)) for row in Cart(visit).rows()]
    return visit.render("cart.html", rows=rows, purchase=purchase_in_cart(visit))


@pages.post("/cart/{row_id:int}")
def change(visit: Visit, row_id: int) -> Response:
    still_there(visit, "cart_items", row_id, "/cart")
    world, action = visit.world, visit.form.get("do")
    row = Cart(visit).row(row_id)
    if action == "delete":
        world.delete("cart_items", row_id)
        return visit.redirect("/cart", f"{row['name']} was removed.")
    saved, quantity = action == "save", row["quantity"]
    if action not in _MOVES:
        quantity = parse_int(visit.form.get("quantity")) or quantity
    # Units of the same item that are already where these go become one line with them.
    twins = [r for r in Cart(visit, saved=saved).rows(sku=row["sku"]) if r["id"] != row_id]
    quantity += sum(twin["quantity"] for twin in twins)
    if not _may_have(visit, pick_in(world, row), quantity, saved=saved):
        return show_cart(visit)
    for twin in twins:
        world.delete("cart_items", twin["id"])
    world.update("cart_items", row_id, quantity=quantity, saved=saved)
    done = f"{row['name']} {_MOVES[action]}." if action in _MOVES else "Cart updated."
    return visit.redirect("/cart", done)


def _may_have(visit: Visit, pick: Pick, quantity: int, *, saved: bool = False) -> bool:
    """What is saved for later need not be in stock."""
    form = visit.form
    left = pick.left(visit.world)
    most = rules_of(visit.world.variant).max_quantity
    form.require("form", saved or left, "This item is sold out.")
    form.require("form", saved or quantity <= left, f"The seller has only {left} of these.")
    form.require("form", quantity <= most, f"You can have at most {most} of one item.")
    return form.valid
