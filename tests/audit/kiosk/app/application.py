"""A tiny site on the kit, for the audit's tests."""

import os
from pathlib import Path

from starlette.responses import HTMLResponse

from webtown.kit.web.application import Application
from webtown.kit.web.pages import Pages

pages = Pages()


@pages.form("/")
def home(visit):
    if visit.posted:
        visit.world.insert("orders", **{k: visit.form.values[k] for k in ("fruit", "buyer")})
        return visit.redirect("/")
    return visit.render("home.html", orders=visit.world.all("orders"))


@pages.get("/orders/{number:int}")
def order(visit, number):
    return HTMLResponse(
        "<h1>Found</h1>" if visit.world.find("orders", id=number) else "<h1>Lost</h1>"
    )


@pages.get("/price")
def price(visit):
    return HTMLResponse('<p class="price">Cheap</p>')


@pages.get("/luck")
def luck(visit):
    return HTMLResponse(f"<h1>Your number is {os.urandom(8).hex()}</h1>")


application = Application(
    name="kiosk",
    folder=Path(__file__).parent,
    pages=pages,
    populate=lambda world: None,
    template_names=lambda variant: {"price": variant.choose("price", 150, 200)},
)
