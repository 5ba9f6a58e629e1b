"""A world's products. A small world's are in a data file, whose format `cases/brief.md` gives."""

import json
from dataclasses import asdict

from webtown.kit import DataFile, Row, Variant, World, per_variant
from webtown.sites.superstore.app.assortment import assortment
from webtown.sites.superstore.app.goods import (
    PLENTY,
    MultiBuy,
    Nutrition,
    Product,
    department_with,
    departments,
    makers,
    synonyms,
)

_PLAIN_FIELDS = (
    *("kind", "goods", "aisle", "unit", "amount", "price", "was", "sponsored", "stars", "ratings"),
    *("package", "drawing", "bulk"),
)


def catalog(world: World) -> dict[str, Product]:
    """By SKU."""
    return _catalog(world.variant, world.data_file)


@per_variant
def _catalog(variant: Variant, data_file: str) -> dict[str, Product]:
    if not data_file:
        return assortment(variant, "full")
    return {each.sku: each for each in map(_product, json.loads(data_file)["products"])}


def _product(entry: Row) -> Product:
    facts, deal = entry["nutrition"], entry["multi_buy"]
    return Product(
        **{field: entry[field] for field in _PLAIN_FIELDS},
        maker=next(maker for maker in makers() if maker.name == entry["brand"]),
        department=department_with(entry["aisle"]),
        diets=tuple(entry["diets"]),
        nutrition=facts and Nutrition(**facts),
        multi_buy=deal and MultiBuy(**deal),
        supply=PLENTY if entry["stock"] is None else entry["stock"],
    )


def _entry(product: Product) -> Row:
    return {
        "brand": product.maker.name,
        **{field: getattr(product, field) for field in _PLAIN_FIELDS},
        "diets": product.diets,
        "nutrition": product.nutrition and asdict(product.nutrition),
        "multi_buy": product.multi_buy and asdict(product.multi_buy),
        "stock": None if product.supply == PLENTY else product.supply,
    }


def _write(variant: Variant, unseen: bool) -> str:
    """The unseen file keeps the other's products, as the members' orders and lists hold them."""
    seen = assortment(variant, "small").values()
    families = {product.family for product in seen}
    drawn = assortment(variant, "unseen").values() if unseen else ()
    products = [*(product for product in drawn if product.family not in families), *seen]
    data = {
        "departments": [{"name": each.name, "aisles": each.aisles} for each in departments()],
        "synonyms": synonyms(),
        "products": [*map(_entry, products)],
    }
    return json.dumps(data, indent=1)


DATA_FILE = DataFile("catalog.json", _write)
