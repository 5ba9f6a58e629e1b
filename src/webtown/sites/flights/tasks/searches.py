"""Find flights that fit and take them to the checkout, without paying."""

from dataclasses import replace
from datetime import timedelta
from typing import Any

from webtown.kit import CABINS, Bags, Dice, World, timetable_of
from webtown.sites.flights import flows
from webtown.sites.flights.app.filters import day_part, in_order
from webtown.sites.flights.app.offers import Offer, offers
from webtown.sites.flights.app.search import Party, Search, simple_search
from webtown.sites.flights.tasks import draws
from webtown.tasks import (
    Families,
    Goal,
    Target,
    Task,
    at_least,
    at_most,
    click,
    fill,
    goal,
    latest,
    one_of,
    say_day,
    select,
)

families = Families()
_REACHED = "reached checkout with the trip"
_BUDGET = 500
_KM_NEAR_BUDGET = range(3500, 8000)  # in economy; other routes are not worth pricing


def _say_stop(dice: Dice) -> str:
    return dice.pick(
        [
            "Go as far as the checkout, where it asks who is traveling, and do not pay.",
            "Proceed to checkout, but stop at the traveler details.",
            "Stop once the checkout asks for the travelers' names; I will take it from there.",
        ]
    )


def _say_party_and_cabin(search: Search) -> str:
    return f"{draws.say_party(search.party)} in {CABINS[search.cabin].name.lower()}"


def _goals(search: Search, constraints: dict[str, dict[str, Any]]) -> list[Goal]:
    party = _say_party_and_cabin(search)
    wanted = {party: vars(search.party) | {"cabin": search.cabin}} | constraints
    return [
        draws.searched(search),
        goal(_REACHED, latest("checkout", **draws.trip_of(search)), 2),
        *(
            goal(name, latest("checkout", **where), needs=_REACHED)
            for name, where in wanted.items()
        ),
    ]


def _any_flights(world: World, dice: Dice, search: Search, openings: list[str]) -> Task | None:
    selection = draws.first_choices(world, search)
    if not selection:
        return None
    party = _say_party_and_cabin(search)
    return Task(
        f"{dice.pick(openings)} for {party}. Any flights will do. {_say_stop(dice)}",
        _goals(search, {}),
        [
            *flows.search(world, search),
            *flows.select_flights(world, selection),
            *flows.choose_fare("basic"),
        ],
    )


def _draw_travelers(dice: Dice) -> tuple[Party, str]:
    party = Party(dice.between(1, 3), dice.pick([0, 0, 1, 2]), dice.pick([0, 0, 0, 1]))
    return party, dice.pick(["economy", "economy", "premium", "business"])


@families.add("one-way", "easy", count=16)
def one_way(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    said = draws.say_leg(dice, leg)
    openings = [f"Find a one-way flight {said}", f"I need a one-way ticket {said}"]
    return _any_flights(world, dice, simple_search(leg, None, *_draw_travelers(dice)), openings)


@families.add("round-trip", "easy", count=16)
def round_trip(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    back = draws.draw_return(dice, leg)
    route = draws.say_route(dice, leg)
    out, home = say_day(dice, leg.day), say_day(dice, back)
    openings = [
        f"Find a round trip {route}, departing {out} and returning {home},",
        f"We fly {route} on {out} and come back on {home}. Set up the round trip",
        f"Get return flights {route}, out on {out} and back {(back - leg.day).days} days later,",
    ]
    return _any_flights(world, dice, simple_search(leg, back, *_draw_travelers(dice)), openings)


@families.add("multi-city", "hard", count=10, max_steps=70)
def multi_city(world: World, dice: Dice) -> Task | None:
    legs = [draws.draw_leg(world, dice)]
    for _ in range(dice.between(1, 2)):
        onward = draws.draw_leg(world, dice, legs[-1].destination)
        legs.append(replace(onward, day=legs[-1].day + timedelta(days=dice.between(3, 7))))
    if legs[1].destination is legs[0].origin:
        return None
    said = ", then ".join(draws.say_leg(dice, leg) for leg in legs)
    openings = [f"Put together one multi-city trip: {said},", f"In a single booking, fly {said},"]
    search = Search("multi", tuple(legs), Party(dice.between(1, 2)))
    return _any_flights(world, dice, search, openings)


@families.add("morning-nonstop", "medium", count=16)
def morning_nonstop(world: World, dice: Dice) -> Task | None:
    leg, cabin = draws.draw_leg(world, dice), dice.pick(["economy", "economy", "premium"])
    reach = (
        leg.origin.airport.kilometres_to(leg.destination.airport)
        * CABINS[cabin].price_percent
        // 100
    )
    if (
        reach not in _KM_NEAR_BUDGET
        or len(timetable_of(world).between(leg.origin, leg.destination)) < 3
    ):
        return None
    search, every = simple_search(leg, cabin=cabin), offers(world, leg, cabin)

    def fits(offer: Offer) -> tuple[bool, bool, bool]:
        trip = offer.itinerary
        return not trip.stops, offer.price < 100 * _BUDGET, trip.departs.hour < 12

    # Each constraint must be the only thing wrong with some flight.
    if len({fits(offer) for offer in every if sum(fits(offer)) >= 2}) < 4:
        return None
    right = in_order([offer for offer in every if all(fits(offer))], "best")
    said = f"{draws.say_leg(dice, leg)}, one way for one adult in {CABINS[cabin].name.lower()}"
    words = [
        f"Find a flight {said}: non-stop, under ${_BUDGET}, leaving in the morning.",
        f"I need to fly {said}. It must be non-stop, leave before noon and cost under ${_BUDGET}.",
        f"Get me a morning departure {said}, with no stops and a fare under ${_BUDGET}.",
    ]
    constraints: dict[str, dict[str, Any]] = {
        "non-stop": {"stops": 0},
        f"under ${_BUDGET}": {"dollars": at_most(_BUDGET - 1)},
        "leaves in the morning": {"leaves": "morning"},
    }
    return Task(
        f"{dice.pick(words)} {_say_stop(dice)}",
        _goals(search, constraints),
        [
            *flows.search(world, search),
            click("radio", "Non-stop only"),
            click(Target("group", "Departure time").find("checkbox", "Morning")),
            fill(Target("slider", "Maximum price"), str(_BUDGET - 1)),
            *flows.select_offer(world, right, right[0]),
            *flows.choose_fare("basic"),
        ],
    )


@families.add("airline-with-bag", "medium", count=12)
def airline_with_bag(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), in_order(offers(world, leg), "best")
    single = [offer for offer in every[2:] if len(offer.itinerary.airlines) == 1]
    if not single:
        return None
    offer = dice.pick(single)
    (airline,), part = offer.itinerary.airlines, day_part(offer.itinerary.arrives.hour)
    when = {"morning": "before noon", "afternoon": "from noon to 6 PM", "evening": "from 6 PM on"}
    said = f"{draws.say_leg(dice, leg)}, one way for one adult in economy"
    words = [
        f"Find a flight {said}, flown all the way by {airline.name} and landing {when[part]}.",
        f"I only fly {airline.name}. Get me {said}, arriving {when[part]} local time.",
    ]
    constraints: dict[str, dict[str, Any]] = {
        f"flown by {airline.name}": {"airlines": [airline.name]},
        f"lands in the {part}": {"lands": part},
        "includes a checked bag": {"bags": at_least(Bags.CHECKED.value)},
    }
    its_own = [each for each in every if airline in each.itinerary.airlines]
    return Task(
        f"{dice.pick(words)} Choose a fare that includes a checked bag. {_say_stop(dice)}",
        _goals(search, constraints),
        [
            *flows.search(world, search),
            click("checkbox", airline.name),
            *flows.select_offer(world, its_own, offer),
            *flows.choose_fare("basic" if offer.bags == Bags.CHECKED else "flex"),
        ],
    )


@families.add("lowest-emissions", "medium", count=10, held_out=True)
def lowest_emissions(world: World, dice: Dice) -> Task | None:
    leg = draws.draw_leg(world, dice)
    search, every = simple_search(leg), in_order(offers(world, leg), "emissions")
    greenest = [offer for offer in every if offer.emissions == every[0].emissions]
    if len(every) < 6 or in_order(every, "best")[0] in greenest:
        return None
    said = f"{draws.say_leg(dice, leg)}, one way for one adult in economy"
    words = [
        f"Choose the flight with the lowest emissions {said}.",
        f"I am flying {said}. Whatever it costs, pick the option that emits the least CO2.",
    ]
    keys = one_of([offer.itinerary.key] for offer in greenest)
    return Task(
        f"{dice.pick(words)} {_say_stop(dice)}",
        _goals(search, {"has the lowest emissions": {"flights": keys}}),
        [
            *flows.search(world, search),
            select("Sort by", "Lowest emissions"),
            *flows.select_offer(world, every, greenest[0]),
            *flows.choose_fare("basic"),
        ],
    )
