"""Operations of a member who checks out, and then follows, changes or returns an order."""

from collections.abc import Callable, Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    CaseStep,
    Flow,
    Operations,
    Target,
    Turn,
    click,
    close_tab,
    entries_of,
    goto,
    new_tab,
    read,
    select,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS, Orders
from webtown.sites.market import flows
from webtown.sites.market.app.orders import CANCELED, PREPARING, Order
from webtown.sites.market.app.rules import DROP_OFFS, RETURN_METHODS, RETURN_REASONS, rules_of
from webtown.sites.market.cases.scenes import DELIVERY, RECEIPT, SHIPMENT
from webtown.sites.market.cases.walks.draws import any_entry, entering_an_address
from webtown.sites.market.cases.walks.shopping import adding

operations = Operations()
_PLACE = Target("button", "Place your order")


def _to_checkout(turn: Turn) -> Iterator[CaseStep]:
    if not turn.world.find("cart_items", user_id=turn.user["id"], saved=False):
        yield from adding(turn)
    yield from (goto("/checkout"), HEADING)


def _choosing(turn: Turn) -> Iterator[CaseStep]:
    dice, rules = turn.dice, rules_of(turn.world.variant)
    for group in ("Deliver to", "Delivery speed", "Payment"):
        if dice.chance(45) and (radio := any_entry(turn, Target("group", group).find("radio"))):
            yield click(radio)
    if dice.chance(30):
        yield from flows.make_a_gift(turn.text(rules.longest_note))
    if dice.chance(20):
        yield from flows.instruct(dice.pick(DROP_OFFS), turn.text(rules.longest_note))
    if dice.chance(55):
        code = dice.pick([*rules.coupons])
        yield from (*flows.apply_coupon(turn.either(code, code.lower(), "FREESTUFF")), ERRORS)
        if turn.sees(ERRORS.target) and not turn.slips():
            yield from flows.apply_coupon("")


def _placing(turn: Turn) -> Iterator[CaseStep]:
    if turn.sees(Target("textbox", "Card number")):
        number = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD)
        yield from flows.enter_card(turn.person.name, number, "12/39")
    yield from turn.send([flows.PLACE_ORDER], HEADING, ERRORS, RECEIPT)
    yield from (goto("/orders"), read("count", "article"), read("text", "article"))


@operations.add("check-out", weight=5)
def check_out(turn: Turn) -> Iterator[CaseStep]:
    yield from _to_checkout(turn)
    if not turn.sees(_PLACE):
        return
    yield from _choosing(turn)
    if turn.dice.chance(20):
        yield from (click("link", "Add a new address"), *entering_an_address(turn))
        yield from (click("button", "Save address"), ERRORS)
    if turn.sees(_PLACE):
        yield from _placing(turn)


@operations.add("check-out-in-two-tabs")
def check_out_in_two_tabs(turn: Turn) -> Iterator[CaseStep]:
    yield from _to_checkout(turn)
    if turn.sees(_PLACE):
        yield new_tab()
        yield from adding(turn)
        yield from (close_tab(), flows.PLACE_ORDER, HEADING, ERRORS, RECEIPT)


def _choose(turn: Turn, fits: Callable[[Order], object]) -> tuple[Order, Flow] | None:
    """Most often the newest that fits, with the steps that open it by its place in the list."""
    world = turn.world
    orders = [Order(world, row) for row in Orders(world).of_member(turn.user["id"])]
    if not (places := [place for place, order in enumerate(orders) if fits(order)]):
        return None
    place = places[0] if turn.dice.chance(50) else turn.dice.pick(places)
    link = Target("article", nth=place).find("link", "View order details")
    return orders[place], [goto("/orders"), click(link)]


@operations.add("track", weight=2)
def track(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _choose(turn, lambda order: order.stage != CANCELED):
        yield from (*chosen[1], SHIPMENT, DELIVERY, read("text", "region", "Payment"))
        yield from (click("link", "Track package"), entries_of("Progress"))


@operations.add("cancel", weight=2)
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _choose(turn, lambda order: order.stage == PREPARING):
        order, opening = chosen
        _, pick = turn.dice.pick(order.items)
        yield from turn.send([*opening, *flows.cancel()], TOAST, SHIPMENT)
        yield from (goto(pick.url("/offers")), entries_of("Offers"))


@operations.add("redirect", weight=2)
def redirect(turn: Turn) -> Iterator[CaseStep]:
    if chosen := _choose(turn, lambda order: order.stage == PREPARING):
        yield from (*chosen[1], click("link", "Change address"))
        if radio := any_entry(turn, Target("group", "Send it to").find("radio")):
            choosing = [click(radio), click("button", "Use this address")]
            yield from turn.send(choosing, DELIVERY, RECEIPT, SHIPMENT)


@operations.add("return", weight=3)
def send_back(turn: Turn) -> Iterator[CaseStep]:
    if not (
        chosen := _choose(turn, lambda order: any(order.can_return(i) for i, _ in order.items))
    ):
        return
    dice, (order, opening) = turn.dice, chosen
    kept = [order.kept(item) for item, _ in order.items if order.can_return(item)]
    place = dice.below(len(kept))
    units = dice.between(1, kept[place])
    yield from (*opening, click(Target("list", "Items").find("link", "Return item", nth=place)))
    if kept[place] > 1:
        yield select("How many", str(units))
    sending = flows.start_return(
        dice.pick([*RETURN_REASONS]), dice.pick([*RETURN_METHODS.values()])
    )
    if turn.slips():
        yield from (*sending[1:], ERRORS)
    elif units < kept[place]:  # after Back, the form would rightly be for the others
        yield from (*sending, TOAST, SHIPMENT)
    else:
        yield from turn.send(sending, TOAST, SHIPMENT)
