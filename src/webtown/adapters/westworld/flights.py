"""The rows of Noodle Flights, with the answers that our timetable gives."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.catalog.task_source import UnmappedError
from webtown.kit import Airline, Form, Leg, long_day, short_dollars
from webtown.sites.flights import flows
from webtown.sites.flights.app.offers import Offer, offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, read_search, simple_search
from webtown.sites.flights.tasks import draws
from webtown.tasks import Answered, Goal, Task, goal, happened, having_looked, latest

_NONE_FOUND = "No options found"
_ONE_AMOUNT = "Name no other amount."
_RANGES = {"rangeOne": "range_one", "rangeTwo": "range_two", "rangeThree": "range_three"}


def _searching(row: WestworldRow) -> Task:
    row.refuse(infants="seat for an infant", flightSegments="reading of a row with several legs")
    values = row.values
    party = Party(values.get("adults", 1), values.get("children", 0), values.get("lapInfants", 0))
    back = None if values.get("tripType") == "one-way" else values.get("returnDate")
    search = _search(row, values["departureDate"], back, party)
    facts, route = search.facts(), draws.route_of(search.legs[0])
    wants = {
        "route": (),
        "dates": ("trip", "depart", "return"),
        "travelers": ("adults", "children", "infants"),
        "cabin": ("cabin",),
    }
    plain = {key: str(each) if isinstance(each, date) else each for key, each in facts.items()}
    goals = [
        goal(
            f"searched with the right {name}",
            latest("search", **route, **{k: plain[k] for k in keys}),
        )
        for name, keys in wants.items()
    ]
    words = row.said(departureDate=facts["depart"], returnDate=facts["return"])
    return Task(words, goals, flows.search(row.world, search))


def _cheapest(row: WestworldRow) -> Task:
    """One way or there and back: the price, and the flights' numbers."""
    values = row.values
    search = _search(row, values.get("date") or values["departureDate"], values.get("returnDate"))
    every = [_offers(row, search, leg) for leg in search.legs]
    is_direct = re.search(r"direct|non-?stop", row.words.lower())
    best = [draws.cheapest(_direct(row, each) if is_direct else each) for each in every]
    price = _price(row, sum(each[0].price for each in best))
    called = "flight numbers" if len(best) > 1 else "flight number"
    checks = {"price": price} | _numbers(best, every, called=called)
    day, back = search.legs[0].day, search.legs[-1].day
    words = f"{row.said(date=day, departureDate=day, returnDate=back)} {_ONE_AMOUNT}"
    return _asking(row, words, search, checks, f"{_first_numbers(best)}, {price.right[0]}")


def _within_budget(row: WestworldRow) -> Task:
    search = _search(row, row.values["date"])
    every = _offers(row, search, search.legs[0])
    # Its words are the same whether or not a flight is that cheap, so they name no kinds.
    words = f"{row.said(date=search.legs[0].day)} {_ONE_AMOUNT}"
    if not (cheap := [offer for offer in every if offer.price < 100 * row.values["budget"]]):
        none = Answered(
            kind="name", several=True, right=[_NONE_FOUND], names={"at least one option": []}
        )
        return _asking(row, words, search, {"answer": none}, _NONE_FOUND)
    price = _price(row, *(offer.price for offer in cheap))
    checks = {"price": price} | _numbers([cheap], [every], called="")
    return _asking(row, words, search, checks, f"{_first_numbers([cheap])}, {price.right[0]}")


def _total_for_a_party(row: WestworldRow) -> Task:
    search = _in_range(row, "range_one")
    best = [draws.cheapest(_direct(row, _offers(row, search, leg))) for leg in search.legs]
    total = _price(row, search.party.adults * sum(each[0].price for each in best))
    day, back = (leg.day for leg in search.legs)
    words = row.said(dateRange=_say_range(search), departureDate=day, returnDate=back)
    return _asking(row, f"{words} {_ONE_AMOUNT}", search, {"total": total}, total.right[0])


def _several_ranges(row: WestworldRow, *, with_airline: bool = False) -> Task:
    """The cheapest flight of each leg, and perhaps all of one airline's too."""
    searches = {name: _in_range(row, key) for name, key in _RANGES.items()}
    every = [_offers(row, search, leg) for search in searches.values() for leg in search.legs]
    listed = [_direct(row, each) for each in every]
    best = [draws.cheapest(each) for each in listed]
    checks, answer = _numbers(best, every), _first_numbers(best)
    if with_airline:
        airline = _stand_in(row, listed)
        row = replace(row, words=row.words.replace(row.values["airline"]["name"], airline.name))
        its = [offer for each in listed for offer in each if airline in offer.itinerary.airlines]
        numbers = sorted(_numbers_of([its]))
        checks = _numbers(best, every, its)
        checks[f"flights of {airline.name}"] = _naming(
            "set", {*numbers}, {*numbers}, "airline's flight numbers"
        )
        answer = ", ".join([answer, *numbers])
    words = row.said(**{name: _say_range(search) for name, search in searches.items()})
    return _asking(row, words, searches["rangeOne"], checks, answer)


def _stand_in(row: WestworldRow, listed: list[list[Offer]]) -> Airline:
    """For the row's real airline: ours with the fewest options, so that the list stays short."""
    options = Counter(a for each in listed for offer in each for a in offer.itinerary.airlines)
    airline = min(options, key=options.__getitem__)
    row.ours["airline"] = airline.name
    if not (theirs := row.values["airline"]["name"]) or theirs not in row.words:
        raise UnmappedError(f"Its words do not name its airline, {theirs!r:.80}.")
    if any(offer.itinerary.stops for each in listed for offer in each):
        row.add(f"An option counts for {airline.name} if it flies any part of it.")
    return airline


def _search(
    row: WestworldRow, day: str, back: str | None = None, party: Party | None = None
) -> Search:
    """It must be one that the site's own form takes."""
    origin, destination = (row.place(row.values[key]) for key in ("origin", "destination"))
    leg = Leg(origin, destination, row.day(day))
    search = simple_search(leg, row.day(back) if back else None, party, row.cabin())
    form = Form(search.fields())
    if not read_search(row.world, form):
        raise UnmappedError(f"The site refuses that search: {' '.join(form.errors.values())}")
    return search


def _in_range(row: WestworldRow, key: str) -> Search:
    day, back = row.values[key]
    return _search(row, day, back, Party(row.values["passengers"]))


def _offers(row: WestworldRow, search: Search, leg: Leg) -> list[Offer]:
    if not (found := offers(row.world, leg, search.cabin, search.party.seated)):
        raise UnmappedError(f"The town has no flight in {search.cabin} {_say(leg)}.")
    return found


def _direct(row: WestworldRow, every: list[Offer]) -> list[Offer]:
    """Some main places have no non-stop between them, and tasks of ours rely on that."""
    if not (found := draws.non_stops(every)):
        row.add("On a day with no non-stop on sale, count the flights with stops instead.")
    return found or every


def _price(row: WestworldRow, *fares: int) -> Answered:
    """As the results have it, or the checkout with its fee: a row knows of no such fee."""
    fees = (0, rules_of(row.world.variant).guest_fee)
    return Answered(kind="money", right=[short_dollars(f + fee) for f in fares for fee in fees])


def _numbers(
    right: Sequence[list[Offer]],
    every: Sequence[list[Offer]],
    also_asked: Sequence[Offer] = (),
    called: str = "flight numbers",
) -> dict[str, Answered]:
    """For each leg: a flight that is right for it, and none that the row does not ask for."""
    wrong, checks = _numbers_of(every) - _numbers_of([*right, also_asked]), {}
    for index, leg in enumerate(right, start=1):
        name = f"flight number for leg {index}" if len(right) > 1 else "flight number"
        own = _numbers_of([leg])
        checks[name] = _naming("name", own, own | wrong, called)
    return checks


def _numbers_of(legs: Sequence[Sequence[Offer]]) -> set[str]:
    return {number for leg in legs for offer in leg for number in offer.itinerary.key.split("-")}


def _naming(
    kind: Literal["name", "set"], right: set[str], among: set[str], called: str
) -> Answered:
    spelled = {number: [f"{number[:2]} {number[2:]}"] for number in sorted(among)}
    return Answered(kind=kind, called=called, several=True, right=sorted(right), names=spelled)


def _first_numbers(legs: Sequence[list[Offer]]) -> str:
    return ", ".join(leg[0].itinerary.key.replace("-", " and ") for leg in legs)


def _say(leg: Leg) -> str:
    return f"from {leg.origin.code} to {leg.destination.code} on {leg.day}"


def _say_range(search: Search) -> str:
    return " to ".join(long_day(leg.day) for leg in search.legs)


def _asking(
    row: WestworldRow, words: str, search: Search, checks: dict[str, Answered], answer: str
) -> Task:
    looked = happened("prices", **draws.route_of(search.legs[0]))
    goals: dict[str, Goal] = {
        each.name: each
        for name, check in checks.items()
        for each in having_looked("looked up the route", looked, f"gave the right {name}", check)
    }
    return Task(words, list(goals.values()), flows.search(row.world, search), answer)


COUNTERPARTS = {
    "basic_flight_search": Counterpart("one-way", _searching),
    "flight_search_roundtrip": Counterpart("round-trip", _cheapest),
    "flight_search_cheapest": Counterpart("lowest-price", _cheapest),
    "flight_search_budget": Counterpart("lowest-price", _within_budget),
    "airline_search_simple": Counterpart("round-trip", _total_for_a_party),
    "natural_airline_search_simple": Counterpart("round-trip", _total_for_a_party),
    "date_range_search_simplified": Counterpart("cheapest-day", _several_ranges),
    "date_range_search": Counterpart("cheapest-day", partial(_several_ranges, with_airline=True)),
}
