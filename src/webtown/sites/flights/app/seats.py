"""How many tickets a flight has left, and its seat map."""

from collections import Counter
from dataclasses import dataclass

from webtown.kit import CABINS, Dice, Flight, Timetable, World
from webtown.sites.flights.app.rules import Fare, Rules, rules_of
from webtown.sites.flights.app.timetable import timetable_in

_LEGROOM_ROWS = (12, 18)
_MOST_ABOVE_ECONOMY = 9


@dataclass(frozen=True)
class Seat:
    name: str
    position: str
    legroom: bool
    taken: bool
    fee: int


def tickets_sold(world: World, cabin: str) -> Counter[str]:
    """By flight id."""
    sold = world.execute("SELECT flight, COUNT(*) FROM _tickets WHERE cabin = ? GROUP BY 1", cabin)
    return Counter(dict(sold.fetchall()))


def tickets_on_sale(timetable: Timetable, flight: Flight, cabin: str) -> int:
    """Before any booking on this site."""
    tickets = flight.service.tickets
    if tickets is None:
        dice = timetable.dice_for(flight.departs.date(), "on sale", flight.service.number)
        tickets = draw_tickets(dice)
    return tickets if cabin == "economy" else min(tickets, _MOST_ABOVE_ECONOMY)


def draw_tickets(dice: Dice) -> int:
    return dice.between(1, 4) if dice.chance(12) else 30


def seat_fee(rules: Rules, fare: Fare, cabin: str, seat: str) -> int:
    if not seat or cabin != "economy":
        return 0
    return rules.legroom_fee if int(seat[:-1]) in _LEGROOM_ROWS else fare.seat_fee


def seat_map(
    world: World, flight: Flight, cabin: str, fare: Fare, booking_id: int | None = None
) -> dict[str, Seat]:
    """The seats of `booking_id` count as free."""
    layout, rules = CABINS[cabin], rules_of(world.variant)
    tickets = world.all("_tickets", flight=flight.id)
    booked = {ticket["seat"] for ticket in tickets if ticket["booking_id"] != booking_id}
    # The small world has one seat map, so that a single visit shows it.
    number = flight.service.number if world.size == "full" else ""
    dice = timetable_in(world).dice_for(flight.departs.date(), "seat map", number, cabin)
    seats = {}
    for row in layout.rows:
        for letter in layout.letters.replace(" ", ""):
            name = f"{row}{letter}"
            seats[name] = Seat(
                name,
                _position(layout.letters, letter),
                legroom=row in _LEGROOM_ROWS,
                taken=dice.chance(38) or name in booked,
                fee=seat_fee(rules, fare, cabin, name),
            )
    return seats


def _position(letters: str, letter: str) -> str:
    if letter in (letters[0], letters[-1]):
        return "window"
    return "aisle" if f"{letter} " in letters or f" {letter}" in letters else "middle"
