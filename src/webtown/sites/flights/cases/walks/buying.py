"""The checkout, in one go or bit by bit, and the partners' API."""

from collections.abc import Iterator

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Operations,
    ReadMail,
    ReadUrl,
    Target,
    Turn,
    click,
    close_tab,
    fill,
    goto,
    new_tab,
    select,
)
from webtown.kit import DECLINED_CARD, GOOD_CARDS
from webtown.sites.flights import flows
from webtown.sites.flights.app.offers import Selection, offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import PRICE
from webtown.sites.flights.cases.walks import draws

operations = Operations()
_FARES = ["basic", "standard", "standard", "flex"]
_SEAT_MAP, _PAY = Target("group", "Seat map"), Target("button", "Pay $")


def _checkouts(turn: Turn) -> dict[str, Selection]:
    """Those that have their travelers and are not paid for, by walker."""
    checkouts: dict[str, Selection] = turn.memory.setdefault("checkouts", {})
    return checkouts


@operations.add("start-checkout", weight=3, by="anyone")
def start_checkout(turn: Turn) -> Iterator[CaseStep]:
    if not (selection := draws.selection(turn)):
        return
    _checkouts(turn).pop(turn.walker.name, None)
    yield goto(selection.url())
    if not turn.sees(Target("heading", "Choose a fare")):
        yield ERRORS
        return
    yield from flows.choose_fare(turn.dice.pick(_FARES))
    yield from flows.enter_travelers(draws.travelers(turn, selection.search))
    if turn.dice.chance(30):
        bags = Target("combobox", "Checked bags")
        yield select(bags, turn.dice.pick(turn.names_of(bags.find("option"))))
    if turn.dice.chance(30):
        yield click("checkbox", "Add trip protection")
    yield from (click("button", "Continue to seats"), ERRORS, PRICE)
    if turn.sees(_SEAT_MAP):
        _checkouts(turn)[turn.walker.name] = selection


@operations.add("pick-seat", weight=8, by="anyone")
def pick_seat(turn: Turn) -> Iterator[CaseStep]:
    if not (selection := _checkouts(turn).get(turn.walker.name)):
        return
    flights = [flight for offer in selection.picked for flight in offer.itinerary.flights]
    index = turn.dice.below(len(flights))
    yield from _resume(turn, f"/checkout/seats/{index + 1}", _SEAT_MAP)
    if not turn.sees(_SEAT_MAP):
        return
    cabin, legroom = selection.search.cabin, turn.dice.chance(40)
    if turn.dice.chance(15):
        yield click("link", "Skip seats")
    else:
        free = scenes.free_seats(turn.world, flights[index], cabin, legroom=legroom)
        yield from map(click, turn.dice.sample(free[:3], 1))
        yield flows.confirm_seats(selection)[index]
    yield PRICE if turn.sees(Target("table", "Price")) else HEADING


@operations.add("promo-code", weight=5, by="anyone")
def promo_code(turn: Turn) -> Iterator[CaseStep]:
    if turn.walker.name not in _checkouts(turn):
        return
    yield from _resume(turn, "/checkout/payment", _PAY)
    code, remove = rules_of(turn.world.variant).promo_code, Target("button", "Remove code")
    if turn.sees(remove):
        yield from (click(remove), PRICE)
    elif turn.sees(_PAY):
        yield fill("Promo code", turn.either(turn.dice.pick([code, code.lower()]), code[:-1]))
        yield from (click("button", "Apply"), ERRORS, PRICE)


@operations.add("pay", weight=10, by="anyone")
def pay(turn: Turn) -> Iterator[CaseStep]:
    if turn.walker.name not in _checkouts(turn):
        return
    yield from _resume(turn, "/checkout/payment", _PAY)
    if not turn.sees(_PAY):
        return
    if turn.dice.chance(12):
        yield new_tab()
        yield from promo_code(turn)
        yield close_tab()
    yield from _paying(turn)


@operations.add("book", weight=2, by="anyone")
def book(turn: Turn) -> Iterator[CaseStep]:
    before = _checkouts(turn).get(turn.walker.name)
    yield from start_checkout(turn)
    if _checkouts(turn).get(turn.walker.name) is not before and turn.sees(_SEAT_MAP):
        yield click("link", "Skip seats")
        yield from _paying(turn)


@operations.add("partner-books", by="anyone")
def partner_books(turn: Turn) -> Iterator[CaseStep]:
    if not (listed := offers(turn.world, draws.leg(turn))):
        return
    offer, card = draws.offer(turn, listed), turn.either(GOOD_CARDS[0], DECLINED_CARD, "4242")
    request_id = f"order-{turn.dice.between(1, 4)}"
    yield scenes.api_booking(turn.world, offer, request_id=request_id, card=card)
    yield scenes.api_listing(offer)


def _resume(turn: Turn, path: str, expected: Target) -> Iterator[CaseStep]:
    """The checkout may have timed out, or lost its flight or its seat."""
    yield from (goto(path), ReadUrl())
    if not turn.sees(expected) and not turn.sees(_SEAT_MAP):
        del _checkouts(turn)[turn.walker.name]


def _paying(turn: Turn) -> Iterator[CaseStep]:
    known = len(turn.world.all("bookings"))
    card = turn.either(turn.dice.pick(GOOD_CARDS), DECLINED_CARD, "4242 4242 4242 4241")
    yield from turn.send(flows.pay(turn.person, card), ERRORS, HEADING)
    for row in turn.world.all("bookings")[known:]:
        del _checkouts(turn)[turn.walker.name]
        name = turn.memory.setdefault("references", {})[row["id"]] = f"trip{row['id']}"
        yield ReadMail(
            row["email"], name, r"Booking reference: ([A-Z0-9]{6})\b", reads_the_rest=True
        )
