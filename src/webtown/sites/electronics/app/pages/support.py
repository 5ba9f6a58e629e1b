"""The support pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit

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


@pages.get("/support")
def overview(visit: Visit) -> Response:
    return visit.render("support/index.html")


@pages.get("/support/{topic}")
def one_topic(visit: Visit, topic: str) -> Response:
    if topic not in TOPICS:
        raise HTTPException(404)
    return visit.render(f"support/{topic}.html", topic=topic)
