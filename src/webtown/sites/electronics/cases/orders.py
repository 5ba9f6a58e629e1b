"""Orders that a world begins with: who may see them, and what may still be changed."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    goto,
    read,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import CAN_CANCEL, HANDOVER, ORDER, TOTALS

families = CaseFamilies()


@families.add("order-form", "L1")
def order_form(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/order-status"))
    yield case(*scenes.looked_up("", ""), ERRORS)


@families.add("order-status", "L2")
def order_status(world: World) -> Iterator[Case]:
    guests, of_member = world.all("orders", user_id=None), world.all("orders", user_id=1)[-1]
    number, email = guests[0]["number"], guests[0]["email"]
    yield from at_both_widths(*scenes.opened(world, guests[1]))
    for order in guests:
        yield case(*scenes.opened(world, order), ORDER, HANDOVER, TOTALS, CAN_CANCEL)
    yield case(*scenes.looked_up(number, email.upper()), ORDER)
    for wrong in (
        (number, guests[-1]["email"]),
        (of_member["number"], of_member["email"]),
    ):
        yield case(*scenes.looked_up(*wrong), ERRORS)


@families.add("purchases", "L2")
def purchases(world: World) -> Iterator[Case]:
    history = scenes.as_member(world, "/my/orders")
    yield from at_both_widths(*history)
    yield case(*scenes.as_member(world, "/my/orders", 2), read("list", MAIN.find("article")))
    for order in world.all("orders", user_id=1)[:4]:
        yield case(*history, *flows.open_purchase(order), ORDER, HANDOVER, CAN_CANCEL)


@families.add("order-changes", "L3")
def order_changes(world: World) -> Iterator[Case]:
    pickup = world.all("orders", user_id=None, method="in-store")[0]
    at_pickup, mine = scenes.opened(world, pickup), world.all("orders", user_id=1)[-2]
    yield from at_both_widths(*at_pickup, click("button", "Cancel order"))
    yield from at_both_widths(*at_pickup, click("link", "Change pickup person"))
    yield case(*at_pickup, click("button", "Cancel order"), click("button", "Keep order"), ORDER)
    yield case(*at_pickup, *flows.cancel(), TOAST, ORDER, CAN_CANCEL, ReadMail(pickup["email"]))
    canceling = [*scenes.opened(world, mine), *flows.cancel()]
    yield case(*canceling, Restart(), goto("/my/orders"), scenes.HEADINGS)
    handing_on = [*at_pickup, *flows.change_pickup_person("Robin Ashby")]
    yield case(*handing_on, TOAST, Restart(), Actor("second"), *at_pickup, HANDOVER)
    for name in ("Robin", "R2 D2"):
        yield case(*at_pickup, *flows.change_pickup_person(name), ERRORS)
    too_late = goto(f"/orders/{pickup['number']}/pickup-person")
    yield case(*at_pickup, *flows.cancel(), too_late, TOAST)


@families.add("permissions", "L3")
def permissions(world: World) -> Iterator[Case]:
    mine, guests = world.all("orders", user_id=1)[-1], world.all("orders", user_id=None)
    url = f"/orders/{mine['number']}"
    for path in (url, f"{url}/pickup-person", f"/orders/{guests[0]['number']}"):
        yield case(*scenes.as_member(world, path, 2), HEADING)
    yield case(*scenes.opened(world, mine), HEADING, *flows.auth_flows.sign_out, goto(url), HEADING)
    neighbor = goto(f"/orders/{guests[-1]['number']}")
    yield case(*scenes.opened(world, guests[0]), HEADING, neighbor, HEADING)
