"""The rows of Noodle Flights, with the answers that our timetable gives."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

from webtown.kit import Airline, Form, Leg, long_day, short_dollars
from webtown.sites.flights import flows
from webtown.sites.flights.app.offers import Offer, offers
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, Search, read_search, simple_search
from webtown.sites.flights.tasks import draws
from webtown.tasks import (
    Answered,
    Counterpart,
    Goal,
    Task,
    UnmappedError,
    WestworldRow,
    goal,
    happened,
    having_looked,
    latest,
)

_NONE_FOUND = "No options found"
_ONE_AMOUNT = "Name no other amount."
_RANGES = {"rangeOne": "range_one", "rangeTwo": "range_two", "rangeThree": "range_three"}


def _searching(errand: WestworldRow) -> Task:
    errand.refuse(infants="seat for an infant", flightSegments="reading of a row with several legs")
    values = errand.values
    party = Party(values.get("adults", 1), values.get("children", 0), values.get("lapInfants", 0))
    back = None if values.get("tripType") == "one-way" else values.get("returnDate")
    search = _search(errand, values["departureDate"], back, party)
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
    words = errand.said(departureDate=facts["depart"], returnDate=facts["return"])
    return Task(words, goals, flows.search(errand.world, search))


def _cheapest(errand: WestworldRow) -> Task:
    """One way or there and back: the price, and the flights' numbers."""
    values = errand.values
    search = _search(
        errand, values.get("date") or values["departureDate"], values.get("returnDate")
    )
    every = [_offers(errand, search, leg) for leg in search.legs]
    is_direct = re.search(r"direct|non-?stop", errand.words.lower())
    best = [draws.cheapest(_direct(errand, each) if is_direct else each) for each in every]
    price = _price(errand, sum(each[0].price for each in best))
    checks = {"price": price} | _numbers(
        best, every, called=f"flight number{'s' * (len(best) > 1)}"
    )
    day, back = search.legs[0].day, search.legs[-1].day
    words = f"{errand.said(date=day, departureDate=day, returnDate=back)} {_ONE_AMOUNT}"
    return _asking(errand, words, search, checks, f"{_first_numbers(best)}, {price.right[0]}")


def _within_budget(errand: WestworldRow) -> Task:
    search = _search(errand, errand.values["date"])
    every = _offers(errand, search, search.legs[0])
    # Its words are the same whether or not a flight is that cheap, so they name no kinds.
    words = f"{errand.said(date=search.legs[0].day)} {_ONE_AMOUNT}"
    if not (cheap := [offer for offer in every if offer.price < 100 * errand.values["budget"]]):
        none = Answered(
            kind="name", several=True, right=[_NONE_FOUND], names={"at least one option": []}
        )
        return _asking(errand, words, search, {"answer": none}, _NONE_FOUND)
    price = _price(errand, *(offer.price for offer in cheap))
    checks = {"price": price} | _numbers([cheap], [every], called="")
    return _asking(errand, words, search, checks, f"{_first_numbers([cheap])}, {price.right[0]}")


def _total_for_a_party(errand: WestworldRow) -> Task:
    search = _in_range(errand, "range_one")
    best = [draws.cheapest(_direct(errand, _offers(errand, search, leg))) for leg in search.legs]
    total = _price(errand, search.party.adults * sum(each[0].price for each in best))
    day, back = (leg.day for leg in search.legs)
    words = errand.said(dateRange=_say_range(search), departureDate=day, returnDate=back)
    return _asking(errand, f"{words} {_ONE_AMOUNT}", search, {"total": total}, total.right[0])


def _several_ranges(errand: WestworldRow, *, with_airline: bool = False) -> Task:
    """The cheapest flight of each leg, and perhaps all of one airline's too."""
    searches = {name: _in_range(errand, key) for name, key in _RANGES.items()}
    every = [_offers(errand, search, leg) for search in searches.values() for leg in search.legs]
    listed = [_direct(errand, each) for each in every]
    best = [draws.cheapest(each) for each in listed]
    checks, answer = _numbers(best, every), _first_numbers(best)
    if with_airline:
        airline = _stand_in(errand, listed)
        errand = replace(
            errand, words=errand.words.replace(errand.values["airline"]["name"], airline.name)
        )
        its = [offer for each in listed for offer in each if airline in offer.itinerary.airlines]
        numbers = sorted(_numbers_of([its]))
        checks = _numbers(best, every, its)
        checks[f"flights of {airline.name}"] = _naming(
            "set", {*numbers}, {*numbers}, "airline's flight numbers"
        )
        answer = ", ".join([answer, *numbers])
    words = errand.said(**{name: _say_range(search) for name, search in searches.items()})
    return _asking(errand, words, searches["rangeOne"], checks, answer)


def _stand_in(errand: WestworldRow, listed: list[list[Offer]]) -> Airline:
    """For the row's real airline: ours with the fewest options, so that the list stays short."""
    options = Counter(a for each in listed for offer in each for a in offer.itinerary.airlines)
    airline = min(options, key=options.__getitem__)
    errand.ours["airline"] = airline.name
    if not (theirs := errand.values["airline"]["name"]) or theirs not in errand.words:
        raise UnmappedError(f"Its words do not name its airline, {theirs!r:.80}.")
    if any(offer.itinerary.stops for each in listed for offer in each):
        errand.add(f"An option counts for {airline.name} if it flies any part of it.")
    return airline


def _search(
    errand: WestworldRow, day: str, back: str | None = None, party: Party | None = None
) -> Search:
    """It must be one that the site's own form takes."""
    origin, destination = (errand.place(errand.values[key]) for key in ("origin", "destination"))
    leg = Leg(origin, destination, errand.day(day))
    search = simple_search(leg, errand.day(back) if back else None, party, errand.cabin())
    form = Form(search.fields())
    if not read_search(errand.world, form):
        raise UnmappedError(f"The site refuses that search: {' '.join(form.errors.values())}")
    return search


def _in_range(errand: WestworldRow, key: str) -> Search:
    day, back = errand.values[key]
    return _search(errand, day, back, Party(errand.values["passengers"]))


def _offers(errand: WestworldRow, search: Search, leg: Leg) -> list[Offer]:
    if not (found := offers(errand.world, leg, search.cabin, search.party.seated)):
        raise UnmappedError(f"The town has no flight in {search.cabin} {_say(leg)}.")
    return found


def _direct(errand: WestworldRow, every: list[Offer]) -> list[Offer]:
    """Some main places have no non-stop between them, and tasks of ours rely on that."""
    if not (found := draws.non_stops(every)):
        errand.add("On a day with no non-stop on sale, count the flights with stops instead.")
    return found or every


def _price(errand: WestworldRow, *fares: int) -> Answered:
    """As the results have it, or the checkout with its fee: a row knows of no such fee."""
    fees = (0, rules_of(errand.world.variant).guest_fee)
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
    errand: WestworldRow, words: str, search: Search, checks: dict[str, Answered], answer: str
) -> Task:
    looked = happened("prices", **draws.route_of(search.legs[0]))
    goals: dict[str, Goal] = {
        each.name: each
        for name, check in checks.items()
        for each in having_looked("looked up the route", looked, f"gave the right {name}", check)
    }
    return Task(words, list(goals.values()), flows.search(errand.world, search), answer)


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
