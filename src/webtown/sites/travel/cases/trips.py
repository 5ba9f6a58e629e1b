"""Bookings that are already there: finding, changing and canceling them, and who may."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    ReadMail,
    at_both_widths,
    case,
    click,
    entries_of,
    fill,
    goto,
    read,
    rows_of,
)
from webtown.kit import World, members
from webtown.sites.travel import flows
from webtown.sites.travel.cases.scenes import (
    ACTIONS,
    FLIGHTS,
    GUEST,
    PAYMENTS,
    POLICY,
    PRICES,
    STATUS,
    STAY,
    guest_trips,
)
from webtown.sites.travel.flows import CHANGE, CONFIRM_CHANGE, EDIT, SAVE

families = CaseFamilies()


def _with_flights(world: World) -> list[flows.Trip]:
    """A round trip and a package."""
    return [trip for trip in flows.seeded_trips(world) if trip.booking.search.origin]


@families.add("trip-form", "L1")
def trip_form(world: World) -> Iterator[Case]:
    yield from at_both_widths(goto("/trips"))
    yield case(goto("/trips"), click("button", "Find my trip"), ERRORS)


@families.add("find-trip", "L2")
def find_trip(world: World) -> Iterator[Case]:
    page, guests = goto("/trips"), guest_trips(world)
    row, members_row = guests[0].booking.row, flows.seeded_trips(world)[0].booking.row
    for trip in guests:
        yield case(*trip.opening, HEADING, STAY, PRICES, POLICY, ACTIONS)
    yield case(page, *flows.look_up(row["reference"], row["email"].upper()), GUEST)
    yield case(page, *flows.look_up(row["reference"], "someone@example.com"), ERRORS)
    yield case(page, *flows.look_up(members_row["reference"], members_row["email"]), ERRORS)
    yield case(*guests[0].opening, goto(guests[1].booking.url), HEADING)
    yield from at_both_widths(*guests[0].opening)


@families.add("member-trips", "L2")
def member_trips(world: World) -> Iterator[Case]:
    first, second = members(world)
    lists = entries_of("Upcoming trips"), entries_of("Past trips")
    yield case(*flows.auth_flows.signed_in_at(second, "/trips"), *lists)
    yield from at_both_widths(*flows.auth_flows.signed_in_at(first, "/trips"), *lists)
    for trip in _with_flights(world):
        yield case(*trip.opening, FLIGHTS, PRICES, ACTIONS)
    past = next(trip for trip in flows.seeded_trips(world) if not trip.booking.is_open)
    yield case(*past.opening, STATUS, goto(f"{past.booking.url}/cancel"), TOAST)
    yield case(*flows.auth_flows.signed_in_at(second, past.booking.url), HEADING)


@families.add("canceling", "L3")
def canceling(world: World) -> Iterator[Case]:
    guests, (ask, confirm) = guest_trips(world), flows.CANCEL
    for trip in [*guests, *_with_flights(world)]:
        yield case(*trip.opening, ask, rows_of("If you cancel today"), confirm, STATUS, PAYMENTS)
    free, late, *_ = guests
    yield case(*late.opening, *flows.CANCEL, TOAST, ReadMail(late.booking.row["email"]))
    yield case(*free.opening, ask, click("link", "Keep my booking"), STATUS)
    yield case(*free.opening, *flows.CANCEL, goto(f"{free.booking.url}/cancel"), TOAST)
    own = flows.seeded_trips(world)[0]
    yield case(*own.opening, *flows.CANCEL, goto("/trips"), entries_of("Canceled trips"))
    yield from at_both_widths(*late.opening, ask)


@families.add("changing", "L3")
def changing(world: World) -> Iterator[Case]:
    free, late, fixed, unpaid = guest_trips(world)
    for trip, nights in [(free, 1), (free, 7), (unpaid, 6), (flows.seeded_trips(world)[0], 8)]:
        start = trip.booking.search.start + timedelta(days=3)
        moving = flows.move(trip.booking, start, start + timedelta(days=nights))
        yield case(*trip.opening, *moving, CONFIRM_CHANGE, TOAST, STAY, PRICES, PAYMENTS)
    yield case(*unpaid.opening, CHANGE, entries_of("Rooms"), CONFIRM_CHANGE, TOAST)
    for trip in (free, unpaid):
        stay, availability = trip.booking.stay, trip.booking.availability(trip.booking.search)
        assert stay
        others = [o.room for o in availability.offers(stay.hotel) if o.room != stay.room]
        for room in others[:1]:
            switching = [CHANGE, click("radio", room.name), CONFIRM_CHANGE]
            yield case(
                *trip.opening, *switching, STAY, PAYMENTS, ReadMail(trip.booking.row["email"])
            )
    for trip in (late, fixed):
        yield case(*trip.opening, goto(f"{trip.booking.url}/change"), TOAST)
    past = replace(free.booking.search, start=world.today)
    yield case(*free.opening, goto(past.url(f"{free.booking.url}/change")), ERRORS)
    yield from at_both_widths(*free.opening, CHANGE)


@families.add("guest-details", "L3")
def guest_details(world: World) -> Iterator[Case]:
    editing, quiet = [*guest_trips(world)[2].opening, EDIT], click("checkbox", "Quiet room")
    yield case(*editing, fill("full name", "Ines Vandermolen"), SAVE, TOAST, GUEST)
    yield case(
        *editing, quiet, fill("Note to the property", "<b>Two</b> keys, please"), SAVE, GUEST
    )
    yield case(*editing, quiet, SAVE, EDIT, read("checked", "checkbox", "Quiet room"))
    yield case(*editing, fill("full name", "R2 D2"), SAVE, ERRORS)
    renamable = read("visible", "textbox", "full name")
    yield case(*_with_flights(world)[1].opening, EDIT, renamable, quiet, SAVE, GUEST)
    yield from at_both_widths(*editing)
