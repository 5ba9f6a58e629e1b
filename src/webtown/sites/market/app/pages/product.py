"""A product's page, its offers and its pictures."""

from collections.abc import Mapping
from dataclasses import replace

from starlette.exceptions import HTTPException
from starlette.responses import Response

from webtown.kit import Pages, Visit, drawing, slug
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import DATA
from webtown.sites.market.app.opinions import questions_of, reviews_of
from webtown.sites.market.app.paint import paint
from webtown.sites.market.app.picks import Pick, nearest_pick
from webtown.sites.market.app.search import in_order

pages = Pages()
_RECENT, _RELATED = 6, 6
_VIEWS = ("front", "detail", "styled")


def read_pick(visit: Visit, key: str, options: Mapping[str, str]) -> Pick:
    if not (product := catalog_of(visit.world).products.get(key)):
        raise HTTPException(404)
    return nearest_pick(product, options)


def viewed_pick(visit: Visit, key: str) -> Pick:
    pick = read_pick(visit, key, visit.query)
    visit.world.emit("viewed", product=key)
    return pick


def _log_stock(visit: Visit, pick: Pick) -> None:
    visit.world.emit("stock", product=pick.product.id, color=pick.color.name)


def show_product(visit: Visit, pick: Pick) -> Response:
    _log_stock(visit, pick)
    world, product, session = visit.world, pick.product, visit.session.data
    recent = dict.fromkeys([product.id, *session.get("recent", [])])
    session["recent"] = list(recent)[:_RECENT]
    alike = in_order(catalog_of(world).kinds[product.kind.name])
    return visit.render(
        "product/page.html",
        pick=pick,
        views=_VIEWS,
        left_in={size: replace(pick, size=size).left(world) for size in product.kind.sizes},
        related=[each for each in alike if each is not product][:_RELATED],
        reviews=reviews_of(world, product)[:5],
        questions=questions_of(world, product)[:2],
        lists=world.all("lists", user_id=visit.session.user_id),
    )


@pages.get("/p/{key}")
def product_page(visit: Visit, key: str) -> Response:
    return show_product(visit, viewed_pick(visit, key))


@pages.get("/p/{key}/offers")
def offers(visit: Visit, key: str) -> Response:
    pick = viewed_pick(visit, key)
    if pick.complete:
        _log_stock(visit, pick)
    every = sorted(pick.product.offers, key=lambda offer: (offer.price, offer.seller.name))
    return visit.render(
        "product/offers.html", pick=pick, picks=[replace(pick, offer=offer) for offer in every]
    )


@pages.get("/img/{key}/{color}/{view}.svg")
def picture(visit: Visit, key: str, color: str, view: str) -> Response:
    product = read_pick(visit, key, {}).product
    shades = {slug(each.name): each.hex for each in product.colors}
    if color not in shades or view not in _VIEWS:
        raise HTTPException(404)
    return visit.picture(
        "product/picture.svg",
        product=product,
        view=view,
        look=int(key.rpartition("-")[2]),
        drawing=drawing(DATA / "drawings" / f"{product.kind.drawing}.webp"),
        paint=paint(shades[color]),
    )
