"""What happens as days pass, on both sides of each limit."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import date, timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    EmptyMailbox,
    ReadMail,
    Restart,
    at_both_widths,
    case,
    click,
    entries_of,
    goto,
    read,
)
from webtown.kit import World
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Pick
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import NUMBER, day_of
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import AVAILABILITY, CAN_CANCEL, HANDOVER, ORDER

families = CaseFamilies()
_DAY = timedelta(days=1)


def _until(world: World, day: date) -> Restart:
    return Restart(later=day - world.today)


def _around(world: World, first_day: date) -> list[Restart]:
    """To the eve of a change, and to its first day."""
    return [_until(world, first_day - _DAY), _until(world, first_day)]


def _news(email: str) -> ReadMail:
    return ReadMail(email, "mailed", f"({NUMBER})", reads_the_rest=True)


@families.add("parcels", "L3")
def parcels(world: World) -> Iterator[Case]:
    floor = Floor(world)
    rules, home = floor.rules, scenes.delivered(floor)
    order = world.all("orders", user_id=None, method="standard", progress="open")[0]
    ships_on, due = rules.ships_on("standard", day_of(order, "placed_on")), day_of(order, "due")
    opening = scenes.opened(world, order)
    for wait in (*_around(world, ships_on), *_around(world, due)):
        yield case(wait, *opening, ORDER, HANDOVER, CAN_CANCEL)
    asking, confirming = flows.cancel()
    yield case(*opening, asking, _until(world, ships_on), confirming, TOAST, ORDER)
    pick = Pick(scenes.everyday(floor)[0])
    for speed, days in rules.days.items():
        ordering = scenes.ordered(pick, replace(home, method=speed))
        news = [_news(home.email)] * (1 if days == 1 else 2)
        yield case(*ordering, EmptyMailbox(), Restart(later=days * _DAY), *news)


@families.add("uncollected", "L3")
def uncollected(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, unit, scarce = scenes.guest(floor), scenes.units(floor)[0], scenes.scarce(floor)
    order = world.all("orders", user_id=None, method="in-store")[0]
    for wait in _around(world, floor.rules.held_until(day_of(order, "due")) + _DAY):
        yield case(wait, *scenes.opened(world, order), ORDER, HANDOVER, CAN_CANCEL)
    waits = _around(world, floor.rules.held_until(world.today) + _DAY)
    for wait in waits:
        yield case(*scenes.ordered(Pick(scarce), guest), wait, goto(scarce.url), AVAILABILITY)
    boxed = [*scenes.ordered(Pick(unit.product, unit=unit), guest), EmptyMailbox(), waits[1]]
    yield case(*boxed, _news(guest.email), goto(unit.product.url), entries_of("Open-box units"))


@families.add("return-window", "L3")
def return_window(world: World) -> Iterator[Case]:
    order = world.all("orders", user_id=None, progress="shipped")[0]
    last_day = Floor(world).rules.returnable_until(day_of(order, "due"))
    for wait in _around(world, last_day + _DAY):
        yield case(wait, *scenes.opened(world, order), ORDER, Checkpoint())


@families.add("restocking", "L3", unseen=True)
def restocking(world: World) -> Iterator[Case]:
    floor = Floor(world)
    product = scenes.those(floor, lambda each: 0 < floor.left(each, None) <= FEW)[-1]
    ordering = scenes.ordered(Pick(product), scenes.delivered(floor))
    for wait in _around(world, floor.rules.restocked_on(floor.rules.due("standard", world.today))):
        yield case(*ordering, wait, goto(product.url), AVAILABILITY)


@families.add("later-on", "L3")
def later_on(world: World) -> Iterator[Case]:
    floor = Floor(world)
    guest, pick = scenes.guest(floor), Pick(scenes.everyday(floor)[0])
    card = [*flows.type_card("Robin Ashby", expiry="01/26"), click("button", "Save card")]
    keeping = [*scenes.as_member(world, "/my/cards"), *card]
    form = [Actor("second"), *scenes.adding(pick), *scenes.as_member(world, FULFILLMENT)]
    paying = flows.TO_PAYMENT, click("radio", "expires 01/26"), flows.PLACE_ORDER
    for wait in _around(world, date(2026, 2, 1)):
        yield case(*keeping, wait, *form, *paying, HEADING, ERRORS)
    overnight = [*scenes.at_payment(pick, guest), Restart(later=_DAY)]
    yield case(*overnight, *flows.type_card(guest.buyer), flows.PLACE_ORDER, ERRORS, HANDOVER)
    yield from at_both_widths(_until(world, date(2026, 3, 1)), goto("/"))
    years = Restart(later=730 * _DAY)
    yield case(years, goto(pick.product.url), AVAILABILITY, Checkpoint())
    history = scenes.as_member(world, "/my/orders")
    yield case(years, *history, read("list", MAIN.find("article")), Checkpoint())
