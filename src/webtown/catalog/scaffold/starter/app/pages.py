"""The handlers. Each runs as one transaction, and every row that it changes is logged."""

from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import AuthPages, Pages, Visit, found_by

from .finds import fee_for

auth = AuthPages(Path(__file__).parent)
pages = Pages(auth.pages)


@pages.get("/")
def home(visit: Visit) -> Response:
    query = visit.query.get("q", "")
    finds = found_by(query, visit.world.all("finds", claimed_by=None), lambda find: find["name"])
    return visit.render("home.html", finds=finds, query=query)


@pages.form("/finds/{number:int}")
def one_find(visit: Visit, number: int) -> Response:
    world, form = visit.world, visit.form
    if not (find := world.find("finds", id=number, claimed_by=None)):
        raise HTTPException(404)
    world.emit("viewed", find=number)
    if visit.posted:
        email = form.email("email", "Enter an address such as ada@example.com.")
        if form.valid:
            world.update("finds", number, claimed_by=email)
            return visit.redirect("/", f"We are holding it for {email}.")
    return visit.render("find.html", find=find, fee=fee_for(world, find))
