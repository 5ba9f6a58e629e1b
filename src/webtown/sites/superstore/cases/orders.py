"""Orders once they are placed, and buying the same again."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Flow,
    ReadMail,
    ReadUrl,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
)
from webtown.kit import Orders, Row, World, members
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.basket import limit, picks_from
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import Slot, slots, stores
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import CART, CHARGES, ITEMS, ORDER

families = CaseFamilies()


def _opened(world: World, order: Row, page: str = "") -> Flow:
    return scenes.signed_in_at(world, order["user_id"], f"/orders/{order['number']}{page}")


def _another_slot(world: World, order: Row) -> Slot:
    """On the other side of the hour from which deliveries cost more."""
    evening = rules_of(world.variant).evening_from
    offered = slots(world, stores(world)[order["store"]], order["method"])
    return next(
        s for s in offered if s.places and (s.hour >= evening) != (order["hour"] >= evening)
    )


@families.add("orders", "L1")
def history(world: World) -> Iterator[Case]:
    pickup, delivery, done, *_ = Orders(world).of_member(1)
    yield from at_both_widths(*scenes.signed_in_at(world, 1, "/orders"))
    yield case(
        *scenes.signed_in_at(world, 2, "/orders"),
        entries_of("Coming up"),
        entries_of("Past orders"),
    )
    yield from at_both_widths(*_opened(world, delivery))
    for order in (pickup, Orders(world).of_member(2)[3]):
        yield case(*_opened(world, order), ORDER, ITEMS, CHARGES)
    yield case(*_opened(world, done), ORDER, read("list", MAIN.find("button")))
    yield from at_both_widths(*_opened(world, pickup, "/reschedule"), scenes.TIMES)
    yield from at_both_widths(goto("/orders"))
    yield case(goto("/orders"), click("button", "Find order"), ERRORS)


@families.add("reorder", "L2")
def reorder(world: World) -> Iterator[Case]:
    again = click("button", "Add all to cart")
    *_, recent, _, oldest = Orders(world).of_member(1)
    yield case(*_opened(world, recent), again, TOAST, CART)
    yield case(*_opened(world, oldest), again, TOAST, CART)
    yield case(*_opened(world, recent), again, goto(f"/orders/{recent['number']}"), again, CART)
    product = picks_from(world, Orders(world).items_of(recent))[0].product
    at_the_limit = scenes.carted(Pick(product, limit(world, product)))
    yield case(*at_the_limit, *_opened(world, recent), again, TOAST, CART)
    yield from at_both_widths(*scenes.signed_in_at(world, 1, "/buy-again"), scenes.TITLES)
    yield case(*scenes.signed_in_at(world, 2, "/"), entries_of("Buy it again"))


@families.add("order-changes", "L3")
def changes(world: World) -> Iterator[Case]:
    pickup, delivery, done, *_ = Orders(world).of_member(1)
    mail = ReadMail(members(world)[0].email)
    for order in (pickup, delivery, Orders(world).of_member(2)[1]):
        moving = flows.reschedule(_another_slot(world, order))
        yield case(*_opened(world, order), *moving, TOAST, ORDER, CHARGES)
    yield case(*_opened(world, pickup), *flows.reschedule(_another_slot(world, pickup)), mail)
    canceled = [*_opened(world, delivery), *flows.confirm("Cancel order")]
    yield case(*canceled, TOAST, ORDER, mail)
    yield case(*canceled, Restart(), goto("/orders"), entries_of("Past orders"))
    yield from at_both_widths(*_opened(world, delivery), click("button", "Cancel order"))
    yield case(*_opened(world, done, "/reschedule"), TOAST, ReadUrl())
    editing, save = click("button", "Edit instructions"), click("button", "Save instructions")
    for note, seen in (("Use the back door", ORDER), ("Long " * 60, scenes.DIALOG_ERRORS)):
        yield case(
            *_opened(world, delivery), editing, fill("Delivery instructions", note), save, seen
        )


@families.add("order-privacy", "L3")
def privacy(world: World) -> Iterator[Case]:
    theirs, placed = Orders(world).of_member(2)[0], scenes.ordered(world)

    def look_up(number: str, email: str) -> Flow:
        typed = flows.fill_in({"Order number": number, "Email": email})
        return [goto("/orders"), *typed, click("button", "Find order")]

    for page in ("", "/reschedule"):
        yield case(*scenes.signed_in_at(world, 1, f"/orders/{theirs['number']}{page}"), HEADING)
    yield case(*look_up(theirs["number"], theirs["email"]), ERRORS)
    yield case(*placed, Actor("second"), goto("/orders/{number}"), HEADING)
    yield case(*placed, Actor("second"), *look_up("{number}", "someone@example.com"), ERRORS)
    email = scenes.guest(world).email.upper()
    yield case(*placed, Restart(), Actor("second"), *look_up("{number}", email), ORDER, ITEMS)
