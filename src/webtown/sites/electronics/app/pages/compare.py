"""The tray of products that a visitor has ticked, and their comparison side by side."""

from starlette.responses import Response

from webtown.kit import Pages, Visit
from webtown.sites.electronics.app.events import log_shown
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.products import Product

pages = Pages()


def compared(visit: Visit) -> list[Product]:
    return [floor_of(visit).products[sku] for sku in visit.session.data.get("compared", [])]


def _keep(visit: Visit, products: list[Product]) -> None:
    visit.session.data["compared"] = [product.sku for product in products]


@pages.post("/parts/tray")
def tray(visit: Visit) -> Response:
    """Ticks or unticks a product; with none named, empties the tray."""
    floor, held, refusal = floor_of(visit), compared(visit), ""
    product = floor.products.get(visit.form.get("sku"))
    if product is None:
        _keep(visit, [])
    elif product in held:
        _keep(visit, [each for each in held if each is not product])
    elif held and held[0].category is not product.category:
        refusal = "Compare products from one category at a time."
    elif len(held) >= floor.rules.max_compared:
        refusal = f"You can compare up to {floor.rules.max_compared} products."
    else:
        _keep(visit, [*held, product])
    return visit.render("parts/tray.html", refusal=refusal)


@pages.form("/compare")
def comparison(visit: Visit) -> Response:
    products = compared(visit)
    if visit.posted:
        _keep(visit, [each for each in products if each.sku != visit.form.get("remove")])
        return visit.redirect("/compare")
    log_shown(visit.world, products)
    visit.world.emit("compared", products=sorted(product.sku for product in products))
    return visit.render("shop/compare.html", products=products)
