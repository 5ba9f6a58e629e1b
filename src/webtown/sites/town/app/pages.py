"""The one page."""

from starlette.responses import Response

from webtown.kit import Pages, Visit

pages = Pages()


@pages.get("/")
def bookmarks(visit: Visit) -> Response:
    return visit.render("bookmarks.html")
