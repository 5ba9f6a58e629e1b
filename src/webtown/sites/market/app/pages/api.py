"""The JSON API for partners: a product's offers, and an order for one of them."""

from dataclasses import replace

from starlette.responses import JSONResponse, Response

from webtown.kit import Pages, SoldOutError, Visit, read_address, refusal, sell_once
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.orders import buy
from webtown.sites.market.app.pages.account import ADDRESS_MESSAGES
from webtown.sites.market.app.picks import nearest_pick
from webtown.sites.market.app.purchases import alone
from webtown.sites.market.app.rules import DROP_OFFS

pages = Pages()


@pages.get("/api/offers/{key}")
def list_offers(visit: Visit, key: str) -> Response:
    if not (product := catalog_of(visit.world).products.get(key)):
        return refusal(404, "unknown")
    visit.world.emit("viewed", product=key)
    offers = [{"seller": offer.seller.name, "cents": offer.price} for offer in product.offers]
    return JSONResponse(sorted(offers, key=lambda offer: (offer["cents"], offer["seller"])))


@pages.api("/api/orders")
def order(visit: Visit) -> Response:
    world, form = visit.world, visit.form
    address = read_address(form, ADDRESS_MESSAGES) | {"kind": "home", "company": ""}
    email = form.email("email", "")
    product = catalog_of(world).products.get(form.get("product"))

    def sell(card: str) -> dict[str, object]:
        pick = nearest_pick(product, form.values) if product else None
        asked = form.get("color"), form.get("size")
        if not pick or not pick.complete or (pick.color.name, pick.size) != asked:
            raise SoldOutError(form.get("product"))
        purchase = replace(alone(world.variant, world.today, pick), address=address)
        row = buy(world, purchase, email=email, card=card[-4:], drop_off=DROP_OFFS[0]).row
        return {"number": row["number"], "cents": row["total"], "due": row["due"]}

    return sell_once(visit, sell)
