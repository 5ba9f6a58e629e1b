"""A tiny site that never changes, so that only the engine can change what happens on it."""

from pathlib import Path

from starlette.responses import JSONResponse

from webtown.kit import Application, Pages

pages = Pages()


@pages.get("/")
def home(visit):
    return visit.render("home.html", jars=visit.world.all("jars"))


@pages.get("/count")
def count(visit):
    visit.world.emit("counted", what="jars")
    return JSONResponse({"count": len(visit.world.all("jars"))})


@pages.post("/jars/{number:int}")
def move(visit, number):
    shelf = visit.world.get("jars", number)["shelf"]
    visit.world.update("jars", number, shelf="low" if shelf == "top" else "top")
    return visit.redirect("/")


@pages.post("/orders")
def order(visit):
    sent = visit.form.values
    visit.world.insert("orders", name=sent["name"], size=sent["size"], gift="gift" in sent)
    return visit.redirect("/")


def populate(world):
    for name in ("Quince", "Damson"):
        world.insert("jars", name=name, shelf="top")


application = Application(
    name="pantry",
    folder=Path(__file__).parent,
    pages=pages,
    populate=populate,
    template_names=lambda variant: {},
)
