"""The cart, and a guest's way from it to an order."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    ReadUrl,
    Target,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
    select,
)
from webtown.kit import DECLINED_CARD, World, dollars
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT, PAYMENT
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import DRAWER, HANDOVER, LINES, ORDER, TOTALS

families = CaseFamilies()


@families.add("empty-cart", "L1")
def empty_cart(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/cart"))
    yield case(goto(FULFILLMENT), ReadUrl(), HEADING)


@families.add("cart", "L2")
def cart(world: World) -> Iterator[Case]:
    floor = Floor(world)
    first, second = map(Pick, scenes.everyday(floor)[:2])
    cheap, unit = Pick(scenes.cheapest(floor)), scenes.units(floor)[0]
    boxed, limit = Pick(unit.product, unit=unit), floor.rules.max_quantity
    years, price = next(iter(floor.rules.plans_for(first.product.price).items()))
    yield from at_both_widths(*scenes.adding(first))
    yield from at_both_widths(*scenes.in_cart(first, boxed))
    listed = [goto(f"/search?q={first.product.sku}"), click("button", "Add to cart")]
    yield case(*listed, DRAWER, flows.KEEP_SHOPPING, read("text", "link", "Cart"))
    yield case(*listed, flows.KEEP_SHOPPING, listed[-1], DRAWER)
    yield case(*scenes.adding(replace(first, plan=years)), DRAWER, flows.GO_TO_CART, TOTALS)
    yield case(*scenes.in_cart(replace(first, quantity=3, plan=years)), TOAST, TOTALS)
    plan = select("Protection plan", f"{years}-year plan, {dollars(price)}")
    yield case(*scenes.in_cart(first), plan, TOTALS, select("Protection plan", "No plan"), TOTALS)
    removing = click(flows.line_of(first.product).find("button", "Remove"))
    yield case(*scenes.in_cart(first, second), removing, TOAST, LINES, TOTALS)
    yield case(*scenes.in_cart(replace(first, quantity=limit)), *scenes.adding(first), DRAWER)
    yield case(*scenes.adding(boxed), DRAWER, *scenes.adding(boxed), DRAWER)
    for pick in (cheap, second):
        yield case(*scenes.in_cart(pick), read("text", "note"), TOTALS)
    yield case(*scenes.in_cart(first), LINES, Actor("second"), goto("/cart"), scenes.HEADINGS)


@families.add("mixed-plans", "L2")
def mixed_plans(world: World) -> Iterator[Case]:
    floor = Floor(world)
    bare, years = Pick(scenes.everyday(floor)[0]), max(floor.rules.plan_percents)
    covered, limit = replace(bare, plan=years), floor.rules.max_quantity
    both = scenes.in_cart(covered, bare)
    yield from at_both_widths(*both, LINES, TOTALS)
    yield case(*scenes.adding(bare), *scenes.adding(covered), DRAWER)
    yield case(*both, select("Protection plan", "No plan"), LINES, TOTALS)
    yield case(*both, select("Quantity", str(limit)), TOAST, TOTALS)
    yield case(*scenes.in_cart(replace(bare, quantity=limit)), *scenes.adding(covered), DRAWER)
    bundle = next(iter(floor.bundles.values()))
    whole = [goto(bundle.url), click("button", "Add bundle to cart"), flows.GO_TO_CART]
    dearest = max(bundle.products, key=lambda each: each.price)
    yield case(*scenes.adding(Pick(dearest, plan=years)), *whole, LINES, TOTALS)


@families.add("bundle-savings", "L2")
def bundle_savings(world: World) -> Iterator[Case]:
    bundles = list(Floor(world).bundles.values())
    for bundle in bundles:
        whole = [goto(bundle.url), click("button", "Add bundle to cart")]
        yield case(*whole, DRAWER, flows.GO_TO_CART, TOTALS)
    picks = [Pick(product) for product in bundles[-1].products]
    yield case(*scenes.in_cart(*picks), TOTALS)
    yield case(*whole, flows.GO_TO_CART, click("button", "Remove"), TOTALS)
    yield case(*whole, flows.GO_TO_CART, *flows.set_quantity(replace(picks[0], quantity=2)), TOTALS)
    yield case(*whole, *whole, flows.GO_TO_CART, TOTALS)


@families.add("fulfillment", "L2")
def fulfillment(world: World) -> Iterator[Case]:
    floor = Floor(world)
    pick = Pick(scenes.everyday(floor)[0])
    guest = scenes.guest(floor)
    home = scenes.delivered(floor)
    form = scenes.at_fulfillment(pick)
    yield from at_both_widths(*scenes.in_cart(pick), click("link", "Checkout"))
    yield from at_both_widths(*form)
    yield from at_both_widths(*form, click("radio", "Home delivery"))
    yield case(
        *scenes.at_fulfillment(Pick(scenes.scarce(floor))), read("text", "group", "Pickup store")
    )
    yield case(*form, flows.TO_PAYMENT, ERRORS)
    yield case(*form, click("radio", "Home delivery"), flows.TO_PAYMENT, ERRORS)
    for wrong in (
        replace(guest, email="nobody"),
        replace(guest, phone="555-0134"),
        replace(guest, pickup_person="Sam"),
        scenes.delivered(floor, zip="941"),
        replace(home, instructions="x" * (floor.rules.max_instructions + 1)),
    ):
        yield case(
            *scenes.at_payment(pick, wrong), ERRORS, read("value", "textbox", "Your full name")
        )
    curbside = replace(guest, method="curbside", pickup_person="Robin Ashby")
    kept = read("value", "textbox", "Pickup person")
    yield case(*scenes.at_payment(pick, curbside), HANDOVER, click("link", "Change"), kept)
    yield case(*scenes.adding(pick), goto(PAYMENT), ReadUrl(), HEADING)


@families.add("obstacles", "L2")
def obstacles(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, home, unit = scenes.guest(floor), scenes.delivered(floor), scenes.units(floor)[0]
    scarce, pick = scenes.scarce(floor), Pick(scenes.everyday(floor)[0])
    sold_out = scenes.those(floor, lambda each: not floor.left(each, floor.my_store))[0]
    yield case(*scenes.at_payment(Pick(sold_out), guest), ERRORS)
    yield case(
        *scenes.at_payment(Pick(scarce, floor.left(scarce, floor.my_store) + 1), guest), ERRORS
    )
    yield case(*scenes.at_payment(Pick(unit.product, unit=unit), home), ERRORS)
    for large in scenes.those(floor, lambda each: each.is_large)[:1]:
        yield case(*scenes.at_payment(Pick(large), replace(home, method="express")), ERRORS)
    for gone in scenes.those(floor, lambda each: not floor.left(each, None))[:1]:
        yield case(*scenes.at_payment(Pick(gone), home), ERRORS)
    no_curb = next(store for store in floor.stores.values() if not store.curbside)
    curbside = scenes.arranged(replace(guest, method="curbside"))
    yield case(*scenes.at_fulfillment(pick), click("radio", no_curb.name), *curbside, ERRORS)


@families.add("totals", "L2")
def totals(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest = scenes.guest(floor)
    home = scenes.delivered(floor)
    stores = list(floor.stores.values())
    dear, cheap = Pick(scenes.everyday(floor)[1]), Pick(scenes.cheapest(floor))
    unit, longest = scenes.units(floor)[-1], max(floor.rules.plan_percents)
    large = scenes.those(floor, lambda each: each.is_large and floor.left(each, None) > FEW)
    for pick, handover in (
        (dear, guest),
        (dear, home),
        (cheap, home),
        (dear, replace(home, method="express")),
        (dear, scenes.delivered(floor, stores[4])),
        (dear, scenes.delivered(floor, stores[7])),
        (replace(dear, quantity=2, plan=longest), guest),
        (Pick(unit.product, unit=unit), guest),
        *((Pick(product, 2), home) for product in large[:1]),
    ):
        yield case(*scenes.at_payment(pick, handover), TOTALS, HANDOVER)


@families.add("payment", "L2")
def payment(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest = scenes.guest(floor)
    first, second = scenes.everyday(floor)[:2]
    ready, name = scenes.at_payment(Pick(first), guest), guest.buyer
    yield from at_both_widths(*ready)
    for card in (
        [],
        flows.type_card(name, "4242 4242 4242 4241"),
        flows.type_card(name, expiry="12/25"),
        flows.type_card(name, code="12"),
        flows.type_card(name, DECLINED_CARD),
    ):
        yield case(*ready, *card, flows.PLACE_ORDER, ERRORS)
    yield case(*ready, *scenes.adding(Pick(second)), goto(PAYMENT), entries_of("Items"), TOTALS)


@families.add("ordering", "L3")
def ordering(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest = scenes.guest(floor)
    pick = Pick(scenes.everyday(floor)[0])
    unit = scenes.units(floor)[0]
    noted = replace(scenes.delivered(floor), instructions="Ring twice & wait")
    done = scenes.ordered(pick, guest)
    mask = Checkpoint(masks=(Target("table", "Order").find("cell"),))
    yield from at_both_widths(*done, checkpoint=mask)
    yield case(*done, ORDER, TOTALS, goto("/cart"), scenes.HEADINGS)
    yield case(*done, ReadMail(guest.email))
    yield case(*scenes.ordered(pick, noted), HANDOVER, TOTALS)
    by_friend = replace(guest, method="curbside", pickup_person="Robin Ashby")
    again = scenes.looked_up("{number}", guest.email)
    yield case(*scenes.ordered(pick, by_friend), Actor("second"), *again, ORDER, HANDOVER)
    scarce = scenes.scarce(floor)
    last = scenes.ordered(Pick(scarce), guest)
    every = Pick(scarce, floor.left(scarce, floor.my_store))
    outrun = [*scenes.at_payment(every, guest), Actor("second"), *last, Actor("first")]
    yield case(*outrun, goto(PAYMENT), ERRORS)
    look = goto(scarce.url), scenes.AVAILABILITY
    yield case(*last, *look, goto("/orders/{number}"), *flows.cancel(), *look)
    yield case(
        *scenes.ordered(Pick(unit.product, unit=unit), guest),
        entries_of("Items"),
        goto(unit.product.url),
        entries_of("Open-box units"),
    )
