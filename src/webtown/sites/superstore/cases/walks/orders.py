"""Operations of a member on the orders that they have placed."""

from collections.abc import Iterator
from dataclasses import replace

from webtown.cases import (
    HEADING,
    TOAST,
    CaseStep,
    Flow,
    IfThere,
    Operations,
    Target,
    Turn,
    click,
    entries_of,
    fill,
    goto,
)
from webtown.kit import Orders
from webtown.sites.superstore import flows
from webtown.sites.superstore.app import views
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.cases.scenes import CART, CHARGES, COUNT, ITEMS, ORDER, TITLES
from webtown.sites.superstore.cases.walks import draws
from webtown.sites.superstore.cases.walks.draws import ALERTS, those_shown

operations = Operations()
_LISTS = {True: "Coming up", False: "Past orders"}


def _opening(turn: Turn, *, to_change: bool = False) -> Flow:
    """By its place in its list, since a new order's number is a copy's own. Often the newest."""
    world = turn.world
    orders = [views.order(world, row) for row in Orders(world).of_member(turn.user["id"])]
    if not (fitting := [order for order in orders if order["isOpen"] or not to_change]):
        return []
    order = turn.dice.pick([fitting[0], turn.dice.pick(fitting)])
    place = [each for each in orders if each["isComing"] == order["isComing"]].index(order)
    links = Target("list", _LISTS[order["isComing"]]).find("link", "Order")
    return [goto("/orders"), click(replace(links, nth=place))]


@operations.add("see-orders", weight=2)
def see_orders(turn: Turn) -> Iterator[CaseStep]:
    listing, opening = _opening(turn)
    yield listing
    yield from those_shown(turn, *map(entries_of, _LISTS.values()))
    yield from (opening, ORDER, ITEMS, CHARGES)


@operations.add("reschedule", weight=2)
def reschedule(turn: Turn) -> Iterator[CaseStep]:
    if opening := _opening(turn, to_change=True):
        yield from (*opening, click("link", "Reschedule"))
        yield from draws.choosing_a_slot(turn)
        # The button is disabled if that is the time which the order has.
        yield from (IfThere(click("button", "Confirm new time")), HEADING)
        yield from those_shown(turn, ORDER, CHARGES)


@operations.add("instruct")
def instruct(turn: Turn) -> Iterator[CaseStep]:
    if opening := _opening(turn, to_change=True):
        note = turn.text(rules_of(turn.world.variant).longest_instructions)
        yield from (*opening, click("button", "Edit instructions"), fill("instructions", note))
        yield from (click("button", "Save instructions"), ALERTS)
        if not turn.sees(flows.DIALOG):
            yield ORDER


@operations.add("cancel", weight=2)
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if opening := _opening(turn, to_change=True):
        yield from (*opening, *flows.confirm("Cancel order"), TOAST, ORDER)


@operations.add("reorder", weight=2)
def reorder(turn: Turn) -> Iterator[CaseStep]:
    yield from (*_opening(turn), click("button", "Add all to cart"), TOAST)
    yield from those_shown(turn, CART, CHARGES)


@operations.add("buy-again")
def buy_again(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/buy-again"), COUNT)
    yield from those_shown(turn, TITLES)
