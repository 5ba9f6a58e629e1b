"""The JSON API for partners: what a store has of a product, and an order for pickup there."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, SoldOutError, Visit, refusal, sell_once
from webtown.sites.electronics.app.baskets import Basket, Pick
from webtown.sites.electronics.app.catalog import FEW
from webtown.sites.electronics.app.events import log_shown, log_stock
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.orders import Handover, place

pages = Pages()


@pages.get("/api/availability")
def availability(visit: Visit) -> Response:
    floor = floor_of(visit)
    product = floor.products.get(visit.query.get("sku", ""))
    store = floor.stores.get(visit.query.get("store", ""))
    if not product or not store:
        return refusal(404, "unknown")
    log_shown(visit.world, [product])
    log_stock(visit.world, [product], [store])
    left = floor.left(product, store)
    return JSONResponse({"cents": product.price, "left": left if left <= FEW else "plenty"})


@pages.api("/api/pickups")
def order_for_pickup(visit: Visit) -> Response:
    floor, form = floor_of(visit), visit.form
    buyer, store = form.name("name", ""), form.choice("store", floor.stores, "")
    contact = buyer, form.email("email", ""), form.phone("phone", "")
    handover = Handover("in-store", *contact, store=store, pickup_person=buyer)

    def sell(card: str) -> dict[str, object]:
        if not (product := floor.products.get(form.get("sku"))):
            raise SoldOutError(form.get("sku"))
        order = place(Basket(floor, [Pick(product)]), handover, card, None)
        return {"number": order["number"], "cents": order["total"]}

    return sell_once(visit, sell)
