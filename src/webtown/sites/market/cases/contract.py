"""HTTP routes and the listed API (T1), and the laws of selling under stress (T3)."""

from collections.abc import Iterator

from webtown.cases import (
    HEADING,
    JSON,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Race,
    Request,
    Restart,
    altered,
    case,
    charged_once,
    click,
    goto,
    never_oversold,
    read,
    redirect,
    route,
)
from webtown.kit import DECLINED_CARD, World, members
from webtown.sites.market import flows
from webtown.sites.market.app.orders import PREPARING
from webtown.sites.market.cases import scenes

families = CaseFamilies()
_BUY = read("text", flows.BUY_BOX)
_BOTH = ("first", "second")


@families.add("routes", "T1", "http")
def routes(world: World) -> Iterator[Case]:
    (product,) = scenes.products(world, "routes", 1)
    yield route("/", "/nowhere")
    yield route(product.url, "/p/teapots-1")
    yield route(f"{product.url}/offers", f"{product.url}/bids")
    yield route("/d/shoes", "/d/garden")
    yield route("/seller/outlet-junction", "/seller/nobody")
    yield route("/help/returns", "/help/pets")
    yield route("/cart", "/basket")
    yield route("/auth/login", "/login")
    order = scenes.past_orders(world, PREPARING)[0][1]
    private = ["/checkout", "/lists", "/your-account/wallet", order.url, f"{order.url}/invoice.txt"]
    for path in [*private, "/cart/added"]:
        yield redirect(path)


@families.add("api", "T1", "api")
def api(world: World) -> Iterator[Case]:
    for key in [*(product.id for product in scenes.products(world, "api", 2)), "teapots-1"]:
        yield case(Request(f"/api/offers/{key}", read=JSON))
    orders = [scenes.api_order(world, pick) for pick in scenes.picks(world, "api", 3)]
    yield from map(case, orders)
    for change in [{"state": "OR"}, {"zip": "941"}, {"card": DECLINED_CARD}, {"color": "Tartan"}]:
        yield case(altered(orders[0], **change))


@families.add("selling-under-stress", "T3", "api")
def selling_under_stress(world: World) -> Iterator[Case]:
    scarce = scenes.scarcest(world)
    few = next(pick for pick in scenes.every_pick(world, "few") if 2 < pick.left(world) < 5)
    yield from charged_once(scenes.api_order(world, few), goto(few.url()), _BUY)
    yield from never_oversold(
        scenes.api_order(world, scarce), scarce.left(world), goto(scarce.url()), _BUY
    )
    yield case(scenes.api_order(world, few), Restart(fresh_data=True), goto(few.url()), _BUY)


@families.add("races", "T3")
def races(world: World) -> Iterator[Case]:
    """Two visitors press the same button at once, and only one of them can have their way."""
    scarce = scenes.scarcest(world)
    member, other = members(world)
    last = scenes.added(scarce, scarce.left(world))
    first, second = (scenes.at_checkout(buyer, last) for buyer in (member, other))
    placing = Race(_BOTH, flows.PLACE_ORDER, HEADING)
    yield case(*first, Actor("second"), *second, placing)
    (pick,) = scenes.picks(world, "twice", 1)
    first = scenes.at_checkout(member, scenes.added(pick))
    second = scenes.opened(member, "/checkout")
    yield case(*first, Actor("second"), *second, placing, goto("/orders"), read("count", "article"))
    order = scenes.past_orders(world, PREPARING)[0][1]
    asked = [*scenes.opened(member, order.url), click("button", "Cancel order")]
    yield case(
        *asked, Actor("second"), *asked, Race(_BOTH, click("button", "Yes, cancel it"), TOAST)
    )
