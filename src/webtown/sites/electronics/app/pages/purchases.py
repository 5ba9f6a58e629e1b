"""Orders that have been placed: finding one, canceling it, and changing who picks it up."""

from starlette.responses import Response

from webtown.kit import Form, Orders, Pages, Row, Visit, own_order
from webtown.sites.electronics.app.baskets import Pick, pick_in
from webtown.sites.electronics.app.events import log_orders_shown
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.orders import is_open
from webtown.sites.electronics.app.pages.account import auth

pages = Pages()


def read_pickup_person(form: Form) -> str:
    says = "Please enter the pickup person's first and last name."
    form.require("pickup_person", " " in form.get("pickup_person"), says)
    return form.name("pickup_person", says)


def mail_about(visit: Visit, order: Row, news: str) -> None:
    visit.mail(order["email"], f"mail/{news}.txt", order=order, picks=_picks(visit, order))


def _picks(visit: Visit, order: Row) -> list[Pick]:
    return [pick_in(floor_of(visit), row) for row in Orders(visit.world).items_of(order)]


def _show(visit: Visit, template: str, order: Row) -> Response:
    log_orders_shown(visit.world, [order])
    return visit.render(template, order=order, picks=_picks(visit, order), is_open=is_open(order))


@pages.get("/my/orders")
def history(visit: Visit) -> Response:
    orders = Orders(visit.world).of_member(auth.member(visit)["id"])
    log_orders_shown(visit.world, orders)
    return visit.render("orders/history.html", orders=[(o, _picks(visit, o)) for o in orders])


@pages.form("/order-status")
def look_up(visit: Visit) -> Response:
    """A guest proves an order with its email. A member's order opens for that member alone."""
    form = visit.form
    if visit.posted:
        number = form.text("number", "Please enter your order number.").removeprefix("#")
        email = form.email("email", auth.says.bad_email)
        order = visit.world.find("orders", number=number, email=email)
        if order and order["user_id"] in (None, visit.session.user_id):
            visit.session.unlock(order["number"])
            return visit.redirect(f"/orders/{number}")
        form.require("form", not form.valid, "No guest order matches that number and email.")
    return visit.render("orders/look_up.html")


@pages.get("/orders/{number}")
def order_page(visit: Visit, number: str) -> Response:
    return _show(visit, "orders/order.html", own_order(visit, number))


@pages.get("/orders/{number}/thanks")
def thanks(visit: Visit, number: str) -> Response:
    order = own_order(visit, number)
    if not is_open(order):
        return visit.redirect(f"/orders/{number}")
    return _show(visit, "orders/thanks.html", order)


@pages.post("/orders/{number}/cancel")
def cancel(visit: Visit, number: str) -> Response:
    order = own_order(visit, number)
    if not is_open(order):
        return visit.redirect(f"/orders/{number}", "This order can no longer be canceled.")
    Orders(visit.world).cancel(order)
    mail_about(visit, order, "canceled")
    return visit.redirect(f"/orders/{number}", "Your order is canceled, and your card refunded.")


@pages.form("/orders/{number}/pickup-person")
def change_pickup_person(visit: Visit, number: str) -> Response:
    order = own_order(visit, number)
    if not order["store"] or not is_open(order):
        return visit.redirect(f"/orders/{number}", "This order isn't waiting for pickup.")
    if visit.posted:
        person = read_pickup_person(visit.form)
        if visit.form.valid:
            visit.world.update("orders", order["id"], pickup_person=person)
            return visit.redirect(f"/orders/{number}", f"{person} will pick up this order.")
    return _show(visit, "orders/pickup_person.html", order)
