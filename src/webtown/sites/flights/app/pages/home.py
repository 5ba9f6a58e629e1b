"""The home page, and what its search form asks the server."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Form, Pages, Visit, places
from webtown.sites.flights.app.deals import best_deal, home_of
from webtown.sites.flights.app.search import read_search

pages = Pages()
_FEATURED = ("JFK", "LHR", "MIA", "HND", "DEN", "CUN", "ORD", "SFO")


@pages.get("/")
def home(visit: Visit) -> Response:
    world, origin = visit.world, home_of(visit)
    served = places(world.size).main
    deals = [best_deal(world, origin, served[code]) for code in _FEATURED if code in served]
    return visit.render("home.html", origin=origin, deals=[deal for deal in deals if deal][:4])


@pages.get("/search")
def submit_search(visit: Visit) -> Response:
    visit.form = Form(visit.query)
    if search := read_search(visit.world, visit.form):
        return visit.redirect(search.url)
    return home(visit)


@pages.get("/api/airports")
def suggest_airports(visit: Visit) -> Response:
    found = places(visit.world.size).suggestions(visit.query.get("q", ""))
    return JSONResponse(
        [
            {"code": p.code, "city": p.city, "country": p.country, "name": p.airport.name}
            for p in dict.fromkeys(place.gateway for place in found)
        ]
    )
