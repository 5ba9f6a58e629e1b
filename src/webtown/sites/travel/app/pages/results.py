"""Search results. Each page is a shell with the filters, and its script fetches the list."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Form, Pages, Redirect, Visit, counts, places, replaced, sheet_of
from webtown.sites.travel.app import listings
from webtown.sites.travel.app.baskets import Basket, read_basket
from webtown.sites.travel.app.cities import city_of
from webtown.sites.travel.app.events import log_browsing
from webtown.sites.travel.app.fares import fares_for
from webtown.sites.travel.app.offers import Availability
from webtown.sites.travel.app.rules import rules_of
from webtown.sites.travel.app.search import FLIGHTS_ALONE, read_search
from webtown.sites.travel.app.words import words

pages = Pages()


@pages.get("/search/places")
def suggest(visit: Visit) -> Response:
    found = places(visit.world.size).suggestions(visit.query.get("q", "")[:100])
    return JSONResponse(
        [{"city": p.name, "country": p.country, "code": p.airport.code} for p in found]
    )


def _stay_form(visit: Visit) -> Form:
    trip = "package" if visit.query.get("trip") == "package" else "stay"
    return Form({**visit.query, "trip": trip})


def _flight_form(visit: Visit) -> Form:
    trip = visit.query.get("trip", "")
    return Form({**visit.query, "trip": trip if trip in ("package", *FLIGHTS_ALONE) else "round"})


@pages.get("/search/stays")
def stays(visit: Visit) -> Response:
    world, form = visit.world, _stay_form(visit)
    if not (search := read_search(world, form)):
        return visit.render("mend_search.html", form=form)
    world.emit("search", **search.facts())
    return visit.render(
        "stays/results.html",
        form=Form(search.params),
        search=search,
        city=city_of(world.variant, search.place),
        kinds=words("hotels")["kinds"],
        orders=listings.HOTEL_ORDERS,
        no_limit=listings.NO_PRICE_LIMIT,
    )


@pages.get("/search/stays/list")
def stay_list(visit: Visit) -> Response:
    world, query = visit.world, visit.query
    if not (search := read_search(world, _stay_form(visit))):
        raise HTTPException(404)
    log_browsing(world, search.place)
    found = listings.hotel_results(
        world, Availability(world, search, member=bool(visit.user)), query
    )
    if query.get("view") == "map":
        prices = listings.average_prices(found, lambda hotel: hotel.neighborhood.name)
        return visit.render("stays/map.html", search=search, found=found, prices=prices)
    sheet = sheet_of(found, query.get("page"), rules_of(world.variant).page_size)
    links = [f"/search/stays?{replaced(query, page=n + 1)}" for n in range(sheet.last)]
    return visit.render("stays/list.html", search=search, sheet=sheet, links=links)


def _unfinished_basket(visit: Visit, form: Form) -> Basket | None:
    """The checkout says what has gone, and takes a basket that needs no more flights."""
    if not (search := read_search(visit.world, form)):
        return None
    basket = read_basket(visit.world, form, search, member=bool(visit.user))
    if not basket or not basket.lacks_flights:
        raise Redirect(f"/checkout?{replaced(visit.query, trip=search.trip)}")
    return basket


@pages.get("/search/flights")
def flights(visit: Visit) -> Response:
    form = _flight_form(visit)
    if not (basket := _unfinished_basket(visit, form)):
        return visit.render("mend_search.html", form=form)
    visit.world.emit("search", **basket.search.facts())
    fares = fares_for(visit.world, basket.search, basket.fares)
    return visit.render(
        "flights/results.html",
        form=Form(basket.search.params),
        basket=basket,
        facets=[(facet, counts(facet, fares, [], visit.query)) for facet in listings.FLIGHT_FACETS],
        orders=listings.FLIGHT_ORDERS,
    )


@pages.get("/search/flights/list")
def flight_list(visit: Visit) -> Response:
    if not (basket := _unfinished_basket(visit, _flight_form(visit))):
        raise HTTPException(404)
    fares = fares_for(visit.world, basket.search, basket.fares)
    found = listings.flight_results(fares, visit.query)
    return visit.render("flights/list.html", basket=basket, found=found)
