"""A member's orders: track, redirect, cancel and return them."""

from datetime import timedelta

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Orders, Pages, Redirect, Visit, dollars, found_by, own_order
from webtown.sites.market.app.orders import PREPARING, Order
from webtown.sites.market.app.pages.account import auth
from webtown.sites.market.app.rules import RETURN_METHODS, RETURN_REASONS, rules_of

pages = Pages()


@pages.get("/orders")
def list_orders(visit: Visit) -> Response:
    world, stage = visit.world, visit.query.get("stage", "")
    every = (Order(world, row) for row in Orders(world).of_member(auth.member(visit)["id"]))
    orders = found_by(
        visit.query.get("find", ""),
        (order for order in every if stage in ("", order.stage)),
        lambda order: " ".join([order.row["number"], *(item["name"] for item, _ in order.items)]),
    )
    for order in orders:
        world.emit("order", number=order.row["number"])
    return visit.render("orders/list.html", orders=orders, stage=stage)


@pages.get("/orders/{number}")
def details(visit: Visit, number: str) -> Response:
    return visit.render("orders/details.html", order=_opened(visit, number))


@pages.get("/orders/{number}/thanks")
def thanks(visit: Visit, number: str) -> Response:
    return visit.render("orders/thanks.html", order=_opened(visit, number))


@pages.get("/orders/{number}/track")
def track(visit: Visit, number: str) -> Response:
    return visit.render("orders/track.html", order=_opened(visit, number))


@pages.get("/orders/{number}/invoice.txt")
def invoice(visit: Visit, number: str) -> Response:
    text = visit.fill("orders/invoice.txt", order=_opened(visit, number))
    saving = {"Content-Disposition": f'attachment; filename="invoice-{number}.txt"'}
    return Response(text, headers=saving, media_type="text/plain")


@pages.form("/orders/{number}/address")
def change_address(visit: Visit, number: str) -> Response:
    order, form = _not_shipped(visit, number), visit.form
    addresses = visit.world.all("addresses", user_id=order.row["user_id"])
    form.unchanged(addresses, "Your addresses have changed. Check them and choose again.")
    if visit.posted and form.text("address", "Choose an address.") and form.valid:
        order.send_to(visit.owned("addresses", form.get("address")))
        return visit.redirect(order.url, "The delivery address is changed.")
    return visit.render("orders/address.html", order=order, addresses=addresses)


@pages.post("/orders/{number}/cancel")
def cancel(visit: Visit, number: str) -> Response:
    order = _not_shipped(visit, number)
    Orders(visit.world).cancel(order.row)
    visit.mail(order.row["email"], "mail/canceled.txt", order=order)
    return visit.redirect(order.url, f"Canceled. We will refund {dollars(order.row['total'])}.")


@pages.form("/orders/{number}/return/{place:int}")
def return_item(visit: Visit, number: str, place: int) -> Response:
    """`place` counts the order's items from 1."""
    order, form = _opened(visit, number), visit.form
    if not 1 <= place <= len(order.items):
        raise HTTPException(404)
    item, pick = order.items[place - 1]
    if not order.can_return(item):
        return visit.redirect(order.url, "This item cannot be returned.")
    if visit.posted:
        reason = form.choice("reason", RETURN_REASONS, "Tell us why you are returning it.")
        method = form.choice("method", RETURN_METHODS, "Choose how to send it back.")
        kept = order.kept(item)
        units = form.number("quantity", 1, kept, f"You have only {kept} left to return.")
        if form.valid:
            world, refund = visit.world, order.refund_for(item, reason, method, units)
            how = {"reason": reason, "method": method, "refund": refund, "quantity": units}
            day = world.today + timedelta(days=rules_of(world.variant).refund_days)
            world.insert("returns", item_id=item["id"], name=item["name"], refunded_on=day, **how)
            visit.mail(order.row["email"], "mail/returned.txt", item=item, **how)
            return visit.redirect(order.url, f"Return started. Expect {dollars(refund)} back.")
    return visit.render("orders/return.html", order=order, item=item, pick=pick)


def _opened(visit: Visit, number: str) -> Order:
    auth.member(visit)
    order = Order(visit.world, own_order(visit, number))
    visit.world.emit("order", number=number)
    return order


def _not_shipped(visit: Visit, number: str) -> Order:
    order = _opened(visit, number)
    if order.stage != PREPARING:
        visit.flash(f"This order is {order.stage.lower()}, so it cannot be changed.")
        raise Redirect(order.url)
    return order
