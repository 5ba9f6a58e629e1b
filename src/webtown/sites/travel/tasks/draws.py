"""Draw the parts of an errand, and put them into words and goals."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

from webtown.kit import GOOD_CARDS, Dice, Person, World, counted, draw_person, places, timetable_of
from webtown.sites.travel import flows
from webtown.sites.travel.app.hotels import Hotel
from webtown.sites.travel.app.search import Party, Search
from webtown.tasks import (
    Check,
    Flow,
    Goal,
    any_order,
    click,
    draw_member,
    goal,
    say_card,
    say_day,
    say_list,
    say_sign_in,
)

# What is asked of a row or an event, under the name of each goal.
Wants = dict[str, dict[str, Any]]


def draw_party(dice: Dice, children: int) -> Party:
    ages = sorted(dice.between(1, 17) for _ in range(children))
    return Party(dice.pick([1, 2, 2, 2, 3]), tuple(ages))


def draw_stay(world: World, dice: Dice, *parties: Party) -> Search:
    start = world.today + timedelta(days=dice.between(10, 80))
    place, nights = dice.pick(list(places(world.size).main.values())), dice.between(2, 6)
    return Search("stay", place, start, start + timedelta(days=nights), parties or (Party(),))


def draw_flying(world: World, dice: Dice, trip: str, party: Party) -> Search | None:
    """On a route with several nonstops a day."""
    stay = draw_stay(world, dice, party)
    routes = timetable_of(world).routes_from(stay.place)
    if not (origins := [place for place, services in routes.items() if len(services) > 1]):
        return None
    end = stay.start if trip == "oneway" else stay.end
    return replace(stay, trip=trip, origin=dice.pick(origins), end=end)


def say_party(party: Party) -> str:
    adults, ages = counted(party.adults, "adult"), [str(age) for age in party.children]
    children = counted(len(ages), "child", "children")
    return f"{adults} and {children} aged {say_list(ages)}" if ages else adults


def say_dates(dice: Dice, search: Search) -> str:
    start, end = say_day(dice, search.start), say_day(dice, search.end)
    return dice.pick(
        [
            f"from {start} to {end}",
            f"checking in on {start} and out on {end}",
            f"for {len(search.nights)} nights from {start}",
        ]
    )


def say_stay(dice: Dice, search: Search) -> str:
    """For a search of one room."""
    return f"{say_dates(dice, search)}, in one room for {say_party(search.parties[0])}"


def say_route(dice: Dice, search: Search) -> str:
    origin, there = search.legs[0].origin, search.place
    return dice.pick(
        [f"from {origin.city} to {there.city}", f"from {origin.label} to {there.label}"]
    )


def say_hotel(hotel: Hotel) -> str:
    return f"{hotel.name} in {hotel.place.city}"


def wants_of(search: Search) -> Wants:
    """Rooms may come in any order. The first of these says what and where."""
    facts = search.facts()
    guests = facts["guests"]
    where = ("trip", "origin", "destination") if search.origin else ("trip", "destination")
    wants: Wants = {
        "trip": {key: facts[key] for key in where},
        "dates": {"starts": facts["starts"], "ends": facts["ends"]},
        "adults": {"guests": any_order({"adults": each["adults"]} for each in guests)},
        "children's ages": {"guests": any_order(guests)},
    }
    if not any(party.children for party in search.parties):
        wants["adults"] = wants.pop("children's ages")
    return wants | ({"cabin": {"cabin": search.cabin}} if search.origin else {})


def goals_for(verb: str, check: Callable[..., Check], wants: Wants) -> list[Goal]:
    """One for each want, so that a miss has a name. Without the first, the rest earn nothing."""
    first, *others = (goal(f"{verb} the right {n}", check(**where)) for n, where in wants.items())
    return [first, *(goal(each.name, each.check, needs=first.name) for each in others)]


@dataclass(frozen=True)
class Buyer:
    """A guest with a card in hand, or a member with one that is not the wallet's first."""

    person: Person
    words: str
    arriving: Flow
    paying: Flow
    wants: Wants


def draw_guest(world: World, dice: Dice) -> Buyer:
    person, card = draw_person(dice, world.today), dice.pick(GOOD_CARDS)
    return Buyer(
        person,
        f"Check out as a guest, in the name of {person.name} ({person.email}, {person.phone}),"
        f" with {say_card(card)}.",
        [],
        [*flows.enter_contact(person), *flows.enter_card(person, card), flows.COMPLETE],
        {
            "names": {"names": [person.name]},
            "contact details": {"email": person.email, "phone": person.phone},
            "card": {"card": card[-4:]},
        },
    )


def draw_buyer(world: World, dice: Dice) -> Buyer:
    if dice.chance(50):
        return draw_guest(world, dice)
    user_id, person = draw_member(world, dice)
    ending = world.all("cards", user_id=user_id)[-1]["ending"]
    return Buyer(
        person,
        f"{say_sign_in(dice, person)} Book it on that account in my name, {person.name}, with my"
        f" saved card ending in {ending}.",
        flows.auth_flows.sign_in(person),
        [click("radio", f"Card ending in {ending}"), flows.COMPLETE],
        {
            "names": {"names": [person.name]},
            "account": {"user_id": user_id},
            "card": {"card": ending},
        },
    )
