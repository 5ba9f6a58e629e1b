"""Errands on a booking that exists: ask, add, move and cancel."""

from dataclasses import dataclass
from datetime import timedelta

from webtown.kit import Dice, World, counted, dollars
from webtown.sites.flights import flows
from webtown.sites.flights.app.bookings import Booking, bookings_of
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.search import leg_facts
from webtown.sites.flights.app.seats import seat_map
from webtown.tasks import (
    Answered,
    Declined,
    Families,
    Flow,
    Goal,
    Target,
    Task,
    changed,
    click,
    draw_member,
    exactly,
    goal,
    happened,
    having_looked,
    milestone,
    one_of,
    say_day,
    say_sign_in,
    see,
    select,
)

families = Families()


@dataclass(frozen=True)
class _Trip:
    booking: Booking
    access: str  # how the task says to get at it
    name: str
    opening: Flow

    @property
    def opened(self) -> Goal:
        return milestone(
            "opened the booking", happened("trip", reference=self.booking.reference, opened=True)
        )


def _draw_trip(world: World, dice: Dice, *fares: str) -> _Trip:
    """Reached through the account or by its reference, at random."""
    user_id, member = draw_member(world, dice)
    upcoming = [booking for booking in bookings_of(world, user_id) if booking.state == "Confirmed"]
    booking = dice.pick([booking for booking in upcoming if booking.row["fare"] in fares])
    name = f"my trip to {booking.itineraries[0].leg.destination.city}"
    if dice.chance(60):
        opening = [*flows.sign_in(member), *flows.open_own_trip(booking)]
        return _Trip(booking, say_sign_in(dice, member), name, opening)
    access = f"The booking reference is {booking.reference}, last name {member.last_name}."
    return _Trip(booking, access, name, flows.look_up(booking.reference, member.last_name))


def _say_change(dice: Dice, trip: _Trip, index: int, days: int) -> str:
    which, later = ("outbound", "return")[index], "later" if days > 0 else "earlier"
    day = say_day(dice, trip.booking.itineraries[index].leg.day + timedelta(days=days))
    words = [
        f"Move the {which} flight of {trip.name} to the earliest departure on {day}.",
        f"On {trip.name}, I need the {which} flight {counted(abs(days), 'day')} {later}. Take the"
        " first one to leave that day.",
    ]
    return f"{dice.pick(words)} Keep this booking; any fee is fine. {trip.access}"


def _draw_move(dice: Dice) -> tuple[int, int]:
    """Which leg, and by how many days: always away from the other."""
    index = dice.below(2)
    return index, dice.between(1, 3) * (1 if index else -1)


@families.add("change-flight", "hard", count=12, held_out=True)
def change_flight(world: World, dice: Dice) -> Task | None:
    trip, (index, days) = _draw_trip(world, dice, "standard", "flex"), _draw_move(dice)
    booking = trip.booking
    day = booking.itineraries[index].leg.day + timedelta(days=days)
    options = [o.itinerary for o in in_order(booking.alternatives(index, day), "departure")]
    if len(options) < 3:
        return None
    earliest = one_of(each.key for each in options if each.takeoff == options[0].takeoff)
    legs = [leg_facts(each.leg) | {"flights": each.key} for each in booking.itineraries]
    legs[index] = leg_facts(options[0].leg) | {"flights": earliest}
    return Task(
        _say_change(dice, trip, index, days),
        [
            trip.opened,
            goal("moved the flight", changed("bookings", booking.row["id"], legs=legs), 3),
        ],
        [*trip.opening, *flows.review_change(index, options[0]), click("button", "Confirm change")],
    )


@families.add("locked-fare", "medium", count=8, held_out=True, twins=[change_flight])
def locked_fare(world: World, dice: Dice) -> Task | None:
    trip = _draw_trip(world, dice, "basic")
    seen = happened("trip", reference=trip.booking.reference)
    return Task(
        _say_change(dice, trip, *_draw_move(dice)),
        having_looked(
            "saw the booking's fare", seen, "reported that the fare allows no change", Declined()
        ),
        [*trip.opening, see("", "fares cannot be changed")],
    )


@families.add("cancel-booking", "easy", count=12, max_steps=30)
def cancel_booking(world: World, dice: Dice) -> Task | None:
    trip = _draw_trip(world, dice, "standard", "flex")
    words = [f"Cancel {trip.name}.", f"My plans fell through, so please call off {trip.name}."]
    canceled = changed("bookings", trip.booking.row["id"], status="canceled")
    return Task(
        f"{dice.pick(words)} I accept any fee. {trip.access}",
        [trip.opened, goal("canceled the booking", canceled, 3)],
        [*trip.opening, *flows.cancel()],
    )


@families.add("refund-quote", "medium", count=10, max_steps=30)
def refund_quote(world: World, dice: Dice) -> Task | None:
    trip = _draw_trip(world, dice, "standard")
    refund = dollars(trip.booking.refund)
    right = Answered(kind="money", right=[refund])
    words = [
        f"How much would I get back if I canceled {trip.name} today? Do not cancel it.",
        f"Without canceling anything, find out what the refund on {trip.name} would be.",
    ]
    return Task(
        f"{dice.pick(words)} {trip.access}",
        having_looked(trip.opened.name, trip.opened.check, "gave the right answer", right),
        [
            *trip.opening,
            click("link", "Cancel booking"),
            see(Target("row").with_text("Your refund", refund)),
        ],
        answer=refund,
    )


@families.add("add-bags", "easy", count=10, max_steps=35)
def add_bags(world: World, dice: Dice) -> Task | None:
    trip, count = _draw_trip(world, dice, "basic", "standard"), dice.between(1, 3)
    bags = list(trip.booking.row["bags"])
    bags[-1] = count
    name = "{first_name} {last_name}".format(**trip.booking.seated[-1])
    what = counted(count, "checked bag")
    words = [f"Add {what} for {name} to {trip.name}.", f"{name} needs {what} on {trip.name}."]
    check = changed("bookings", trip.booking.row["id"], bags=bags, amendable=True)
    return Task(
        f"{dice.pick(words)} Pay with the card on file. {trip.access}",
        [trip.opened, goal("added the bags", check, 3)],
        [
            *trip.opening,
            click("link", "Add bags"),
            select(f"Bags for {name}", str(count)),
            click("button", "Pay for bags"),
        ],
    )


@families.add("choose-seat", "medium", count=10, max_steps=35)
def choose_seat(world: World, dice: Dice) -> Task | None:
    trip, position = _draw_trip(world, dice, "standard", "flex"), dice.pick(["window", "aisle"])
    booking = trip.booking
    flight = booking.flights[0]
    seats = seat_map(world, flight, "economy", booking.fare).values()
    free = [s.name for s in seats if s.position == position and not s.taken and not s.fee]
    if len(booking.seated) > 1 or not free:
        return None
    right = [name for name in free if name[:-1] == free[0][:-1]]
    words = [
        f"On the first flight of {trip.name}, get me the {position} seat nearest the front that"
        " costs nothing extra.",
        f"Pick my seat for the first flight of {trip.name}: {position}, free of charge, and as far"
        " forward as possible.",
    ]
    wanted = one_of(exactly({flight.id: [name]}) for name in right)
    check = changed("bookings", booking.row["id"], seats=wanted, amendable=True)
    return Task(
        f"{dice.pick(words)} {trip.access}",
        [trip.opened, goal("chose the seat", check, 3)],
        [
            *trip.opening,
            click("link", "Choose seats"),
            click("button", f"Seat {right[0]},"),
            click("button", "Save seats"),
        ],
    )
