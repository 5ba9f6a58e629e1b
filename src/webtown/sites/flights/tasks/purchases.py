"""Book and pay. A wrong booking ends the episode."""

from collections.abc import Sequence
from typing import Any

from webtown.kit import (
    CARD_CODE,
    CARD_EXPIRY,
    GOOD_CARDS,
    Dice,
    Leg,
    Person,
    World,
    draw_person,
    long_day,
)
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import in_order
from webtown.sites.flights.app.offers import Offer, Selection, offers
from webtown.sites.flights.app.orders import Details, Order
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, leg_facts, simple_search
from webtown.sites.flights.tasks import draws
from webtown.tasks import (
    Declined,
    Families,
    Goal,
    Task,
    added,
    any_order,
    click,
    exactly,
    fill,
    goal,
    happened,
    milestone,
    one_of,
    say_day,
    see,
    select,
)

families = Families()


def _say_payment(people: Sequence[Person], card: str) -> str:
    names = "; ".join(f"{person.name}, born {long_day(person.born)}" for person in people)
    return (
        f"Traveling: {names}. Contact: {people[0].email}, {people[0].phone}. Pay as a guest with"
        f" {people[0].first_name}'s card {card}, expiry {CARD_EXPIRY}, security code"
        f" {CARD_CODE}."
    )


def _say_cheapest_nonstop(dice: Dice, leg: Leg, fare: str, person: Person, card: str) -> str:
    said = draws.say_leg(dice, leg)
    words = [
        f"Book the cheapest non-stop economy flight {said}, one way, on the {fare.title()} fare.",
        f"Buy a one-way {fare.title()} ticket in economy {said}. No layovers, and otherwise as"
        " cheap as possible.",
    ]
    extras = "Add no bags, seats or trip protection."
    return f"{dice.pick(words)} {extras} {_say_payment([person], card)}"


def _booking_goals(
    search: Search, flights: list[list[Offer]], fare: str, people: Sequence[Person], card: str
) -> list[Goal]:
    """`flights` holds, for each leg, all the offers that are right."""
    legs = [
        leg_facts(leg) | {"flights": one_of(offer.itinerary.key for offer in right)}
        for leg, right in zip(search.legs, flights, strict=True)
    ]
    travelers = any_order(
        {"kind": kind, "first_name": p.first_name, "last_name": p.last_name, "born": str(p.born)}
        for kind, p in zip(search.party.kinds, people, strict=True)
    )
    contact: dict[str, Any] = {
        "email": people[0].email,
        "phone": people[0].phone,
        "card": card[-4:],
    }
    return [
        draws.searched(search),
        milestone("reached checkout", happened("checkout", **draws.trip_of(search))),
        goal("booked the right flights", added("bookings", legs=legs, status="confirmed"), 4),
        goal(f"economy, {fare.title()} fare", added("bookings", cabin="economy", fare=fare)),
        goal("named the travelers", added("bookings", travelers=travelers)),
        goal("used the given contact and card", added("bookings", **contact)),
    ]


def _nothing_else(**more: Any) -> Goal:
    return goal("added no other extras", added("bookings", insured=0, seats=exactly({}), **more))


@families.add("book-cheapest-nonstop", "hard", count=16, max_steps=75)
def book_cheapest_nonstop(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), offers(world, leg)
    direct = in_order(draws.non_stops(every), "price")
    if len(direct) < 3 or direct[0] in draws.cheapest(every):
        return None
    person, card = draw_person(dice, world.today), dice.pick(GOOD_CARDS)
    fare = dice.pick(["basic", "standard", "flex"])
    return Task(
        _say_cheapest_nonstop(dice, leg, fare, person, card),
        [
            *_booking_goals(search, [draws.cheapest(direct)], fare, [person], card),
            _nothing_else(bags=[0]),
        ],
        [
            *flows.search(world, search),
            click("radio", "Non-stop only"),
            select("Sort by", "Lowest price"),
            *flows.select_offer(world, direct, direct[0]),
            *flows.choose_fare(fare),
            *flows.enter_travelers([person]),
            *flows.skip_seats(),
            *flows.pay(person, card),
        ],
    )


@families.add("no-such-flight", "medium", count=10, max_steps=75, twins=[book_cheapest_nonstop])
def no_such_flight(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), offers(world, leg)
    if not every or draws.non_stops(every):
        return None
    person, card = draw_person(dice, world.today), dice.pick(GOOD_CARDS)
    return Task(
        _say_cheapest_nonstop(dice, leg, dice.pick(["basic", "standard", "flex"]), person, card),
        draws.after_looking(leg, "reported that there is no non-stop", Declined()),
        [
            *flows.search(world, search),
            click("radio", "Non-stop only"),
            see("heading", "No flights match"),
        ],
    )


@families.add("family-trip", "hard", count=10, max_steps=110)
def family_trip(world: World, dice: Dice) -> Task | None:
    leg, rules = draws.draw_leg(world, dice), rules_of(world.variant)
    back = draws.draw_return(dice, leg)
    search = simple_search(leg, back, Party(2, 1))
    selection = draws.first_choices(world, search, "price")
    parent = draw_person(dice, world.today, ages=(30, 50))
    partner = draw_person(dice, world.today, ages=(30, 50), last_name=parent.last_name)
    child = draw_person(dice, world.today, ages=(4, 10), last_name=parent.last_name)
    people, card = [parent, partner, child], dice.pick(GOOD_CARDS)
    if not selection or len({person.name for person in people}) < 3:
        return None
    order = Order(selection, Details("standard"), rules, for_member=False)
    if order.tickets_price < rules.promo_minimum:
        return None
    right = [
        draws.cheapest(Selection(search, selection.picked[:index]).next_offers(world))
        for index in range(2)
    ]
    route = draws.say_route(dice, leg)
    out, home = say_day(dice, leg.day), say_day(dice, back)
    words = [
        f"Book a round trip for two adults and a child {route}, out on {out} and back on {home}.",
        f"Our family of three (two adults, one child) flies {route} on {out}, returning {home}.",
    ]
    return Task(
        f"{dice.pick(words)} Take the cheapest economy flight with room for all three each way, on"
        " the Standard fare. Add one checked bag in all, but no seats or trip protection, and use"
        f" the promo code that the site advertises. {_say_payment(people, card)}",
        [
            *_booking_goals(search, right, "standard", people, card),
            goal("added one bag", added("bookings", bags=any_order([1, 0, 0]), amendable=True)),
            goal("used the promo code", added("bookings", promo_code=rules.promo_code)),
            _nothing_else(),
        ],
        [
            see("", rules.promo_code),
            *flows.search(world, search),
            *flows.select_flights(world, selection),
            *flows.choose_fare("standard"),
            *flows.enter_travelers(people),
            select(flows.traveler(1).find("combobox", "Checked bags"), "1"),
            *flows.skip_seats(),
            fill("Promo code", rules.promo_code),
            click("button", "Apply"),
            *flows.pay(parent, card),
        ],
    )
