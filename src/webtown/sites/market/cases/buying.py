"""The cart and the checkout."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadMail,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    close_tab,
    double_click,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
    reload,
    select,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, World, draw_address, members, towns
from webtown.sites.market import flows
from webtown.sites.market.app.picks import pick_in
from webtown.sites.market.app.rules import rules_of
from webtown.sites.market.cases import scenes
from webtown.sites.market.cases.scenes import (
    CART,
    DELIVERY,
    NUMBER,
    RECEIPT,
    SAVED,
    SUBTOTAL,
    added,
)

families = CaseFamilies()
_TO_CART = click("link", "Go to cart")
_BADGE = read("name", "link", "Cart,")
_SPEEDS = read("list", Target("group", "Delivery speed").find("radio"))
_PLACED: Flow = [flows.PLACE_ORDER, NUMBER]
_DETAILS = click("link", "Review or edit your order")


@families.add("cart", "L2")
def cart(world: World) -> Iterator[Case]:
    picks, most = scenes.picks(world, "cart", 5), rules_of(world.variant).max_quantity
    for quantity, pick in enumerate(picks, start=1):
        yield case(*added(pick, quantity), SUBTOTAL, _BADGE, _TO_CART, CART)
    one, two = added(picks[0]), [*added(picks[0]), *added(picks[1], 2), _TO_CART]
    yield case(*one, *one, _TO_CART, CART)
    yield case(*two, CART, SUBTOTAL)
    yield case(*two, select("Quantity", "4"), TOAST, SUBTOTAL)
    yield case(*two, click("button", "Delete"), TOAST, CART)
    yield case(*one, _TO_CART, click("button", "Delete"), read("list", MAIN.find("heading")))
    saving = [*two, click("button", "Save for later")]
    yield case(*saving, TOAST, SAVED, SUBTOTAL, _BADGE)
    yield case(*saving, click("button", "Move to cart"), TOAST, CART)
    yield case(*saving, *one, _TO_CART, CART, SAVED)
    yield case(*saving, *one, _TO_CART, click("button", "Move to cart"), CART)
    yield case(*added(picks[0], most), *one, ERRORS)
    scarce = scenes.scarcest(world)
    yield case(*added(scarce, scarce.left(world) + 1), ERRORS)
    yield case(*added(scarce), _TO_CART, select("Quantity", "6"), ERRORS)
    (sized,) = scenes.picks(world, "two sizes", 1, lambda pick: pick.size)
    sizes = (replace(sized, size=size) for size in sized.product.kind.sizes if size != sized.size)
    other = next(pick for pick in sizes if pick.left(world))
    yield case(*added(sized), *added(other), _TO_CART, CART)
    cheap = min(scenes.picks(world, "cheap", 36, scenes.is_ours), key=lambda p: p.offer.price)
    yield case(*added(cheap), SUBTOTAL, *added(cheap, 5), SUBTOTAL)
    yield case(*one, flows.TO_CHECKOUT, ReadUrl(), HEADING)
    for steps in (one, two, saving):
        yield from at_both_widths(*steps)


@families.add("cart-kept", "L3")
def cart_kept(world: World) -> Iterator[Case]:
    one, two = scenes.picks(world, "kept", 2)
    member, other = members(world)
    look, auth = goto("/cart"), flows.auth_flows
    yield case(*added(one), Restart(), look, CART)
    yield case(*added(one), Actor("second"), *added(two), look, CART)
    yield case(
        *added(one), *auth.sign_in(member), Actor("second"), *auth.sign_in(member), look, CART
    )
    yield case(
        *auth.sign_in(member), *added(one), *auth.sign_out, _BADGE, *auth.sign_in(other), _BADGE
    )
    yield case(*auth.sign_in(other), look, SAVED)
    saved = pick_in(world, world.all("cart_items", user_id=1)[0])
    yield case(*added(saved, 2), *auth.sign_in(member), look, CART, SAVED)


@families.add("checkout", "L1")
def checkout(world: World) -> Iterator[Case]:
    ours, more = scenes.picks(world, "checkout", 2, scenes.is_ours)
    (shared,) = scenes.picks(world, "theirs", 1, lambda pick: len(pick.product.offers) > 1)
    theirs = [goto(shared.url()), *flows.add_offer(scenes.from_another_seller(shared))]
    member, other = members(world)
    start = scenes.at_checkout(member, added(ours))
    yield from at_both_widths(*start, RECEIPT)
    yield case(*scenes.at_checkout(other, added(more, 2)), _SPEEDS, RECEIPT, entries_of("Items"))
    yield case(*scenes.at_checkout(member, added(ours), theirs), _SPEEDS, RECEIPT)
    for speed in ("Expedited", "Overnight"):
        yield case(*start, click("radio", speed), RECEIPT)
    for address in world.all("addresses", user_id=1)[1:]:
        yield case(*start, click("radio", address["street"]), _SPEEDS, RECEIPT)
    yield case(*scenes.at_checkout(member, added(ours, 3)), *flows.make_a_gift(""), RECEIPT)
    another = [*start, click("radio", "Use another card")]
    yield case(*another, flows.PLACE_ORDER, ERRORS)
    for number, expiry in [
        ("4242 4242 4242 4241", "08/29"),
        (GOOD_CARDS[0], "12/25"),
        (DECLINED_CARD, "08/29"),
    ]:
        yield case(
            *another, *flows.enter_card(member.name, number, expiry), flows.PLACE_ORDER, ERRORS
        )
    yield case(*start, *flows.instruct("Garage", "so long " * 25), flows.PLACE_ORDER, ERRORS)
    yield case(*scenes.opened(member, "/checkout"), ReadUrl(), TOAST)


@families.add("coupons", "L1")
def coupons(world: World) -> Iterator[Case]:
    member, codes = members(world)[0], list(rules_of(world.variant).coupons)
    of_kind = {pick.product.kind.name: pick for pick in scenes.picks(world, "coupons", 36)}
    coat, teapot = of_kind["Coats"], of_kind["Teapots"]
    both = scenes.at_checkout(member, added(coat, 2), added(teapot, 3))
    for code in (codes[0].lower(), *codes[1:4]):
        yield case(*both, *flows.apply_coupon(code), RECEIPT)
    small = scenes.at_checkout(member, added(teapot))
    for code in (codes[2], codes[4], "FREESTUFF"):
        yield case(*small, *flows.apply_coupon(code), ERRORS)
    yield case(*both, fill("Coupon code", codes[0]), flows.PLACE_ORDER, ERRORS, RECEIPT)
    using, again = flows.apply_coupon(codes[0]), [*added(coat), flows.TO_CHECKOUT]
    yield case(*both, *using, *_PLACED, *again, *using, ERRORS)


@families.add("ordering", "L2")
def ordering(world: World) -> Iterator[Case]:
    (pick,) = scenes.picks(world, "ordering", 1, scenes.is_ours)
    member = members(world)[0]
    start = scenes.at_checkout(member, added(pick, 2))
    dice = world.variant.dice("case address")
    masked = Checkpoint(masks=(scenes.NUMBER_LINE,))
    yield from at_both_widths(*start, *_PLACED, RECEIPT, checkpoint=masked)
    yield case(*start, *_PLACED, ReadMail(member.email), _BADGE)
    yield case(*start, *_PLACED, reload(), goto("/orders"), read("list", "article"))
    yield case(*start, *flows.instruct("Mailroom", "Box <7> & up"), *_PLACED, _DETAILS, DELIVERY)
    paying = [*flows.make_a_gift("Enjoy!"), *flows.pay_with_new(member.name, GOOD_CARDS[2])]
    yield case(*start, *paying, *_PLACED, _DETAILS, read("text", "region", "Payment"), RECEIPT)
    address = draw_address(dice, "Imani Okafor", towns(world.size)[-1]) | {"company": "Okafor Tile"}
    yield case(
        *start,
        *flows.deliver_to_new(address),
        click("radio", "Expedited"),
        *_PLACED,
        DELIVERY,
        RECEIPT,
    )
    choosing = [
        *flows.apply_coupon(next(iter(rules_of(world.variant).coupons))),
        click("radio", "Overnight"),
        *flows.make_a_gift("For you & yours"),
        *flows.instruct("Garage", "Knock twice"),
    ]
    moved = [*scenes.at_checkout(member, added(pick, 5)), *choosing, *flows.deliver_to_new(address)]
    yield case(*moved, *_PLACED, _DETAILS, DELIVERY, read("text", "region", "Payment"), RECEIPT)
    scarce = scenes.scarcest(world)
    last = scenes.at_checkout(member, added(scarce, scarce.left(world)))
    yield case(*last, *_PLACED, goto(scarce.url()), read("text", flows.BUY_BOX))
    yield case(
        *last, *_PLACED, _DETAILS, *flows.cancel(), goto(scarce.url()), read("text", flows.BUY_BOX)
    )


@families.add("two-tabs", "L3")
def two_tabs(world: World) -> Iterator[Case]:
    member = members(world)[0]
    pick, more = scenes.picks(world, "tabs", 2)
    start, count = scenes.at_checkout(member, added(pick)), read("count", "article")
    yield case(*start, double_click("button", "Place your order"), HEADING, goto("/orders"), count)
    editing = [goto("/your-account/addresses"), click("link", "Edit")]
    saving = click("button", "Save address")
    moving = [*editing, fill("Street address", "9 Quarry Lane"), saving]
    no_card = [goto("/your-account/wallet"), click("button", "Remove")]
    for change in (added(more), moving, no_card):
        yield case(*start, new_tab(), *change, close_tab(), flows.PLACE_ORDER, ERRORS, RECEIPT)
    stale = [*flows.auth_flows.sign_in(member), *editing, new_tab(), *moving, close_tab()]
    yield case(*stale, fill("City", "Elsewhere"), saving, ERRORS)
    deleting = click("button", "Delete")
    yield case(
        *added(pick), _TO_CART, new_tab(), goto("/cart"), deleting, close_tab(), deleting, TOAST
    )
