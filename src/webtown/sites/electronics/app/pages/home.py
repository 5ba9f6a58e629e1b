"""The home page."""

from starlette.responses import Response

from webtown.kit import Pages, Visit
from webtown.sites.electronics.app.browsing import in_order
from webtown.sites.electronics.app.floor import floor_of

pages = Pages()


@pages.get("/")
def home(visit: Visit) -> Response:
    floor = floor_of(visit)
    shelves = {kind: floor.products_in(category) for kind, category in floor.categories.items()}
    deals = [in_order(floor, shelf, "savings")[0] for shelf in shelves.values()]
    return visit.render(
        "home.html",
        covers={kind: shelf[-1] for kind, shelf in shelves.items()},
        deals=[deal for deal in deals if deal.saving][:5],
        favorites=[in_order(floor, shelf, "rating")[0] for shelf in shelves.values()][-5:],
    )
