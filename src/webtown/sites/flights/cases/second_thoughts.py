"""Changing one's mind: in a second tab, by skipping seats, or by going back to what one had."""

from collections.abc import Iterator
from dataclasses import replace
from datetime import timedelta

from webtown.cases import (
    ERRORS,
    HEADING,
    TOAST,
    Case,
    CaseFamilies,
    Checkpoint,
    Flow,
    ReadUrl,
    case,
    click,
    close_tab,
    double_click,
    fill,
    goto,
    new_tab,
    read,
    select,
)
from webtown.kit import World, members
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import Selection, offers
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.cases import scenes
from webtown.sites.flights.cases.scenes import ALERTS, CARDS, PAYMENTS, PRICE

families = CaseFamilies()
_TO_SEATS = click("button", "Continue to seats")
_SAVE_SEATS, _CONFIRM = click("button", "Save seats"), click("button", "Confirm change")


def _meanwhile(steps: Flow) -> Flow:
    return [new_tab(), *steps, close_tab()]


@families.add("second-tab", "L3")
def second_tab(world: World) -> Iterator[Case]:
    first, other = scenes.trip(world, "tab"), scenes.trip(world, "other tab", back=True)
    people = scenes.people(world, "tab")
    switch = _meanwhile(scenes.to_payment(other, people, "flex"))
    entered = [*scenes.to_travelers(first), *flows.enter_travelers(people)]
    pay = flows.pay(people[0])
    yield case(*entered, *flows.skip_seats(), *switch, *pay, HEADING, ERRORS, PRICE)
    yield case(*entered, *switch, _TO_SEATS, HEADING, ERRORS, PRICE, Checkpoint())
    yield case(*entered, _TO_SEATS, *switch, flows.confirm_seats(first)[0], TOAST, PRICE)

    member, booking = scenes.seeded_trips(world, "standard")[0]
    start, bags = scenes.opened(member, booking), goto(f"{booking.url}/bags")
    pay_for_bags = click("button", "Pay for bags")
    one_bag = _meanwhile([bags, select("Bags for", "1"), pay_for_bags])
    ask, cancel = flows.cancel()
    yield case(*start, ask, *one_bag, cancel, TOAST, PAYMENTS)
    yield case(*start, bags, select("Bags for", "2"), *one_bag, pay_for_bags, TOAST, PAYMENTS)
    early, late, *_ = booking.alternatives(0, booking.itineraries[0].leg.day - timedelta(days=1))
    moved = _meanwhile([goto(booking.url), *flows.review_change(0, late.itinerary), _CONFIRM])
    review = flows.review_change(0, early.itinerary)
    yield case(*start, *review, *moved, _CONFIRM, TOAST, PAYMENTS)
    seat = click(scenes.free_seats(world, booking.flights[0], legroom=True)[0])
    yield case(*start, click("link", "Choose seats"), seat, *moved, _SAVE_SEATS, TOAST, PAYMENTS)

    alerts, remove = goto("/account/alerts"), click("button", "Remove")
    yield case(*flows.sign_in(member), alerts, *_meanwhile([alerts, remove]), remove, TOAST, ALERTS)
    paid_twice = [*entered, *flows.skip_seats(), *pay[:-1], double_click("button", "Pay $")]
    signed_in = flows.sign_in(members(world)[1])
    yield case(*signed_in, *paid_twice, scenes.REFERENCE, goto("/trips"), CARDS)


@families.add("paid-once", "L2")
def paid_once(world: World) -> Iterator[Case]:
    selection, people = scenes.trip(world, "skip", back=True), scenes.people(world, "skip")
    seat = scenes.free_seats(world, selection.picked[0].itinerary.flights[0], legroom=True)[0]
    picked = [*scenes.to_travelers(selection), *flows.enter_travelers(people), _TO_SEATS]
    picked += [click(seat), click("button", "Next flight")]
    yield case(*picked, PRICE, click("link", "Skip seats"), ReadUrl(), PRICE)

    for member, booking in scenes.seeded_trips(world, "basic", "standard")[:2]:
        (roomy, *_), (plain, *_) = (
            scenes.free_seats(world, booking.flights[0], legroom=each) for each in (True, False)
        )
        steps = scenes.opened(member, booking)
        for seat in (roomy, plain, roomy):
            steps += [click("link", "Choose seats"), click(seat), _SAVE_SEATS]
        yield case(*steps, read("text", "region", "Flight 1"), PAYMENTS)

    (leg,) = scenes.legs(world, 1, "there and back")
    cheap, *_, dear = in_order(offers(world, leg), "price")
    steps = scenes.booked(Selection(simple_search(leg), (cheap,)), people, "flex")
    steps.append(click("link", "Manage this booking"))
    for offer in (dear, cheap, dear):
        steps += [*flows.review_change(0, offer.itinerary), _CONFIRM]
    yield case(*steps, PAYMENTS)


@families.add("infants", "L2")
def infants(world: World) -> Iterator[Case]:
    party = Party(1, 0, 1)
    selection = scenes.trip(world, "infant", party)
    adult, infant = scenes.people(world, "infant", party)
    entered = [*scenes.to_travelers(selection), *flows.enter_travelers([adult, infant]), _TO_SEATS]
    yield case(*entered, *flows.confirm_seats(selection), read("text", "region", "Travelers"))

    birthday = selection.search.legs[0].day + timedelta(days=3)
    infant = replace(infant, born=birthday.replace(year=birthday.year - 2))
    change = [
        *scenes.booked(selection, [adult, infant], "flex"),
        goto("/trips/{reference}/change/1"),
    ]
    for day in (birthday - timedelta(days=1), birthday):
        show = [fill("New date", flows.typed(day)), click("button", "Show flights")]
        yield case(*change, *show, ERRORS, CARDS)


@families.add("overnight", "L2")
def overnight(world: World) -> Iterator[Case]:
    leg, people = scenes.leg(world, "SFO-LHR"), scenes.people(world, "overnight")
    offer = max(offers(world, leg), key=lambda offer: offer.itinerary.landing)
    selection = Selection(simple_search(leg), (offer,))
    seats = [*scenes.to_travelers(selection), *flows.enter_travelers(people), _TO_SEATS]
    yield case(*seats, read("text", "complementary", "Your trip"), Checkpoint())
    manage = click("link", "Manage this booking")
    yield case(*scenes.booked(selection, people), manage, read("text", "region", "Flight 1"))
