"""`FlightBookingEvaluator`: a search and its checkout in a few keys, as Westworld writes it."""

import re
from datetime import date, timedelta
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from webtown.kit import EPOCH, PUBLIC, Leg, World, nearest, places, stored_place
from webtown.sites.flights import flows
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import Party, simple_search
from webtown.sites.flights.tasks.draws import first_choices
from webtown.tasks import EvaluatorSettings, Flow, Goal, Rubric, dates_in, goal, latest

_FIRST_DAY = EPOCH.date()
_LAST_DAY = _FIRST_DAY + timedelta(days=rules_of(PUBLIC).horizon_days)
IRREVERSIBLE = ["bookings"]
MAY_CHANGE = ["payments"]  # each goes with a change to a booking, which is judged
_YEAR_FIRST = re.compile(r"(\d{4})[/.-] ?(\d\d?)[/.-] ?(\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"(?<![\d:])(\d\d?) ?[/.-] ?(\d\d?)(?: ?[/.-] ?(\d{4}|\d\d))?(?!\d)")
_MONTH_NAME = re.compile("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", re.IGNORECASE)


def _airport_code(text: str) -> str:
    if place := places("full").airport_named(text):
        return place.code
    names = [name for place in places("full").main.values() for name in (place.code, place.city)]
    raise ValueError(f"no airport is called {text!r}; did you mean {nearest(text, names)!r}?")


def _bookable(day: date) -> date:
    if not _FIRST_DAY <= day <= _LAST_DAY:
        raise ValueError(f"the site sells flights from {_FIRST_DAY} to {_LAST_DAY}")
    return day


def _as_a_spreadsheet_saves_it(value: object) -> object:
    if isinstance(value, date):
        return value
    text = " ".join(str(value)[:100].split())
    if len(_YEAR_FIRST.findall(text) or _YEAR_LAST.findall(text)) > 1:
        raise ValueError(f"{value!r:.80} is not one date; write it as YYYY-MM-DD")
    if found := _YEAR_FIRST.search(text):
        return date(*map(int, found.groups()))
    # Whatever stands around it, such as a weekday or a time, does not say which part is the day.
    if not _MONTH_NAME.search(text) and (found := _YEAR_LAST.search(text)):
        first, second = int(found[1]), int(found[2])
        if first != second and max(first, second) <= 12:
            raise ValueError(f"{value!r:.80} could be two dates; write it as YYYY-MM-DD")
        year = int(found[3] or EPOCH.year)
        return date(year if year > 99 else 2000 + year, min(first, second), max(first, second))
    if len(days := dates_in(text)) != 1:
        raise ValueError(f"{value!r:.80} is not a date; write it as YYYY-MM-DD")
    return days.pop()


Airport = Annotated[str, AfterValidator(_airport_code)]
Day = Annotated[date, BeforeValidator(_as_a_spreadsheet_saves_it), AfterValidator(_bookable)]


class FlightBooking(EvaluatorSettings):
    """What is left out is not checked, whatever the task's words say."""

    type: Literal["FlightBookingEvaluator"]
    expected_origin: Airport
    expected_destination: Airport
    expected_passengers: int | None = Field(default=None, ge=1, le=9)
    expected_adults: int | None = Field(default=None, ge=1, le=9)
    expected_trip: Literal["round", "oneway"] | None = None
    expected_departure_date: Day | None = None
    expected_return_date: Day | None = None
    expected_cabin: Literal["economy", "premium", "business", "first"] | None = None
    must_reach_checkout: bool = False

    @model_validator(mode="after")
    def _can_be_flown(self) -> Self:
        if self.expected_origin == self.expected_destination:
            raise ValueError("the origin and the destination are the same airport")
        if (self.expected_return_date or _LAST_DAY) < (self.expected_departure_date or _FIRST_DAY):
            raise ValueError("the return date is before the departure date")
        if self.expected_trip == "oneway" and self.expected_return_date:
            raise ValueError("a one-way trip has no return date")
        if (self.expected_adults or 1) > (self.expected_passengers or 9):
            raise ValueError("there are more adults than passengers")
        return self

    def rubric(self) -> Rubric:
        route = {"origin": self.expected_origin, "destination": self.expected_destination}
        optional: dict[str, tuple[str, Any]] = {
            "passengers": ("number of passengers", self.expected_passengers),
            "adults": ("number of adults", self.expected_adults),
            "trip": ("kind of trip", self.expected_trip),
            "depart": ("departure date", self.expected_departure_date),
            "return": ("return date", self.expected_return_date),
            "cabin": ("cabin", self.expected_cabin),
        }
        wanted = {
            key: str(value) if isinstance(value, date) else value
            for key, (_, value) in optional.items()
            if value is not None
        }
        parts = {"route": route} | {optional[key][0]: {key: wanted[key]} for key in wanted}
        goals = [
            Goal(
                name=f"searched with the right {name}",
                check=latest("search", **route | where),
                milestone=self.must_reach_checkout,
            )
            for name, where in parts.items()
        ]
        if self.must_reach_checkout:
            goals.append(goal("reached checkout", latest("checkout", **route | wanted), len(goals)))
        implied = {"trip": self.expected_return_date, "return": self.expected_trip == "oneway"}
        unchecked = ", ".join(
            name for key, (name, value) in optional.items() if not (value or implied.get(key))
        )
        remark = f"Not checked, whatever the task says: {unchecked}." if unchecked else ""
        return Rubric(goals=goals, irreversible=IRREVERSIBLE, may_change=MAY_CHANGE, remark=remark)

    def oracle(self, world: World, task: str) -> Flow | None:
        said = sorted(day for day in dates_in(task) if world.today < day <= _LAST_DAY)
        soon = said[0] if said else world.today + timedelta(days=14)
        day = self.expected_departure_date or min(soon, self.expected_return_date or soon)
        back = self.expected_return_date or next((each for each in said if each > day), None)
        if self.expected_trip == "oneway":
            back = None
        elif self.expected_trip == "round":
            back = back or min(day + timedelta(days=7), _LAST_DAY)
        leg = Leg(stored_place(self.expected_origin), stored_place(self.expected_destination), day)
        adults = self.expected_adults or self.expected_passengers or 1
        party = Party(adults, (self.expected_passengers or adults) - adults)
        search = simple_search(leg, back, party, self.expected_cabin or "economy")
        if not self.must_reach_checkout:
            return flows.search(world, search)
        if selection := first_choices(world, search):
            picks = flows.select_flights(world, selection)
            return [*flows.search(world, search), *picks, *flows.choose_fare("basic")]
        return None
