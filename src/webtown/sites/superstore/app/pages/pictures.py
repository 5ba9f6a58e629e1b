"""Each product's picture, drawn from its record, and the drawings that decorate the site."""

from functools import cache

from starlette.responses import Response

from webtown.kit import Dice, Pages, Visit, drawing, read_table
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import DATA
from webtown.sites.superstore.app.screens import found

pages = Pages()


@cache
def _tints() -> dict[str, str]:
    """Each drawing's main color, which is also that of a jar's contents and a label's band."""
    return {row["drawing"]: row["tint"] for row in read_table(DATA / "tints.csv")}


@pages.get("/pictures/{sku}.svg")
def picture(visit: Visit, sku: str) -> Response:
    product = found(catalog(visit.world).get(sku))
    return visit.picture(
        "pictures/product.svg",
        product=product,
        art=drawing(DATA / "drawings" / f"{product.drawing}.webp"),
        tint=_tints()[product.drawing],
        pose=Dice(product.family).below(6),
    )


@pages.get("/drawings/{name}.webp")
def plain_drawing(visit: Visit, name: str) -> Response:
    found(_tints().get(name))
    content = (DATA / "drawings" / f"{name}.webp").read_bytes()
    headers = {"Cache-Control": "max-age=86400, immutable"}
    return Response(content, media_type="image/webp", headers=headers)
