"""The cart, and what is saved in it for later."""

from starlette.responses import Response

from webtown.kit import Cart, Pages, Visit, parse_int
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.pages.product import read_pick, show_product
from webtown.sites.market.app.picks import Pick, pick_in
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.app.search import in_order

pages = Pages()


def purchase_in_cart(visit: Visit) -> Purchase:
    world = visit.world
    picks = [(pick_in(world, row), row["quantity"]) for row in Cart(visit).rows(saved=False)]
    return Purchase(world.variant, world.today, picks)


@pages.post("/p/{key}/add")
def add(visit: Visit, key: str) -> Response:
    pick, cart = read_pick(visit, key, visit.form.values), Cart(visit)
    visit.form.require("form", pick.complete, "Select a size first.")
    already = sum(row["quantity"] for row in cart.rows(sku=pick.sku, saved=False))
    quantity = already + (parse_int(visit.form.get("quantity")) or 1)
    if not _may_have(visit, pick, quantity):
        return show_product(visit, pick)
    cart.put(pick.item, quantity, saved=False)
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
    cart = Cart(visit)
    row = cart.row(row_id)
    pick = pick_in(visit.world, row)
    quantity, saved = row["quantity"], False
    match visit.form.get("do"):
        case "delete":
            quantity, done = 0, f"{row['name']} was removed."
        case "save":
            saved, done = True, f"{row['name']} is saved for later."
        case "move":
            done = f"{row['name']} is back in your cart."
        case _:
            quantity = parse_int(visit.form.get("quantity")) or quantity
            done = "Cart updated."
    if quantity and not saved and not _may_have(visit, pick, quantity):
        return show_cart(visit)
    cart.put(pick.item, quantity, saved=saved)
    return visit.redirect("/cart", done)


def _may_have(visit: Visit, pick: Pick, quantity: int) -> bool:
    form = visit.form
    left = pick.left(visit.world)
    most = rules_of(visit.world.variant).max_quantity
    form.require("form", left, "This item is sold out.")
    form.require("form", quantity <= left, f"The seller has only {left} of these.")
    form.require("form", quantity <= most, f"You can have at most {most} of one item.")
    return form.valid
