"""Set up a search exactly, and leave its results on the screen."""

from dataclasses import replace
from functools import partial

from webtown.kit import CABINS, Dice, World
from webtown.sites.travel import flows
from webtown.sites.travel.app.search import Search
from webtown.sites.travel.tasks import draws
from webtown.tasks import Families, Task, latest, say_day

families = Families()
_ENDINGS = (
    "Stop at the results.",
    "Leave the results open for me, and book nothing.",
    "I only want to see the list of results.",
)


def _searching(world: World, dice: Dice, search: Search, words: list[str]) -> Task:
    goals = draws.goals_for("searched with", partial(latest, "search"), draws.wants_of(search))
    return Task(f"{dice.pick(words)} {dice.pick(_ENDINGS)}", goals, flows.search(world, search))


@families.add("flight-search", "easy", count=14)
def flight_search(world: World, dice: Dice) -> Task | None:
    party = draws.draw_party(dice, dice.pick([0, 0, 1, 2]))
    if not (search := draws.draw_flying(world, dice, dice.pick(["round", "oneway"]), party)):
        return None
    search = replace(search, cabin=dice.pick(["economy", "economy", "premium", "business"]))
    kind, when = "one-way", f"on {say_day(dice, search.start)}"
    if search.trip == "round":
        kind, when = "round-trip", f"leaving {when} and returning on {say_day(dice, search.end)}"
    route, who = draws.say_route(dice, search), draws.say_party(party)
    cabin = CABINS[search.cabin].name.lower()
    words = [
        f"Search for {kind} flights {route} {when}, for {who} in {cabin} class.",
        f"Show me {kind} flights in {cabin} class {route} {when}. It is for {who}.",
        f"For {who}, look up {kind} fares {route} in {cabin} class, {when}.",
    ]
    return _searching(world, dice, search, words)


@families.add("single-room-search", "easy", count=12)
def single_room_search(world: World, dice: Dice) -> Task | None:
    search = draws.draw_stay(world, dice, draws.draw_party(dice, dice.pick([0, 0, 1, 2])))
    city, stay = search.place.city, draws.say_stay(dice, search)
    words = [
        f"Search for hotels in {city} {stay}.",
        f"What is there to stay at in {city} {stay}? Run that search.",
        f"I am planning a stay in {city} {stay}. Bring up the hotels.",
    ]
    return _searching(world, dice, search, words)


@families.add("hotel-search", "medium", count=14, max_steps=60)
def hotel_search(world: World, dice: Dice) -> Task | None:
    parties = [draws.draw_party(dice, dice.below(3)) for _ in range(dice.between(2, 3))]
    if len(set(parties)) < len(parties) or not any(party.children for party in parties):
        return None
    search = draws.draw_stay(world, dice, *parties)
    city, dates = search.place.city, draws.say_dates(dice, search)
    rooms = f"{len(parties)} rooms: " + "; ".join(f"one for {draws.say_party(p)}" for p in parties)
    words = [
        f"Search for hotels in {city} {dates}, with {rooms}.",
        f"Our group is going to {city} {dates}. Search for hotels with {rooms}.",
        f"Bring up stays in {city} {dates}. We need {rooms}.",
    ]
    return _searching(world, dice, search, words)
