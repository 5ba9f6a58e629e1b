"""Orders once they are placed: find, reorder, reschedule, amend and cancel."""

from webtown.kit import (
    Orders,
    Redirect,
    Row,
    SoldOutError,
    Visit,
    own_order,
)
from webtown.sites.superstore.app import basket, ordering, views
from webtown.sites.superstore.app.screens import Screens
from webtown.sites.superstore.app.stores import slot_at, stores
from webtown.sites.superstore.app.views import Json

pages = Screens()
SLOT_FULL = "That time is no longer available. Choose another."


@pages.screen("/orders", "orders")
def history(visit: Visit) -> Json:
    world, user_id = visit.world, visit.session.user_id
    if user_id is None:
        return {"title": "Find your order"}
    return {
        "title": "Your orders",
        "orders": [views.order(world, o) for o in Orders(world).of_member(user_id)],
    }


@pages.action("/orders/find")
def find(visit: Visit) -> str | None:
    form = visit.form
    number, email = form.get("number").removeprefix("#"), form.get("email").lower()
    if order := visit.world.find("orders", number=number, email=email, user_id=None):
        visit.session.unlock(order["number"])
        return f"/orders/{number}"
    form.require("form", False, "No guest order has that number and email.")
    return None


@pages.screen("/orders/{number}", "order")
def one_order(visit: Visit, number: str) -> Json:
    order = own_order(visit, number)
    visit.world.emit("order", number=number)
    return {"title": "Order details", "order": views.order(visit.world, order)}


@pages.screen("/orders/{number}/thanks", "order")
def thanks(visit: Visit, number: str) -> Json:
    data = one_order(visit, number)
    return data | {"title": "Your order is in", "isNew": True} if data["order"]["isOpen"] else data


@pages.screen("/orders/{number}/reschedule", "reschedule")
def other_times(visit: Visit, number: str) -> Json:
    world, order = visit.world, _open_order(visit, number)
    fee = order["charges"][f"{order['method'].capitalize()} fee"]
    days = views.timetable(world, stores(world)[order["store"]], order["method"], fee)
    return {"title": "Reschedule your order", "order": views.order(world, order), "days": days}


@pages.action("/orders/{number}/reschedule")
def reschedule(visit: Visit, number: str) -> str | None:
    world, form, order = visit.world, visit.form, _open_order(visit, number)
    store = stores(world)[order["store"]]
    slot = slot_at(world, store, order["method"], form.get("day"), form.get("hour"))
    if not slot:
        form.require("form", False, SLOT_FULL)
        return None
    try:
        ordering.reschedule(world, order, slot)
    except SoldOutError:
        form.require("form", False, SLOT_FULL)
        return None
    mail_about(visit, world.get("orders", order["id"]), "has a new time")
    visit.flash(f"Your order is now set for {slot}.")
    return f"/orders/{number}"


@pages.action("/orders/{number}/instructions")
def amend(visit: Visit, number: str) -> None:
    order = _open_order(visit, number)
    instructions = ordering.read_instructions(visit.world, visit.form)
    if visit.form.valid:
        visit.world.update("orders", order["id"], instructions=instructions)
        visit.flash("We passed your instructions on.")


@pages.action("/orders/{number}/cancel")
def cancel(visit: Visit, number: str) -> str:
    order = _open_order(visit, number)
    Orders(visit.world).cancel(order)
    mail_about(visit, order, "is canceled")
    visit.flash("Your order is canceled, and you won't be charged.")
    return f"/orders/{number}"


@pages.action("/orders/{number}/reorder")
def reorder(visit: Visit, number: str) -> str:
    items = Orders(visit.world).items_of(own_order(visit, number))
    visit.flash(basket.add_all(visit, basket.picks_from(visit.world, items)))
    return "/cart"


def mail_about(visit: Visit, order: Row, news: str) -> None:
    visit.mail(order["email"], "mail/order.txt", order=views.order(visit.world, order), news=news)


def _open_order(visit: Visit, number: str) -> Row:
    order = own_order(visit, number)
    if not ordering.is_open(visit.world, order):
        visit.flash("This order can no longer be changed.")
        raise Redirect(f"/orders/{number}")
    return order
