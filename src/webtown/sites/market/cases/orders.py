"""Orders that have been placed: listing, tracking, redirecting, canceling and returning."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadDownload,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    select,
)
from webtown.kit import World, members
from webtown.sites.market import flows
from webtown.sites.market.app.orders import DELIVERED, PREPARING, SHIPPED, STAGES
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import DELIVERY, RECEIPT, SHIPMENT, opened

families = CaseFamilies()
_ORDERS = read("list", "article")


@families.add("order-history", "L2")
def order_history(world: World) -> Iterator[Case]:
    member, other = members(world)
    listing = opened(member, "/orders")
    yield from at_both_widths(*listing)
    yield case(*opened(other, "/orders"), _ORDERS)
    yield case(*listing, click("link", "Delivered"), _ORDERS)
    _, shipped = scenes.past_orders(world, SHIPPED)[0]
    finding = [fill("Search your orders", shipped.items[0][0]["name"]), click("button", "Find")]
    yield case(*listing, *finding, _ORDERS)
    for stage in STAGES:
        details = opened(member, scenes.past_orders(world, stage)[0][1].url)
        tracking = click("link", "Track package"), HEADING, entries_of("Progress")
        yield case(*details, RECEIPT, SHIPMENT, *tracking)
    yield from at_both_widths(*opened(member, shipped.url))
    yield from at_both_widths(*opened(member, f"{shipped.url}/track"))
    yield case(*opened(member, shipped.url), click("link", "Download invoice"), ReadDownload())
    yield case(*opened(other, shipped.url), HEADING)


@families.add("changing-orders", "L3")
def changing_orders(world: World) -> Iterator[Case]:
    for user_id, (member, order) in enumerate(scenes.past_orders(world, PREPARING), start=1):
        details = opened(member, order.url)
        address = world.all("addresses", user_id=user_id)[-user_id]
        yield case(*details, *flows.redirect_to(address), TOAST, DELIVERY, RECEIPT, SHIPMENT)
    yield case(*details, *flows.cancel(), TOAST, ReadMail(member.email))
    yield case(*details, *flows.cancel(), Restart(), goto("/orders?stage=Canceled"), _ORDERS)
    asking = [*details, click("button", "Cancel order")]
    yield case(*asking, read("text", "dialog"), Checkpoint(), click("button", "Keep it"), SHIPMENT)
    choosing = opened(member, f"{order.url}/address")
    yield case(*choosing, HEADING, Checkpoint(), click("button", "Use this address"), ERRORS)
    yield case(*opened(members(world)[0], f"{order.url}/address"), HEADING)
    member, shipped = scenes.past_orders(world, SHIPPED)[0]
    yield case(*opened(member, f"{shipped.url}/address"), TOAST)


@families.add("returns", "L3")
def returns(world: World) -> Iterator[Case]:
    member, order = scenes.past_orders(world, DELIVERED)[0]
    form = [*opened(member, order.url), flows.open_return(order.items[0][0]["name"])]
    yield from at_both_widths(*form)
    yield case(*form, click("button", "Start the return"), ERRORS)
    for reason in ("Does not fit", "Arrived damaged"):
        yield case(*form, *flows.start_return(reason, "Have it collected"), TOAST)
    returned = [*form, *flows.start_return("No longer needed", "Drop it off")]
    yield case(*returned, ReadMail(member.email), goto(f"{order.url}/return/1"), TOAST)
    yield case(*returned, Restart(), Actor("second"), *opened(member, order.url), SHIPMENT)
    member, oldest = scenes.past_orders(world, DELIVERED)[-1]
    yield case(*opened(member, f"{oldest.url}/return/1"), TOAST, SHIPMENT)


@families.add("refunds", "L3")
def refunds(world: World) -> Iterator[Case]:
    """Of a wrapped order whose coupon counts the coats, and not the teapot."""
    coupon = next(c for c in rules_of(world.variant).coupons.values() if c.department == "Clothing")
    of_kind = {pick.product.kind.name: pick for pick in scenes.picks(world, "refunds", 36)}
    coat, teapot = of_kind["Coats"], of_kind["Teapots"]
    delivered = [
        *scenes.at_checkout(members(world)[0], scenes.added(coat, 3), scenes.added(teapot)),
        *flows.make_a_gift(""),
        *flows.apply_coupon(coupon.code),
        flows.PLACE_ORDER,
        scenes.NUMBER,
        Restart(later=timedelta(days=10)),
        click("link", "Review or edit your order"),
        RECEIPT,
    ]
    sending = flows.start_return("No longer needed", "Drop it off")
    yield case(*delivered, flows.open_return(teapot.product.title), *sending, TOAST)
    coats = flows.open_return(coat.product.title)
    yield from at_both_widths(*delivered, coats)
    yield case(
        *delivered, coats, select("How many", "2"), *sending, SHIPMENT, coats, *sending, SHIPMENT
    )
