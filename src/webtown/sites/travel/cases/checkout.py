"""The checkout: its sums, what it refuses, and what a booking leaves behind."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    PHONE,
    Actor,
    Case,
    CaseFamilies,
    Checkpoint,
    ReadMail,
    at_both_widths,
    case,
    click,
    fill,
    goto,
    read,
)
from webtown.kit import DECLINED_CARD, World
from webtown.sites.travel import flows
from webtown.sites.travel.app.rules import PLANS, rules_of
from webtown.sites.travel.app.search import Party
from webtown.sites.travel.cases import scenes
from webtown.sites.travel.cases.scenes import GUEST, PAYMENTS, POLICY, PRICES, checkout_of

families = CaseFamilies()


@families.add("totals", "L1")
def totals(world: World) -> Iterator[Case]:
    for plan in PLANS:
        due = read("text", "note", "When you pay")
        yield case(goto(checkout_of(scenes.on_plan(world, plan))), PRICES, POLICY, due)
    for search in [
        scenes.stay(world, later=3, nights=5),
        scenes.stay(world, Party(2), Party(1, (6,))),
        scenes.stay(world, scenes.FAMILY, city=1),
    ]:
        with_fee = scenes.offer(world, search, lambda each: each.hotel.resort_fee)
        yield case(goto(checkout_of(with_fee)), PRICES, scenes.STAY)
    for search in [
        scenes.flying(world, "oneway"),
        scenes.flying(world, "round", scenes.FAMILY, city=3),
        replace(scenes.flying(world, "round", Party(2)), cabin="business"),
        scenes.flying(world, "package", Party(2)),
        scenes.flying(world, "package", Party(1), Party(1, (9,))),
    ]:
        yield case(goto(scenes.basket(world, search).url), PRICES, POLICY, scenes.FLIGHTS)
    for search in (scenes.stay(world), scenes.flying(world, "round", scenes.FAMILY)):
        yield from at_both_widths(goto(scenes.basket(world, search).url))


@families.add("checkout-refused", "L1")
def checkout_refused(world: World) -> Iterator[Case]:
    offer = scenes.offer(world, scenes.stay(world))
    ready = scenes.filled_in(world, checkout_of(offer))
    yield case(goto(checkout_of(offer)), flows.COMPLETE, ERRORS)
    family = scenes.basket(world, scenes.flying(world, "oneway", scenes.FAMILY))
    yield case(goto(family.url), flows.COMPLETE, ERRORS, viewport=PHONE)
    for field, text in [
        ("full name", "Madonna"),
        ("Email", "me@home"),
        ("Mobile number", "555-0100"),
        ("Note to the property", "a" * (rules_of(world.variant).longest_note + 1)),
        ("Name on card", "4242"),
        ("Card number", "4242 4242 4242 4241"),
        ("Card number", DECLINED_CARD),
        ("Expiry date", "11/25"),
        ("Security code", "12"),
    ]:
        kept = read("value", "textbox", "Email")
        yield case(*ready, fill(field, text), flows.COMPLETE, ERRORS, kept)
    crowd = replace(offer, search=replace(offer.search, parties=(Party(6),)))
    yield from at_both_widths(goto(checkout_of(crowd)), ERRORS)


@families.add("booking", "L3")
def booking(world: World) -> Iterator[Case]:
    guest, flexible = scenes.guest(world), scenes.on_plan(world, "flex")
    for plan in ("saver", "later"):
        booked = scenes.booked(world, checkout_of(scenes.on_plan(world, plan)))
        yield case(*booked, HEADING, flows.MANAGE, PAYMENTS)
    booked = scenes.booked(world, checkout_of(flexible))
    yield case(*booked, ReadMail(guest.email))
    finding = [goto("/trips"), *flows.look_up("{itinerary}", guest.email)]
    yield case(*booked, Actor("second"), *finding, scenes.STAY, GUEST)
    yield case(*booked, Actor("second"), goto("/trips/{itinerary}"), HEADING)
    yield from at_both_widths(*booked, checkpoint=Checkpoint(masks=(scenes.NUMBER,)))
    wishes = [
        click("checkbox", "Crib"),
        click("checkbox", "High floor"),
        fill("Note to the property", "Feather-free"),
    ]
    ready = scenes.filled_in(world, checkout_of(flexible))
    yield case(*ready, *wishes, flows.COMPLETE, flows.MANAGE, GUEST)
    flight = scenes.booked(world, scenes.basket(world, scenes.flying(world, "oneway")).url)
    yield case(*flight, flows.MANAGE, scenes.FLIGHTS, *flows.CANCEL, PAYMENTS)
    package = scenes.basket(world, scenes.flying(world, "package", Party(2)))
    assert package.offer
    yield case(
        goto(package.search.url()),
        *flows.open_hotel(package.offer.hotel),
        *flows.reserve(package.offer),
        read("text", "note", "Chosen stay"),
        *(step for fare in package.fares for step in flows.choose_fare(fare)),
        *flows.enter_contact(guest),
        fill("Traveler 2", "Robin Achterberg"),
        *flows.enter_card(guest),
        flows.COMPLETE,
        flows.MANAGE,
        GUEST,
        PRICES,
    )


@families.add("room-supply", "L3")
def room_supply(world: World) -> Iterator[Case]:
    """A booking takes a room on each of its nights, and on no other."""
    offer = scenes.scarce(world)
    booked, room = scenes.booked(world, checkout_of(offer)), scenes.room_of(offer)
    for days in (1, 2):
        shifted = offer.search.start + timedelta(days=days)
        search = replace(offer.search, start=shifted, end=shifted + timedelta(days=2))
        yield case(*booked, goto(scenes.rooms_page(replace(offer, search=search))), room)
    yield case(
        *booked, flows.MANAGE, *flows.CANCEL, scenes.STATUS, goto(scenes.rooms_page(offer)), room
    )
