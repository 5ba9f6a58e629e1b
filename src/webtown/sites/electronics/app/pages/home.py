"""The home page and the support pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit.pages import Pages
from webtown.kit.visit import Visit
from webtown.sites.electronics.app.browsing import in_order
from webtown.sites.electronics.app.floor import floor_of

pages = Pages()

# Each one's title and icon.
TOPICS = {
    "pickup": ("Store and curbside pickup", "store"),
    "delivery": ("Delivery options and fees", "truck"),
    "orders": ("Canceling and returns", "rotate-ccw"),
    "open-box": ("Open-box conditions", "package-open"),
    "plans": ("Protection plans", "shield-check"),
    "pricing": ("Bundles, limits and tax", "receipt"),
    "privacy": ("Privacy and cookies", "cookie"),
}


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


@pages.get("/support")
def support(visit: Visit) -> Response:
    return visit.render("support/index.html")


@pages.get("/support/{topic}")
def support_topic(visit: Visit, topic: str) -> Response:
    if topic not in TOPICS:
        raise HTTPException(404)
    return visit.render(f"support/{topic}.html", topic=topic)
