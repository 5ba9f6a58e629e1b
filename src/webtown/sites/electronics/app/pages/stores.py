"""The store locator, each store's page, and the choice of one's own store."""

from collections.abc import Sequence
from typing import Any

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Spot, Visit, town_named
from webtown.sites.electronics.app.events import log_shown, log_stock
from webtown.sites.electronics.app.floor import floor_of
from webtown.sites.electronics.app.maps import plotted
from webtown.sites.electronics.app.stores import WEEK, Store

pages = Pages()
_IN_PICKER = 8


def _origin(visit: Visit) -> Spot | None:
    """The town that was asked for, or else the visitor's store. None if there is no such town."""
    near = visit.query.get("near", "").strip()
    return town_named(visit.world.size, near) if near else floor_of(visit).my_store


def _store(visit: Visit, slug: str) -> Store:
    if not (store := floor_of(visit).stores.get(slug)):
        raise HTTPException(404)
    return store


def _chart(visit: Visit, stores: Sequence[Store]) -> dict[str, Any]:
    dice = visit.world.variant.dice("map", stores[0].town.area)
    return {
        "pins": list(zip(stores, plotted(stores), strict=True)),
        "bends": [dice.between(-60, 60) for _ in range(12)],
    }


@pages.get("/stores")
def locator(visit: Visit) -> Response:
    floor, origin = floor_of(visit), _origin(visit)
    nearby = floor.stores_near(origin or floor.my_store)
    return visit.render("stores/locator.html", origin=origin, **_chart(visit, nearby))


@pages.get("/stores/{slug}")
def store_page(visit: Visit, slug: str) -> Response:
    floor, store = floor_of(visit), _store(visit, slug)
    visit.world.emit("store_opened", store=slug)
    chart = _chart(visit, floor.stores_near(store))
    return visit.render("stores/store.html", store=store, week=WEEK, **chart)


@pages.get("/parts/stores")
def picker(visit: Visit) -> Response:
    floor, origin = floor_of(visit), _origin(visit)
    stores = floor.stores_from(origin)[:_IN_PICKER] if origin else []
    if product := floor.products.get(visit.query.get("sku", "")):
        log_shown(visit.world, [product])
        log_stock(visit.world, [product], stores)
    return visit.render("parts/nearby.html", origin=origin, stores=stores, product=product)


@pages.post("/stores/{slug}/choose")
def choose(visit: Visit, slug: str) -> Response:
    store = _store(visit, slug)
    visit.session.data["store"] = slug
    visit.world.emit("store_chosen", store=slug)
    return visit.redirect(visit.form.secret("back"), f"{store.name} is now your store.")
