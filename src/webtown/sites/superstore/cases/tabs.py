"""A screen confirms only what it showed, whatever a second tab has done since."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    Flow,
    Step,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
    rows_of,
)
from webtown.kit import World
from webtown.sites.superstore import flows
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import ORDER, TIMES, TO_TIME

families = CaseFamilies()


def _meanwhile(*steps: Step) -> Flow:
    return [new_tab(), *steps, close_tab()]


@families.add("second-tab", "L3")
def second_tab(world: World) -> Iterator[Case]:
    slot, *others = scenes.pickups(world)
    later, elsewhere = next(s for s in others if s.store == slot.store), others[-1].store
    ready, place = [*scenes.at_payment(world), *scenes.guest_details(world)], flows.PLACE_ORDER
    moved = _meanwhile(TO_TIME, *flows.choose_slot(later))
    yield case(*ready, *moved, place, ERRORS, rows_of("Where and when"), place, ORDER)
    product = scenes.enough(world).product
    substitutions = goto("/checkout/substitutions")
    refused = _meanwhile(substitutions, *flows.refuse_substitute(product))
    yield case(*ready, *refused, place, ERRORS, scenes.ITEMS)
    placed = _meanwhile(goto("/checkout/pay"), *scenes.guest_details(world), place)
    yield case(*ready, *placed, place, HEADING, TOAST)
    taken_out = _meanwhile(goto("/cart"), *flows.take_out(product))
    yield case(*ready, substitutions, *taken_out, *flows.refuse_substitute(product), ERRORS)
    switched = _meanwhile(goto(f"/stores/{elsewhere.key}"), click("button", "Pick up here"))
    choosing = [TO_TIME, *flows.choose_store(slot.store), *switched, *flows.choose_slot(slot)]
    yield case(*choosing, ERRORS, read("text", "region", "Where"), TIMES)
    save, phone = click("button", "Save profile"), read("value", "textbox", "Mobile number")
    edited = _meanwhile(goto("/account"), fill("Mobile number", "415-555-0199"), save)
    renaming = [fill("First name", "Robin"), save]
    profile = scenes.signed_in_at(world, 1, "/account")
    yield case(*profile, *edited, *renaming, ERRORS, phone, *renaming, TOAST)
    deleted = _meanwhile(goto("/lists/1"), *flows.confirm("Delete list"))
    opened = scenes.signed_in_at(world, 1, "/lists/1")
    yield case(*opened, *deleted, click("button", "Add all to cart"), ERRORS)


@families.add("double-click", "L3")
def double_clicks(world: World) -> Iterator[Case]:
    ready = [*scenes.signed_in_at(world, 1, "/cart"), *scenes.at_payment(world)]
    coming = read("count", entries_of("Coming up").target)
    yield case(*ready, double_click("button", "Place order"), HEADING, goto("/orders"), coming)
    opened = scenes.signed_in_at(world, 1, "/lists/1")
    yield case(*opened, double_click("button", "Add all to cart"), scenes.CART)
