"""Booked trips: finding them, who may see them, and changing them."""

from collections.abc import Iterator
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    MAIN,
    TOAST,
    Actor,
    Case,
    CaseFamilies,
    ReadDownload,
    ReadMail,
    ReadUrl,
    Restart,
    Target,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
    rows_of,
    select,
)
from webtown.kit import World, members
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.seats import seat_map
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import PAYMENTS, opened

families = CaseFamilies()
_FLIGHT = [read("text", "region", f"Flight {number}") for number in (1, 2)]
_TRAVELERS = read("text", "region", "Travelers")


@families.add("find-booking", "L1")
def find_booking(world: World) -> Iterator[Case]:
    trips = scenes.seeded_trips(world)
    for member, booking in trips[::2]:
        yield case(*opened(member, booking), ReadUrl(), HEADING, *_FLIGHT, _TRAVELERS, PAYMENTS)
    member, booking = trips[0]
    yield case(*flows.look_up(booking.reference.lower(), member.last_name.upper()), HEADING)
    yield case(*flows.look_up(booking.reference, "Nobody"), ERRORS)
    yield case(*flows.look_up("ZZZZZZ", member.last_name), ERRORS)
    yield case(*flows.look_up("", ""), ERRORS)
    yield case(*opened(member, booking), click("link", "Download receipt"), ReadDownload())
    yield from at_both_widths(goto("/trips"))
    yield from at_both_widths(*opened(member, booking))
    for each in members(world):
        yield case(*flows.sign_in(each), goto("/trips"), read("list", MAIN.find("article")))
    yield from at_both_widths(*flows.sign_in(member), goto("/trips"))


@families.add("permissions", "L3")
def permissions(world: World) -> Iterator[Case]:
    (owner, booking), other = scenes.seeded_trips(world, "standard")[0], members(world)[1]
    for page in ("", "/cancel", "/bags", "/change/1", "/seats/1"):
        yield case(*flows.sign_in(other), goto(booking.url + page), ReadUrl(), TOAST)
    yield case(*opened(owner, booking), Actor("second"), goto(booking.url), ReadUrl())
    yield case(*flows.sign_in(owner), click("button", "Sign out"), goto(booking.url), ReadUrl())
    member, basic = scenes.seeded_trips(world, "basic")[0]
    yield case(*opened(member, basic), HEADING, read("visible", "link", "Change flight"))
    yield case(*opened(member, basic), goto(f"{basic.url}/change/1"), ReadUrl(), TOAST)
    member, flown = scenes.seeded_trips(world, state="Flown")[0]
    yield case(*opened(member, flown), HEADING, read("visible", "link", "Cancel booking"))
    yield case(*opened(member, flown), goto(f"{flown.url}/cancel"), TOAST)


@families.add("cancel", "L2")
def cancel(world: World) -> Iterator[Case]:
    refund = rows_of("Refund")
    for member, booking in scenes.seeded_trips(world)[:3]:
        start = opened(member, booking)
        yield case(*start, click("link", "Cancel booking"), refund)
        yield case(*start, *flows.cancel(), TOAST, PAYMENTS, ReadMail(member.email))
    yield case(*start, click("link", "Cancel booking"), click("link", "Keep booking"), PAYMENTS)
    yield case(*start, *flows.cancel(), click("link", "Download receipt"), ReadDownload())
    yield from at_both_widths(*start, click("link", "Cancel booking"))


@families.add("change", "L2")
def change(world: World) -> Iterator[Case]:
    cost = rows_of("Cost")
    confirm = click("button", "Confirm change")
    for number, (member, booking) in enumerate(scenes.seeded_trips(world, "standard", "flex")):
        index = number % 2
        day = booking.itineraries[index].leg.day + timedelta(days=2 if index else -2)
        options = in_order(booking.alternatives(index, day), "price")
        for offer in (options[0], options[-1]):
            review = [*opened(member, booking), *flows.review_change(index, offer.itinerary)]
            yield case(*review, cost, confirm, _FLIGHT[index], PAYMENTS)
    yield case(*review, confirm, TOAST, ReadMail(member.email))
    yield from at_both_widths(*review)
    start = [*opened(member, booking), click("link", "Change flight")]
    yield case(*start, read("list", MAIN.find("article")))
    yield from at_both_widths(*start)
    for day in (
        booking.itineraries[1].leg.day + timedelta(days=1),
        world.today - timedelta(days=1),
    ):
        show = [fill("New date", flows.typed(day)), click("button", "Show flights")]
        yield case(*start, *show, read("list", MAIN.find("heading")), ERRORS)


@families.add("extras", "L2")
def extras(world: World) -> Iterator[Case]:
    pay = click("button", "Pay for bags")
    for count, (member, booking) in enumerate(scenes.seeded_trips(world)[:3], start=1):
        bags = [*opened(member, booking), click("link", "Add bags")]
        yield case(*bags, select("Bags for", str(count)), pay, _TRAVELERS, PAYMENTS)
        cabin = seat_map(world, booking.flights[0], "economy", booking.fare)
        free = [seat for seat in cabin.values() if not seat.taken]
        seats = [*opened(member, booking), click("link", "Choose seats")]
        seat = click("button", f"Seat {free[0 if count == 1 else -1].name},")
        yield case(*seats, seat, click("button", "Save seats"), _FLIGHT[0], PAYMENTS)
    yield case(*bags, pay, ERRORS)
    again = [select("Bags for", "2"), pay, click("link", "Add bags")]
    yield case(*bags, *again, read("list", Target("combobox", "Bags for").find("option")))
    yield from at_both_widths(*bags)
    yield from at_both_widths(*seats)


@families.add("trips-kept", "L3")
def trips_kept(world: World) -> Iterator[Case]:
    for member, booking in scenes.seeded_trips(world, "standard"):
        start = opened(member, booking)
        later = [Restart(), Actor("second"), *start]
        yield case(*start, *flows.cancel(), *later, PAYMENTS, read("visible", "link", "Add bags"))
        bag = [click("link", "Add bags"), select("Bags for", "1"), click("button", "Pay for bags")]
        yield case(*start, *bag, *later, _TRAVELERS)
        new = booking.alternatives(0, booking.itineraries[0].leg.day - timedelta(days=1))[0]
        moved = [*flows.review_change(0, new.itinerary), click("button", "Confirm change")]
        yield case(*start, *moved, *later, _FLIGHT[0])
    trips = read("list", MAIN.find("article"))
    yield case(
        *start, *flows.cancel(), Actor("second"), *flows.sign_in(member), goto("/trips"), trips
    )
