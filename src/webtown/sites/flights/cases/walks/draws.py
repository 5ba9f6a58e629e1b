"""Draw the routes, parties and flights of a walk."""

from dataclasses import replace
from datetime import date, timedelta

from webtown.cases import Turn
from webtown.kit import CABINS, Leg, Person, draw_person, places
from webtown.sites.flights.app.offers import Offer, Selection, pick_all
from webtown.sites.flights.app.orders import AGES
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, simple_search


def leg(turn: Turn) -> Leg:
    """Often one that was bought on before, so that tickets and seats run out. Mostly soon."""
    today, rules = turn.world.today, rules_of(turn.world.variant)
    bought: list[Leg] = [each for each in turn.memory.get("legs", []) if each.day >= today]
    if bought and turn.dice.chance(50):
        return turn.dice.pick(bought)
    origin, destination = turn.dice.sample(places(turn.world.size).main.values(), 2)
    last = rules.horizon_days if turn.dice.chance(20) else 12
    ahead = turn.number(0, last, rules.check_in_days, rules.alert_days)
    return Leg(origin, destination, today + timedelta(days=ahead))


def search(turn: Turn, most: int) -> Search:
    """For up to so many travelers."""
    dice, first = turn.dice, leg(turn)
    adults = dice.pick([1, dice.between(1, most)])
    children = dice.below(most - adults + 1)
    infants = dice.below(min(adults, most - adults - children) + 1)
    back = first.day + timedelta(days=dice.below(7)) if dice.chance(35) else None
    cabin = dice.pick(list(CABINS)) if dice.chance(25) else "economy"
    return simple_search(first, back, Party(adults, children, infants), cabin)


def offer(turn: Turn, listed: list[Offer]) -> Offer:
    scarcest = min(listed, key=lambda each: each.tickets_left)
    return scarcest if turn.dice.chance(50) else turn.dice.pick(listed)


def selection(turn: Turn) -> Selection | None:
    wanted = search(turn, turn.dice.pick([1, 1, 2, 2, 3]))
    found = pick_all(turn.world, wanted, lambda listed: offer(turn, listed))
    if found:
        turn.memory.setdefault("legs", []).append(found.search.legs[0])
    return found


def travelers(turn: Turn, wanted: Search) -> list[Person]:
    """The walker first. The others are often within days of being too old for their fares."""
    today, flying = turn.world.today, wanted.legs[0].day
    people = [turn.person]
    for kind in wanted.party.kinds[1:]:
        youngest, oldest = AGES[kind]
        too_old = _years_before(flying, min(oldest, 90) + 1)
        latest = min(today, _years_before(flying, youngest))
        born = turn.day(too_old + timedelta(days=1), latest, too_old + timedelta(days=2))
        people.append(replace(draw_person(turn.dice, today), born=born))
    return people


def _years_before(day: date, years: int) -> date:
    return date(day.year - years, day.month, 1) + timedelta(days=day.day - 1)
