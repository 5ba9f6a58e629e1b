"""Write a small world's data file. `cases/brief.md` gives its format."""

import json
from dataclasses import asdict

from webtown.kit import DataFile, Dice, Row, Variant
from webtown.sites.market.app.drawn_catalog import SEEN, UNSEEN, DrawnCatalog
from webtown.sites.market.app.goods import COLORS, PLENTY, Catalog, Product
from webtown.sites.market.app.history import draw_history
from webtown.sites.market.app.orders import draw_number
from webtown.sites.market.app.picks import picks_of
from webtown.sites.market.app.read_catalog import PLAIN_FIELDS

_MEMBERS = 2


def _draw(variant: Variant, unseen: bool) -> str:
    catalog = DrawnCatalog(variant, UNSEEN if unseen else SEEN)
    dice = variant.dice("shoppers", unseen)
    data = {
        "sellers": [*map(asdict, catalog.sellers.values())],
        "colors": [*map(asdict, COLORS.values())],
        "categories": [asdict(listed[0].kind) for listed in catalog.kinds.values()],
        "products": [_product(catalog, product) for product in catalog.products.values()],
        "shoppers": [_shopper(catalog, dice) for _ in range(_MEMBERS)],
    }
    return json.dumps(data, indent=1, default=str)


def _product(catalog: Catalog, product: Product) -> Row:
    return {
        **{field: getattr(product, field) for field in PLAIN_FIELDS},
        "category": product.kind.name,
        "colors": [color.name for color in product.colors],
        "offers": [asdict(offer) | {"seller": offer.seller.name} for offer in product.offers],
        "scarce": [
            {"color": pick.color.name, "size": pick.size, "units": units}
            for pick in picks_of(product)
            if (units := catalog.supply(product, pick.color, pick.size)) != PLENTY
        ],
        "reviews": [*map(asdict, catalog.reviews(product))],
        "questions": [{"question": q, "answer": a} for q, a in catalog.questions(product)],
    }


def _shopper(catalog: Catalog, dice: Dice) -> Row:
    history = draw_history(catalog, dice)
    return history | {"orders": [{"number": draw_number(dice), **o} for o in history["orders"]]}


DATA_FILE = DataFile("catalog.json", _draw)
