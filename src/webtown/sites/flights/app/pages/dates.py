"""Prices by date: the picker's calendar, the date grid and the price graph."""

import calendar
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import Any

from starlette.responses import Response

from webtown.kit import CABINS, Leg, Pages, Visit, World, parse_date, places
from webtown.sites.flights.app.events import log_prices_shown
from webtown.sites.flights.app.offers import lowest_price
from webtown.sites.flights.app.pages.results import selection_in_url
from webtown.sites.flights.app.search import Search, last_bookable_day, simple_search

pages = Pages()
_GRID_DAYS, _GRAPH_DAYS = 7, 28


@dataclass(frozen=True)
class Quote:
    """The same search on other days, and its lowest price for one adult."""

    search: Search
    price: int | None


@pages.get("/calendar")
def two_months(visit: Visit) -> Response:
    world, query = visit.world, visit.query
    last = last_bookable_day(world)
    first = _clamped(parse_date(query.get("month")), world.today, last).replace(day=1)
    months = [first, _next_month(first)]
    weeks = {
        month: calendar.Calendar(calendar.SUNDAY).monthdatescalendar(month.year, month.month)
        for month in months
    }
    origin, destination = (
        places(world.size).airport_named(query.get(end, "")) for end in ("from", "to")
    )
    cabin = query["cabin"] if query.get("cabin") in CABINS else "economy"
    prices = {}
    if origin and destination and origin is not destination:
        log_prices_shown(world, origin, destination)
        days = _days_from(first, (_next_month(months[1]) - first).days)
        prices = {
            day: price
            for day in days
            if world.today <= day <= last
            and (price := lowest_price(world, Leg(origin, destination, day), cabin))
        }
    return visit.render(
        "search/calendar.html",
        weeks=weeks,
        prices=prices,
        last=last,
        earlier=first - timedelta(days=1) if first > world.today else None,
        later=months[1] if _next_month(months[1]) <= last else None,
    )


@pages.get("/flights/grid")
def date_grid(visit: Visit) -> Response:
    search = selection_in_url(visit).search
    days = _window(visit, search, _GRID_DAYS)
    stay = search.legs[-1].day - search.legs[0].day
    backs = [day + stay for day in days] if search.trip == "round" else [None]
    rows = {back: [_quote(visit.world, search, day, back) for day in days] for back in backs}
    quotes = [quote for row in rows.values() for quote in row]
    return _render(visit, "results/grid.html", search, days, quotes, rows=rows)


@pages.get("/flights/graph")
def price_graph(visit: Visit) -> Response:
    search = selection_in_url(visit).search
    days = _window(visit, search, _GRAPH_DAYS)
    stay = search.legs[-1].day - search.legs[0].day
    quotes = [
        _quote(visit.world, search, day, day + stay if search.trip == "round" else None)
        for day in days
    ]
    return _render(visit, "results/graph.html", search, days, quotes)


def _render(
    visit: Visit,
    template: str,
    search: Search,
    days: list[date],
    quotes: list[Quote],
    **context: Any,
) -> Response:
    span, world = timedelta(days=len(days)), visit.world
    log_prices_shown(world, search.legs[0].origin, search.legs[0].destination)
    return visit.render(
        template,
        search=search,
        days=days,
        quotes=quotes,
        prices=[quote.price for quote in quotes if quote.price] or [0],
        earlier=days[0] - span if days[0] > world.today else None,
        later=days[0] + span if days[-1] < last_bookable_day(world) else None,
        **context,
    )


def _quote(world: World, search: Search, day: date, back: date | None) -> Quote:
    moved = simple_search(replace(search.legs[0], day=day), back, search.party, search.cabin)
    if back and not day <= back <= last_bookable_day(world):
        return Quote(moved, None)
    prices = [lowest_price(world, leg, search.cabin) for leg in moved.legs]
    return Quote(moved, sum(filter(None, prices)) if all(prices) else None)


def _window(visit: Visit, search: Search, length: int) -> list[date]:
    """From the day in the URL, or from three days before the search's."""
    start = parse_date(visit.query.get("start")) or search.legs[0].day - timedelta(days=3)
    latest = last_bookable_day(visit.world) - timedelta(days=length - 1)
    return _days_from(_clamped(start, visit.world.today, latest), length)


def _clamped(day: date | None, first: date, last: date) -> date:
    return min(max(day or first, first), last)


def _days_from(first: date, count: int) -> list[date]:
    return [first + timedelta(days=offset) for offset in range(count)]


def _next_month(first: date) -> date:
    return (first + timedelta(days=31)).replace(day=1)
