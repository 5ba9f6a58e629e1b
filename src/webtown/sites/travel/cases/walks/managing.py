"""Look at, change and cancel bookings."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import date

from webtown.cases import (
    ERRORS,
    HEADING,
    CaseStep,
    Operations,
    Target,
    Turn,
    click,
    close_tab,
    entries_of,
    fill,
    goto,
    new_tab,
    read,
)
from webtown.kit import draw_person
from webtown.sites.travel import flows
from webtown.sites.travel.app.bookings import STATES, Booking
from webtown.sites.travel.app.rules import REQUESTS, rules_of
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import PAYMENTS, PRICES, QUOTE, REFUNDS, STATUS, STAY
from webtown.sites.travel.cases.walks.choosing import (
    DAY,
    OUTCOME,
    address_of,
    number_of,
    opening,
    some_booking,
    some_days,
)

operations = Operations()
_CONFIRM_CANCELING = flows.CANCEL[-1]


def _to_try(turn: Turn, is_possible: Callable[[Booking], object]) -> Booking | None:
    """Now and then one for which it is too late."""
    is_any = turn.dice.chance(15)
    return some_booking(turn, lambda b: not b.is_archived and (is_any or is_possible(b)))


def _with_days(start: date, end: date) -> str:
    return f"?start={start}&end={end}"


def _change(turn: Turn, booking: Booking, start: date, end: date) -> Iterator[CaseStep]:
    yield from (*opening(turn, booking, f"/change{_with_days(start, end)}"), *OUTCOME)
    if not (stay := booking.stay) or not turn.sees(Target("list", "Rooms")):
        return
    yield from (entries_of("Rooms"), scenes.NEW_DEADLINE)
    availability = booking.availability(replace(booking.search, start=start, end=end))
    if rooms := [room for room in stay.hotel.rooms if not availability.obstacle(stay.hotel, room)]:
        switching = [click("radio", turn.dice.pick(rooms).name), flows.CONFIRM_CHANGE]
        yield from turn.send(switching, *OUTCOME, STAY, PRICES, PAYMENTS, REFUNDS)


@operations.add("change-dates", weight=4, by="anyone")
def change_dates(turn: Turn) -> Iterator[CaseStep]:
    if (booking := _to_try(turn, lambda each: each.can_be_moved)) and booking.stay:
        yield from _change(turn, booking, *some_days(turn, booking.stay.hotel))


@operations.add("change-room", weight=2, by="anyone")
def change_room(turn: Turn) -> Iterator[CaseStep]:
    if booking := _to_try(turn, lambda each: each.can_be_moved):
        yield from _change(turn, booking, booking.search.start, booking.search.end)


@operations.add("cancel", weight=4, by="anyone")
def cancel(turn: Turn) -> Iterator[CaseStep]:
    if booking := _to_try(turn, lambda each: each.is_open):
        yield from (*opening(turn, booking, "/cancel"), *OUTCOME)
        if booking.is_open:
            yield QUOTE
            yield from turn.send([_CONFIRM_CANCELING], STATUS, PAYMENTS, REFUNDS)


@operations.add("cancel-after-a-change", by="anyone")
def cancel_after_a_change(turn: Turn) -> Iterator[CaseStep]:
    """The change is made in a second tab, and drops the last night."""
    booking = some_booking(turn, lambda b: b.can_be_moved and len(b.search.nights) > 1)
    if booking:
        shorter = _with_days(booking.search.start, booking.search.end - DAY)
        yield from (*opening(turn, booking, "/cancel"), new_tab())
        yield from (goto(f"{address_of(turn, booking)}/change{shorter}"), flows.CONFIRM_CHANGE)
        yield from (PAYMENTS, close_tab(), _CONFIRM_CANCELING, ERRORS, STATUS, QUOTE)


@operations.add("edit-guest", weight=2, by="anyone")
def edit_guest(turn: Turn) -> Iterator[CaseStep]:
    if not (booking := _to_try(turn, lambda each: each.is_open and each.stay)):
        return
    yield from (*opening(turn, booking, "/guest"), *OUTCOME)
    if booking.is_open and booking.stay:
        if not booking.search.origin:
            name = draw_person(turn.dice, turn.world.today).name
            yield fill("full name", turn.either(name, name.split()[0], "R2 D2"))
        yield click("checkbox", turn.dice.pick(REQUESTS))
        yield fill("Note to the property", turn.text(rules_of(turn.world.variant).longest_note))
        yield from (flows.SAVE, *OUTCOME)
        if turn.sees(Target("table", "Guest details")):
            yield scenes.GUEST


@operations.add("see-trip", weight=3, by="anyone")
def see_trip(turn: Turn) -> Iterator[CaseStep]:
    if booking := some_booking(turn):
        yield from (*opening(turn, booking), HEADING, ERRORS)
        if not booking.is_archived:
            yield from (STATUS, PAYMENTS, REFUNDS)
            if booking.is_open:
                yield from (scenes.ACTIONS, scenes.POLICY)


@operations.add("look-up", by="anyone")
def look_up(turn: Turn) -> Iterator[CaseStep]:
    """A member's booking is not found this way, nor a guest's with another's email."""
    if booking := some_booking(turn):
        email = turn.dice.pick([booking.row["email"].upper(), turn.person.email])
        finding = flows.look_up(str(number_of(turn, booking)), email)
        yield from (goto("/trips"), *finding, HEADING, ERRORS)


@operations.add("list-trips", weight=2)
def list_trips(turn: Turn) -> Iterator[CaseStep]:
    yield goto("/trips")
    yield from (read("list", "list", f"{state} trips") for state in STATES)
