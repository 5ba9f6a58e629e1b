"""Looking at booked trips, and changing them."""

from collections.abc import Callable, Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    TOAST,
    CaseStep,
    Operations,
    ReadMail,
    Target,
    Turn,
    click,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.sites.flights import flows
from webtown.sites.flights.app.bookings import Booking
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import CARDS, PAYMENTS
from webtown.sites.flights.cases.walks import draws

operations = Operations()
_PAYMENTS = Target("table", "Payments")


def _reference(turn: Turn, booking: Booking) -> str:
    """That of a new booking is the copy's own, and was captured."""
    name = turn.memory.get("references", {}).get(booking.row["id"])
    return f"{{{name}}}" if name else booking.reference


def _draw(turn: Turn, suits: Callable[[Booking], object] = bool) -> Booking | None:
    """One of the walker's, often the newest. Now and then one that the action does not suit."""
    world = turn.world
    own = [Booking(world, row) for row in world.all("bookings", email=turn.person.email)]
    if not turn.slips():
        own = [booking for booking in own if suits(booking)]
    return turn.dice.pick([own[-1], turn.dice.pick(own)]) if own else None


def _is_open(booking: Booking) -> bool:
    return booking.state == "Confirmed"


def _open(turn: Turn, booking: Booking, page: str = "") -> Iterator[CaseStep]:
    yield goto(f"/trips/{_reference(turn, booking)}{page}")
    if page and turn.sees(_PAYMENTS):  # it was refused
        yield TOAST


def _flight(index: int) -> CaseStep:
    return read("text", "region", f"Flight {index + 1}")


@operations.add("my-trips")
def my_trips(turn: Turn) -> Iterator[CaseStep]:
    yield from (goto("/trips"), CARDS)


@operations.add("find-booking", weight=2, by="anyone")
def find_booking(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw(turn)):
        return
    name = turn.dice.pick(booking.row["travelers"])["last_name"]
    yield from flows.look_up(_reference(turn, booking), turn.either(name.upper(), name[:-1]))
    if turn.sees(_PAYMENTS):
        yield from (*map(_flight, range(len(booking.row["legs"]))), PAYMENTS)
    else:
        yield ERRORS


@operations.add("cancel", weight=2, by="anyone")
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw(turn, _is_open)):
        return
    yield from _open(turn, booking, "/cancel")
    if not turn.sees(_PAYMENTS):
        yield rows_of("Refund")
        yield from turn.send(flows.cancel()[1:], PAYMENTS, ReadMail(turn.person.email))


@operations.add("change-flight", weight=3, by="anyone")
def change_flight(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw(turn, lambda each: _is_open(each) and each.row["fare"] != "basic")):
        return
    index = turn.dice.below(len(booking.itineraries))
    day = booking.itineraries[index].leg.day + timedelta(days=turn.number(-5, 5, 0))
    listed = booking.alternatives(index, day)
    label = flows.label_of(draws.offer(turn, listed).itinerary) if listed else ""
    yield from _open(turn, booking, f"/change/{index + 1}")
    if turn.sees(_PAYMENTS):
        return
    yield from (fill("New date", flows.typed(day)), click("button", "Show flights"), ERRORS, CARDS)
    if label and turn.sees(card := Target("article", label)):
        yield from (click(card.find("button", "Select")), rows_of("Cost"))
        yield from turn.send([click("button", "Confirm change")], _flight(index), PAYMENTS)


@operations.add("add-bags", weight=2, by="anyone")
def add_bags(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw(turn, _is_open)):
        return
    yield from _open(turn, booking, "/bags")
    if turn.sees(_PAYMENTS):
        return
    bags = Target("combobox", "Bags for", nth=turn.dice.below(len(booking.seated)))
    _, *more = turn.names_of(bags.find("option"))
    if is_more := bool(more) and not turn.slips():
        yield select(bags, turn.dice.pick(more))
    readings = [read("text", "region", "Travelers"), PAYMENTS] if is_more else [ERRORS]
    yield from turn.send([click("button", "Pay for bags")], *readings)


@operations.add("change-seat", weight=3, by="anyone")
def change_seat(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _draw(turn, _is_open)):
        return
    flight = turn.dice.pick([booking.flights[0], turn.dice.pick(booking.flights)])
    leg = next(i for i, trip in enumerate(booking.itineraries) if flight in trip.flights)
    yield from _open(turn, booking, f"/seats/{booking.flights.index(flight) + 1}")
    if turn.sees(_PAYMENTS):
        return
    for _ in range(turn.dice.between(1, len(booking.seated))):
        legroom = turn.dice.chance(50)
        free = scenes.free_seats(turn.world, flight, booking.row["cabin"], legroom=legroom)
        yield from map(click, turn.dice.sample(free[:3], 1))
    yield from turn.send([click("button", "Save seats")], _flight(leg), PAYMENTS)
