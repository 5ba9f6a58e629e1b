"""The help pages."""

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit

pages = Pages()
HELP_TOPICS = {
    "repeating": "Events that repeat",
    "sharing": "Sharing and guests",
    "zones": "Clocks and daylight saving",
    "meetings": "How booking works",
    "seats": "Seats at public events",
}


@pages.get("/help")
def help_index(visit: Visit) -> Response:
    return visit.render("help.html", topic="")


@pages.get("/help/{topic}")
def help_topic(visit: Visit, topic: str) -> Response:
    if topic not in HELP_TOPICS:
        raise HTTPException(404)
    return visit.render("help.html", topic=topic)
