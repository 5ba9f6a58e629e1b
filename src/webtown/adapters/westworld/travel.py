"""The rows of Travelpedia, which all ask for a search."""

from collections.abc import Mapping
from datetime import date, timedelta
from functools import partial
from typing import Any

from webtown.adapters.westworld.rows import Counterpart, WestworldRow
from webtown.adapters.westworld.stay_dates import date_words, stay_by_rule
from webtown.catalog.task_source import UnmappedError
from webtown.kit import Form, places
from webtown.sites.travel import flows
from webtown.sites.travel.app.search import Party, Search, read_search
from webtown.sites.travel.tasks import draws
from webtown.tasks import Task, latest, one_of


def _flying(row: WestworldRow) -> Task:
    row.refuse(
        infants="infants' fare", lapInfants="infants' fare", flightSegments="multi-city search"
    )
    values = row.values
    start = row.day(values["departureDate"])
    is_round = values.get("tripType") != "one-way" and "returnDate" in values
    search = Search(
        "round" if is_round else "oneway",
        row.place(values["destination"]),
        start,
        row.day(values["returnDate"]) if is_round else start,
        (_party(values),),
        row.place(values["origin"]),
        row.cabin(),
    )
    return _task(row, search, row.said(departureDate=start, returnDate=search.end))


def _staying(row: WestworldRow) -> Task:
    row.refuse(addCar="car hire", addFlight="package without a city to leave from")
    values = row.values
    rule = (values.get("_patternMetadata") or {}).get("patternType", "")
    start, end = _dates(row, rule)
    parties = tuple(map(_party, values.get("rooms") or [values]))
    words = row.said(**date_words(rule, start, end))
    return _task(row, Search("stay", row.place(values["city"]), start, end, parties), words)


def _dates(row: WestworldRow, rule: str) -> tuple[date, date]:
    values = row.values
    if rule and (base := values.get("_baseDateFormula")):
        given = values["_patternMetadata"].get("patternParams") or {}
        if stay := stay_by_rule(row.day(base), rule, given):
            return stay[0], stay[0] + timedelta(days=stay[1])
    return row.day(values["checkin"]), row.day(values["checkout"])


def _party(values: Mapping[str, Any]) -> Party:
    ages = tuple(sorted(values.get("child_ages") or ()))
    if len(ages) != (values.get("children") or 0):
        raise UnmappedError("The site asks for each child's age, which the row does not give.")
    return Party(values.get("adults", 1), ages)


def _task(row: WestworldRow, search: Search, words: str) -> Task:
    form = Form(search.params)
    if not read_search(row.world, form):
        raise UnmappedError(f"The site refuses that search: {' '.join(form.errors.values())}")
    wants, place = draws.wants_of(search), search.place
    if search.has_stay and not place.is_main:  # such a city is listed once for each airport
        others = places(row.world.size).others.values()
        codes = [p.code for p in others if (p.city, p.country) == (place.city, place.country)]
        wants["trip"]["destination"] = one_of(codes)
    goals = draws.goals_for("searched with", partial(latest, "search"), wants)
    return Task(words, goals, flows.search(row.world, search))


COUNTERPARTS = {
    "basic_flight_search": Counterpart("flight-search", _flying),
    "hotel_search": Counterpart("hotel-search", _staying),
    "single_room_hotel_search": Counterpart("single-room-search", _staying),
}
