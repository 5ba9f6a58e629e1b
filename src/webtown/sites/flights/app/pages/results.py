"""The results of a search, one leg at a time."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from starlette.responses import Response

from webtown.kit import Form, Pages, Redirect, Visit
from webtown.sites.flights.app.events import log_prices_shown
from webtown.sites.flights.app.filters import DAY_PARTS, Filters, in_order, low_emissions_limit
from webtown.sites.flights.app.offers import Offer, Selection, read_selection
from webtown.sites.flights.app.rules import rules_of
from webtown.sites.flights.app.search import read_search

pages = Pages()
T = TypeVar("T")


def selection_in_url(visit: Visit) -> Selection:
    """A search with errors goes back to the form, which names them."""
    search = read_search(visit.world, Form(visit.query))
    if search is None:
        raise Redirect(f"/search?{visit.query}")
    return read_selection(visit.world, search, visit.query)


def _unfinished_selection(visit: Visit) -> Selection:
    selection = selection_in_url(visit)
    if selection.complete:
        raise Redirect(selection.url())
    return selection


@pages.get("/flights")
def results_page(visit: Visit) -> Response:
    selection = _unfinished_selection(visit)
    offers = selection.next_offers(visit.world)
    visit.form = Form(selection.search.fields())
    return visit.render(
        "results/page.html",
        selection=selection,
        offers=offers,
        filters=Filters.read(visit.query),
        day_parts=DAY_PARTS,
        airlines=_lowest_prices(offers, lambda offer: offer.itinerary.airlines),
        connections=_lowest_prices(offers, lambda offer: offer.itinerary.stops),
    )


@pages.get("/flights/list")
def results_list(visit: Visit) -> Response:
    selection, filters = _unfinished_selection(visit), Filters.read(visit.query)
    rules = rules_of(visit.world.variant)
    offers = selection.next_offers(visit.world)
    matching = filters.apply(offers)
    visit.world.emit("search", **selection.search.facts(), filters=vars(filters))
    log_prices_shown(visit.world, selection.next_leg.origin, selection.next_leg.destination)
    sponsored = [
        offer
        for offer in in_order(matching, "best")
        if offer.itinerary.airlines[0].code == rules.sponsor
    ]
    return visit.render(
        "results/list.html",
        selection=selection,
        offers=offers,
        matching=matching,
        shown=matching if visit.query.get("all") else matching[: rules.page_size],
        sponsored=sponsored[:1],
        low_emissions=low_emissions_limit(offers),
    )


def _lowest_prices(offers: list[Offer], facets: Callable[[Offer], Iterable[T]]) -> dict[T, int]:
    lowest: dict[T, int] = {}
    for offer in in_order(offers, "price"):
        for facet in facets(offer):
            lowest.setdefault(facet, offer.price)
    return lowest
