"""The cart: steppers, weights, limits, deals, the minimum, and whose cart it is."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    press,
    read,
    reload,
)
from webtown.kit import World, members
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.pricing import Pick
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.cases import scenes
from webtown.sites.superstore.cases.scenes import CART, CART_BUTTON, CHARGES, carted

families = CaseFamilies()
_TO_CART, _MINIMUM = goto("/cart"), read("text", "region", "Minimum order")


@families.add("steppers", "L2")
def steppers(world: World) -> Iterator[Case]:
    rules, pack = rules_of(world.variant), scenes.plain_packs(world)[0]
    loose, few = scenes.products(world, lambda p: p.by_weight)[0], scenes.scarce(world)[0]
    for product, most in ((pack, rules.most_units), (loose, rules.most_pounds)):
        field, start = flows.quantity_field(product), carted(Pick(product))
        more, amount = Target("button", f"Increase {product.title}"), read("value", field)
        yield case(*start, amount, CART_BUTTON)
        yield case(*start, click(more), click(more), amount, CART_BUTTON)
        yield case(*carted(Pick(product, 3)), click("button", "Decrease"), amount, CART_BUTTON)
        yield case(*carted(Pick(product, most)), read("enabled", more), CART_BUTTON)
        for typed in (str(most + 1), "1.3"):
            yield case(*start, fill(field, typed), ERRORS, amount)
    yield case(*carted(Pick(loose, 1.5)), Checkpoint(regions=(Target("region", "Buy"),)))
    yield case(*carted(Pick(pack)), click("button", "Remove"), read("text", "region", "Buy"))
    yield case(
        *carted(Pick(pack)), fill(flows.quantity_field(pack), "0"), press("Enter"), CART_BUTTON
    )
    yield case(*carted(Pick(few, few.supply + 1)), ERRORS, CART_BUTTON)
    shelf = goto(pack.department.url_of(pack.aisle))
    yield from at_both_widths(shelf, *flows.add(Pick(pack, 2)), CART_BUTTON)


@families.add("cart-totals", "L2")
def totals(world: World) -> Iterator[Case]:
    first, second, *_ = scenes.products(world, lambda product: product.multi_buy)
    for product in (first, second):
        assert product.multi_buy
        count = product.multi_buy.count
        for quantity in (count - 1, count, 2 * count + 1):
            yield case(*carted(Pick(product, quantity)), _TO_CART, CART, CHARGES)
    weighed = scenes.products(world, lambda product: product.by_weight)
    for product, pounds in zip(weighed, (0.25, 1.5, 2.75), strict=False):
        yield case(*carted(Pick(product, pounds)), _TO_CART, CART)
    on_sale = scenes.products(world, lambda product: product.was)[0]
    yield case(*carted(Pick(on_sale, 2), Pick(weighed[-1], 0.5), Pick(first)), _TO_CART, CHARGES)


@families.add("cart", "L2")
def cart(world: World) -> Iterator[Case]:
    one, other = scenes.plain_packs(world)[1], scenes.plain_packs(world)[-1]
    two = carted(Pick(one, 2), Pick(other))
    yield from at_both_widths(*two, _TO_CART, CART)
    yield from at_both_widths(*two, flows.OPEN_CART, CART)
    drawer = [*carted(Pick(one)), flows.OPEN_CART]
    yield case(*drawer, click("button", "Increase"), CART, click("button", "Close"), CART_BUTTON)
    yield case(*drawer, fill(flows.quantity_field(one), "99"), scenes.DIALOG_ERRORS)
    yield case(*drawer, click("link", "View cart"), ReadUrl(), HEADING)
    yield case(*two, _TO_CART, *flows.take_out(one), CART, CHARGES)
    yield case(*two, _TO_CART, *flows.confirm("Empty cart"), TOAST, CART_BUTTON)
    yield case(*two, _TO_CART, click("button", "Empty cart"), click("button", "Never mind"), CART)


@families.add("minimum", "L2")
def minimum(world: World) -> Iterator[Case]:
    little = carted(Pick(min(scenes.plain_packs(world), key=lambda product: product.price)))
    to_delivery = [scenes.TO_TIME, click("radio", "Delivery")]
    yield case(*little, _TO_CART, _MINIMUM)
    yield case(*little, *to_delivery, _MINIMUM, read("visible", "link", "Keep shopping"))
    yield case(*carted(scenes.enough(world)), *to_delivery, _TO_CART, _MINIMUM)
    yield case(
        *little, *scenes.booked(scenes.pickups(world)[0]), goto("/checkout/pay"), TOAST, ReadUrl()
    )


@families.add("cart-kept", "L3")
def kept(world: World) -> Iterator[Case]:
    pick = Pick(scenes.plain_packs(world)[2], 3)
    held = catalog(world)[world.all("cart_items", user_id=2)[0]["sku"]]
    first, second = (scenes.signed_in_at(world, user_id, "/cart") for user_id in (1, 2))
    yield case(*carted(pick), Restart(), _TO_CART, CART)
    yield case(*carted(pick), CART_BUTTON, Actor("second"), _TO_CART, CART_BUTTON)
    yield case(*second, CART, CHARGES)
    yield case(*carted(pick), *second, CART)
    yield case(*carted(Pick(held, 5)), *second, CART)
    yield case(*first, *carted(pick), Actor("second"), *first, CART)
    yield case(*second, *flows.auth_flows.sign_out, reload(), CART_BUTTON)
    yield case(*carted(pick), *flows.sign_in(members(world)[0]), ReadUrl(), CART_BUTTON)
