"""The help pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit

pages = Pages()
HELP_TOPICS = {
    "shipping": "Shipping and delivery",
    "returns": "Returns and cancellations",
    "payment": "Payment, coupons and gifts",
    "tax": "Sales tax",
    "privacy": "Privacy notice",
}


@pages.get("/help")
def help_center(visit: Visit) -> Response:
    return visit.render("help/index.html")


@pages.get("/help/{topic}")
def help_topic(visit: Visit, topic: str) -> Response:
    if topic not in HELP_TOPICS:
        raise HTTPException(404)
    return visit.render(f"help/{topic}.html", topic=topic)
