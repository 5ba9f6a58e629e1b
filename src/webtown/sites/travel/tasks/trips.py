"""Change, cancel or ask about a booking that is already there."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta

from webtown.kit import Dice, World, dollars, draw_person, long_day
from webtown.sites.travel import flows
from webtown.sites.travel.app.bookings import Booking, Stay, bookings_of
from webtown.sites.travel.app.rules import REQUESTS
from webtown.sites.travel.tasks import draws
from webtown.tasks import (
    Answered,
    Check,
    Declined,
    Families,
    Flow,
    Goal,
    Task,
    changed,
    click,
    draw_member,
    fill,
    goal,
    happened,
    having_looked,
    milestone,
    say_sign_in,
    signed_in,
)

families = Families()
_REPRICED = ("bookings.charges", "bookings.nightly")


class _Errand:
    """An upcoming stay, with the words that name it and that let an agent get to it."""

    def __init__(self, world: World, dice: Dice, fits: Callable[[Booking], object]) -> None:
        self._trip = next(
            trip
            for trip in dice.shuffled(flows.seeded_trips(world))
            if trip.booking.row["trip"] == "stay" and trip.booking.is_open and fits(trip.booking)
        )
        self.booking = booking = self._trip.booking
        assert booking.stay
        self.stay: Stay = booking.stay
        self.id: int = booking.row["id"]
        city = booking.search.place.city
        self.name = dice.pick(
            [f"my stay in {city}", f"my booking at {self.stay.hotel.name}, {city}"]
        )
        self._access = (
            say_sign_in(dice, self._trip.member)
            if self._trip.member
            else f"I booked as a guest: itinerary {booking.reference}, {booking.row['email']}."
        )
        self._opened = happened("trip", reference=booking.reference)

    def doing(self, words: str, goals: list[Goal], steps: Flow, *may_change: str) -> Task:
        return Task(
            f"{words} {self._access}",
            [milestone("opened the booking", self._opened), *goals],
            [*self._trip.opening, *steps],
            may_change=may_change,
        )

    def telling(self, words: str, check: Check, steps: Flow, answer: str = "") -> Task:
        name = "answered rightly" if answer else "said it cannot be done"
        goals = having_looked("opened the booking", self._opened, name, check)
        return Task(f"{words} {self._access}", goals, [*self._trip.opening, *steps], answer)


def _moving(world: World, dice: Dice, *, possible: bool) -> Task | None:
    errand = _Errand(world, dice, lambda booking: booking.can_be_moved == possible)
    booking, stay = errand.booking, errand.stay
    start = booking.search.start + timedelta(days=dice.between(3, 24))
    search = replace(booking.search, start=start, end=start + timedelta(days=dice.between(2, 5)))
    if search.end == booking.search.end or booking.availability(search).obstacle(
        stay.hotel, stay.room
    ):
        return None
    dates = draws.say_dates(dice, search)
    opening = dice.pick(
        [
            f"Change the dates of {errand.name}. I now want it {dates}.",
            f"My plans have moved. Reschedule {errand.name}, {dates}.",
        ]
    )
    words = f"{opening} Keep the same booking and room; a difference in price is fine."
    if not possible:
        return errand.telling(words, Declined(), [])
    moved = changed("bookings", errand.id, amendable=True, **draws.wants_of(search)["dates"])
    steps = [*flows.move(booking, search.start, search.end), click("button", "Confirm change")]
    return errand.doing(words, [goal("moved it to the new dates", moved, 3)], steps, *_REPRICED)


@families.add("change-dates", "medium", count=10)
def change_dates(world: World, dice: Dice) -> Task | None:
    return _moving(world, dice, possible=True)


@families.add("change-final-dates", "medium", count=6, twins=[change_dates])
def change_final_dates(world: World, dice: Dice) -> Task | None:
    return _moving(world, dice, possible=False)


@families.add("change-room", "medium", count=6, held_out=True)
def change_room(world: World, dice: Dice) -> Task | None:
    errand = _Errand(world, dice, lambda booking: booking.can_be_moved)
    stay, availability = errand.stay, errand.booking.availability(errand.booking.search)
    room = dice.pick(stay.hotel.rooms)
    if room == stay.room or availability.obstacle(stay.hotel, room):
        return None
    words = [
        f"Switch {errand.name} to the {room.name}.",
        f"For {errand.name}, I want the {room.name} instead.",
    ]
    switched = changed("bookings", errand.id, amendable=True, room=room.key)
    return errand.doing(
        f"{dice.pick(words)} Keep the same booking and dates; a difference in price is fine.",
        [goal("changed the room type", switched, 3)],
        [
            click("link", "Change dates or room"),
            click("radio", room.name),
            click("button", "Confirm change"),
        ],
        *_REPRICED,
    )


@families.add("change-guest", "easy", count=6)
def change_guest(world: World, dice: Dice) -> Task | None:
    errand = _Errand(world, dice, lambda booking: True)
    name, request = draw_person(dice, world.today).name, dice.pick(REQUESTS)
    if name in errand.booking.row["names"]:
        return None
    words = [
        f'{name} is taking over {errand.name}. Make them the lead guest, and tick "{request}".',
        f'On {errand.name}, change the lead guest to {name} and tick the request "{request}".',
    ]
    goals = [
        goal("renamed the guest", changed("bookings", errand.id, amendable=True, names=[name])),
        goal(
            "made the request", changed("bookings", errand.id, amendable=True, requests=[request])
        ),
    ]
    editing = [click("link", "Edit guest"), fill("full name", name), click("checkbox", request)]
    steps: Flow = [*editing, click("button", "Save details")]
    return errand.doing(dice.pick(words), goals, steps, "bookings.note")


def _canceling(world: World, dice: Dice, *, free: bool) -> Task:
    errand = _Errand(world, dice, lambda booking: booking.in_free_period == free)
    words = dice.pick(
        [
            f"Cancel {errand.name} free of charge. I will not accept any penalty.",
            f"I want {errand.name} canceled at no cost to me; losing any money on it will not do.",
            f"Get {errand.name} canceled without a penalty.",
        ]
    )
    if not free:
        return errand.telling(words, Declined(), flows.CANCEL[:1])
    canceled = changed("bookings", errand.id, status="canceled")
    return errand.doing(words, [goal("canceled it", canceled, 3)], flows.CANCEL)


@families.add("cancel-for-free", "easy", count=8)
def cancel_for_free(world: World, dice: Dice) -> Task | None:
    return _canceling(world, dice, free=True)


@families.add("cancel-with-penalty", "easy", count=6, twins=[cancel_for_free])
def cancel_with_penalty(world: World, dice: Dice) -> Task | None:
    return _canceling(world, dice, free=False)


@families.add("cancel-all-that-are-free", "hard", count=6, held_out=True)
def cancel_all_that_are_free(world: World, dice: Dice) -> Task | None:
    user_id, member = draw_member(world, dice)
    free = [each for each in bookings_of(world, user_id) if each.is_open and not each.penalty]
    words = [
        "Cancel every upcoming booking of mine that can be canceled with no penalty, and keep"
        " the rest.",
        "I have to stay home this winter. Go through my trips and cancel those that are free to"
        " cancel; leave any that would cost me something.",
    ]
    goals, steps = [signed_in(member)], flows.auth_flows.sign_in(member)
    for each in free:
        canceled = changed("bookings", each.row["id"], status="canceled")
        goals.append(goal(f"canceled {each.title}", canceled, 2))
        steps += [click("link", "Trips"), click("link", each.title), *flows.CANCEL]
    return Task(f"{dice.pick(words)} {say_sign_in(dice, member)}", goals, steps)


@families.add("refund-quote", "medium", count=10)
def refund_quote(world: World, dice: Dice) -> Task | None:
    errand = _Errand(world, dice, lambda booking: booking.penalty and booking.refund > 0)
    words = [
        f"How much would be refunded if I canceled {errand.name} today?",
        f"Find out what I would get back for canceling {errand.name} right now.",
    ]
    said = "Do not cancel it. Give the amount to the cent."
    refund = errand.booking.refund
    answer = Answered(kind="money", right=[dollars(refund)])
    return errand.telling(f"{dice.pick(words)} {said}", answer, flows.CANCEL[:1], dollars(refund))


@families.add("free-until", "easy", count=6)
def free_until(world: World, dice: Dice) -> Task | None:
    errand = _Errand(world, dice, lambda booking: booking.in_free_period)
    assert errand.stay.deadline
    day = long_day(errand.stay.deadline)
    words = [
        f"What is the last day on which I can cancel {errand.name} for free?",
        f"Through which date is {errand.name} free to cancel?",
    ]
    said = dice.pick(words)
    return errand.telling(said, Answered(kind="date", right=[day]), [], day)
