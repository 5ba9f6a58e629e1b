"""The JSON API for partners: what is left of a product or a store's slots, and a pickup order."""

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, SoldOutError, Visit, refusal, sell_once
from webtown.sites.superstore.app import basket, ordering, views
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.pricing import Handover, Pick
from webtown.sites.superstore.app.stores import slot_at, stores

pages = Pages()


@pages.get("/api/partner/products/{sku}")
def one_product(visit: Visit, sku: str) -> Response:
    if not (product := catalog(visit.world).get(sku)):
        return refusal(404, "unknown")
    (tile,) = views.tiles(visit.world, [product])
    return JSONResponse({"title": product.title, "cents": product.price, "left": tile["left"]})


@pages.get("/api/partner/stores/{key}/slots")
def pickup_slots(visit: Visit, key: str) -> Response:
    if not (store := stores(visit.world).get(key)):
        return refusal(404, "unknown")
    return JSONResponse(
        [
            {"day": day["day"], "hour": slot["hour"], "left": slot["left"]}
            for day in views.timetable(visit.world, store, "pickup", 0)
            for slot in day["slots"]
        ]
    )


@pages.api("/api/partner/orders")
def order_for_pickup(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    product, store = catalog(world).get(form.get("sku")), stores(world).get(form.get("store"))
    slot = store and slot_at(world, store, "pickup", form.get("day"), form.get("hour"))
    quantity = basket.read_quantity(world, form, product) if product else 1
    form.require("quantity", quantity, "")
    contact = ordering.read_contact(form)

    def sell(card: str) -> dict[str, object]:
        if not product or not slot:
            raise SoldOutError
        details = contact | {"card": card[-4:]}
        order = ordering.place(world, [Pick(product, quantity)], Handover.at(slot), details)
        return {"number": order["number"], "cents": order["total"]}

    return sell_once(visit, sell)
