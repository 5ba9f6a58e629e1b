"""Write and read a small world's catalogue. `cases/brief.md` gives the format."""

import json
from dataclasses import asdict

from webtown.kit import DataFile, Row, Variant, per_variant
from webtown.sites.electronics.app.catalog import PLENTY, WAREHOUSE, Catalog, drawn_catalog
from webtown.sites.electronics.app.categories import Category, categories
from webtown.sites.electronics.app.offers import Bundle, OpenBox
from webtown.sites.electronics.app.pictures import finishes
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.reviews import review_in
from webtown.sites.electronics.app.stores import stores

_UNSEEN_TIMES = 10
_OF_CATEGORY = ("slug", "name", "department", "pitch", "title", "varies")
_OF_PRODUCT = (
    "sku",
    "model",
    "brand",
    "series",
    "specs",
    "finish",
    "price",
    "regular_price",
    "sponsored",
)
_OF_UNIT = ("sku", "condition", "note", "price")


def _write(variant: Variant, unseen: bool) -> str:
    catalog = drawn_catalog(variant, "small", _UNSEEN_TIMES if unseen else 1)
    places = [WAREHOUSE, *stores(variant, "small")]
    data = {
        "finishes": finishes(),
        "categories": [*map(_category_row, categories("small").values())],
        "products": [_product_row(catalog, each, places) for each in catalog.products.values()],
        "bundles": [
            _fields(bundle, "name", "slug", "saving") | {"skus": [p.sku for p in bundle.products]}
            for bundle in catalog.bundles.values()
        ],
    }
    return json.dumps(data, indent=1, default=str)


DATA_FILE = DataFile("catalog.json", _write)


def _fields(record: object, *names: str) -> Row:
    return {name: getattr(record, name) for name in names}


def _category_row(category: Category) -> Row:
    specs = category.specs.values()
    return _fields(category, *_OF_CATEGORY) | {
        "specs": [_fields(spec, "key", "label", "phrase", "values") for spec in specs],
        "measures": [_fields(measure, "label", "unit") for measure in category.measures],
        "large": category.large or [],
    }


def _product_row(catalog: Catalog, product: Product, places: list[str]) -> Row:
    units = catalog.open_boxes.get(product.sku, [])
    return _fields(product, *_OF_PRODUCT) | {
        "category": product.category.slug,
        "measures": {measure.label: value for measure, value in product.measures.items()},
        "scarce": {at: n for at in places if (n := catalog.supply(product, at)) != PLENTY},
        "open_box": [_fields(unit, *_OF_UNIT) | {"store": unit.store.slug} for unit in units],
        "reviews": [*map(asdict, catalog.reviews(product))],
    }


@per_variant
def read_catalog(variant: Variant, text: str) -> Catalog:
    """Every file has the same categories and finishes, so those are not read again."""
    data, by_slug = json.loads(text), stores(variant, "small")
    rows = {row["sku"]: row for row in data["products"]}
    products = {sku: _product_in(row) for sku, row in rows.items()}
    open_boxes = {
        sku: [
            OpenBox(**unit | {"product": products[sku], "store": by_slug[unit["store"]]})
            for unit in row["open_box"]
        ]
        for sku, row in rows.items()
    }
    bundles = {
        row["slug"]: Bundle(row["name"], tuple(products[sku] for sku in row["skus"]), row["saving"])
        for row in data["bundles"]
    }
    return Catalog(
        products,
        open_boxes,
        bundles,
        supply=lambda product, place: rows[product.sku]["scarce"].get(place, PLENTY),
        reviews=lambda product: [*map(review_in, rows[product.sku]["reviews"])],
    )


def _product_in(row: Row) -> Product:
    category, given = categories("small")[row["category"]], [r["stars"] for r in row["reviews"]]
    return Product(
        **{field: row[field] for field in _OF_PRODUCT},
        category=category,
        measures={measure: row["measures"][measure.label] for measure in category.measures},
        tally=tuple(given.count(stars) for stars in range(1, 6)),
    )
