"""Operations of anyone who checks out, and then follows, changes or cancels an order."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    CaseStep,
    Flow,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    close_tab,
    fill,
    goto,
    new_tab,
)
from webtown.kit import Orders, Row, draw_person
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import Basket, pick_in
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import NUMBER, Handover, is_open
from webtown.sites.electronics.app.pages.checkout import FULFILLMENT
from webtown.sites.electronics.app.rules import SPEEDS
from webtown.sites.electronics.app.stores import Store
from webtown.sites.electronics.cases import scenes
from webtown.sites.electronics.cases.scenes import AVAILABILITY, CAN_CANCEL, HANDOVER, ORDER, TOTALS
from webtown.sites.electronics.cases.walks.draws import any_entry, typing_a_card, typing_an_address
from webtown.sites.electronics.cases.walks.shopping import adding

operations = Operations()
_STORES = Target("group", "Pickup store")


def _basket(turn: Turn) -> Basket:
    """A walk has one guest at most."""
    floor, user_id = Floor(turn.world), turn.user["id"] if turn.walker.is_member else None
    return Basket(floor, [pick_in(floor, r) for r in turn.world.all("cart_items", user_id=user_id)])


def _someone(turn: Turn) -> str:
    person = draw_person(turn.dice, turn.world.today)
    return turn.either(person.name, person.first_name, "R2 D2")


def _picking_up(turn: Turn, method: str, store: Store) -> Iterator[CaseStep]:
    yield click(_STORES.find("radio", store.name))
    if method == "curbside":
        yield click("radio", "Curbside")
    if turn.dice.chance(35):
        yield from (click("radio", "Someone else"), fill("Pickup person", _someone(turn)))


def _delivering(turn: Turn, speed: str, longest: int) -> Iterator[CaseStep]:
    yield click("radio", "Home delivery")
    if speed == "express":
        yield click("radio", SPEEDS[speed])
    if address := any_entry(turn, Target("group", "Deliver to").find("radio")):
        yield click(address)
    if turn.sees(Target("textbox", "Recipient")):
        yield from typing_an_address(turn)
    if turn.dice.chance(30):
        yield fill("Delivery instructions", turn.text(longest))


def _arranging(turn: Turn, basket: Basket) -> Iterator[CaseStep]:
    """Mostly in a way that the cart allows."""
    dice, floor, person = turn.dice, basket.floor, turn.person
    if not turn.sees(_STORES):
        yield click("radio", "Store pickup")
    offered = [s for s in floor.stores.values() if turn.sees(_STORES.find("radio", s.name))]
    ways: list[tuple[str, Store | None]] = [(speed, None) for speed in [*SPEEDS] * 3]
    ways += [(method, store) for method in ("in-store", "curbside") for store in offered]
    possible = [way for way in ways if not basket.obstacle(*way)]
    method, store = turn.either(dice.pick(possible or ways), *ways)
    if store:
        yield from _picking_up(turn, method, store)
    else:
        yield from _delivering(turn, method, floor.rules.max_instructions)
    if not turn.walker.is_member:
        phone = turn.either(person.phone, "555-0134")
        yield from flows.type_contact(Handover(method, person.name, person.email, phone))


def _paying(turn: Turn) -> Iterator[CaseStep]:
    if turn.slips():
        yield from (new_tab(), *adding(turn), close_tab())
    if card := any_entry(turn, Target("radiogroup", "Card").find("radio")):
        yield click(card)
    if turn.sees(Target("textbox", "Card number")):
        yield from typing_a_card(turn)
    before = len(turn.world.all("orders"))
    yield from turn.send([flows.PLACE_ORDER], HEADING, ERRORS, TOTALS)
    if len(turn.world.all("orders")) > before:
        kept_as = "members_order" if turn.walker.is_member else "guests_order"
        yield ReadMail(turn.person.email, kept_as, f"({NUMBER})", reads_the_rest=True)


@operations.add("check-out", weight=4, by="anyone")
def check_out(turn: Turn) -> Iterator[CaseStep]:
    if not _basket(turn).picks:
        yield from adding(turn)
    yield goto(FULFILLMENT)
    yield from _arranging(turn, _basket(turn))
    yield from (flows.TO_PAYMENT, ERRORS)
    if turn.sees(Target("button", "Place order")):
        yield HANDOVER
        yield from _paying(turn)


def _reachable(turn: Turn) -> list[tuple[Row, Flow]]:
    """Orders with the way to each, newest first. A new one's number is the copy's to choose."""
    world, email = turn.world, turn.person.email
    if turn.walker.is_member:
        return [
            (
                order,
                [
                    goto("/my/orders"),
                    click(MAIN.find("article", nth=place).find("link", "See details")),
                ],
            )
            for place, order in enumerate(Orders(world).of_member(turn.user["id"]))
        ]
    guests = world.all("orders", user_id=None)
    own = [(o, scenes.looked_up("{guests_order}", email)) for o in guests if o["email"] == email]
    return own[-1:] + [(o, scenes.opened(world, o)) for o in guests if o["email"] != email]


def _lean(turn: Turn, orders: list[tuple[Row, Flow]]) -> tuple[Row, Flow]:
    return orders[0] if turn.dice.chance(50) else turn.dice.pick(orders)


@operations.add("track", weight=3, by="anyone")
def track(turn: Turn) -> Iterator[CaseStep]:
    _, opening = _lean(turn, _reachable(turn))
    yield from (*opening, ORDER, HANDOVER, CAN_CANCEL)


@operations.add("cancel", weight=2, by="anyone")
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if waiting := [each for each in _reachable(turn) if is_open(each[0])]:
        order, opening = _lean(turn, waiting)
        yield from turn.send([*opening, *flows.cancel()], TOAST, ORDER)
        pick = pick_in(Floor(turn.world), Orders(turn.world).items_of(order)[0])
        yield from (goto(pick.product.url), AVAILABILITY)


@operations.add("send-someone-else", by="anyone")
def send_someone_else(turn: Turn) -> Iterator[CaseStep]:
    if waiting := [each for each in _reachable(turn) if is_open(each[0]) and each[0]["store"]]:
        _, opening = _lean(turn, waiting)
        yield from (*opening, *flows.change_pickup_person(_someone(turn)), ERRORS)
        if turn.sees(HANDOVER.target):
            yield HANDOVER
