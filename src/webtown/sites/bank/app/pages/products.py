"""The public pages: home, products, rates, fees and help."""

from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, Visit, found_by, refusal
from webtown.sites.bank.app.catalog import GROUPS, articles_of, data, products_of

pages = Pages()


@pages.get("/")
def home(visit: Visit) -> Response:
    return visit.render("public/home.html")


@pages.get("/products")
def product_list(visit: Visit) -> Response:
    group = visit.query.get("group", "")
    group = group if group in GROUPS else ""
    shown = [p for p in products_of(visit.world.variant).values() if group in ("", p.group)]
    visit.world.emit("terms")
    return visit.render("public/products.html", group=group, shown=shown)


@pages.get("/products/{name}")
def one_product(visit: Visit, name: str) -> Response:
    if not (product := products_of(visit.world.variant).get(name)):
        raise HTTPException(404)
    visit.world.emit("terms")
    return visit.render("public/product.html", product=product)


@pages.get("/rates")
def rates(visit: Visit) -> Response:
    visit.world.emit("terms")
    return visit.render("public/rates.html")


@pages.get("/api/rates/{name}")
def rate_for_programs(visit: Visit, name: str) -> Response:
    if not (product := products_of(visit.world.variant).get(name)):
        return refusal(404, "unknown")
    return JSONResponse({"name": product.name, "rate": product.rate, "least": product.least})


@pages.get("/fees")
def fees(visit: Visit) -> Response:
    return visit.render("public/fees.html", others=data("help")["fees"])


@pages.get("/help")
def help_center(visit: Visit) -> Response:
    visit.form.values = dict(visit.query)
    found = found_by(
        visit.form.get("q"),
        articles_of(visit.world.variant).items(),
        lambda pair: " ".join([pair[1]["title"], *pair[1]["text"]]),
    )
    return visit.render("public/help.html", found=found)


@pages.get("/help/{name}")
def article(visit: Visit, name: str) -> Response:
    if not (found := articles_of(visit.world.variant).get(name)):
        raise HTTPException(404)
    if name == "questioning-a-charge":
        visit.world.emit("dispute_limit")
    return visit.render("public/article.html", article=found)
