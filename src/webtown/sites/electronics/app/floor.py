"""The sales floor at one moment: the catalogue, with what has been sold and said since."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from starlette.exceptions import HTTPException

from webtown.kit import Claim, Spot, Stock, Visit, World
from webtown.sites.electronics.app.catalog import WAREHOUSE, Catalog, drawn_catalog
from webtown.sites.electronics.app.categories import Category, categories
from webtown.sites.electronics.app.data_file import read_catalog
from webtown.sites.electronics.app.offers import Bundle, OpenBox
from webtown.sites.electronics.app.products import Product, Tally
from webtown.sites.electronics.app.reviews import Review, mean_of, review_in
from webtown.sites.electronics.app.rules import rules_of
from webtown.sites.electronics.app.stores import Store, stores


def _catalog_of(world: World) -> Catalog:
    variant, text = world.variant, world.data_file
    return read_catalog(variant, text) if text else drawn_catalog(variant, world.size)


class Floor:
    """Where a method takes a store, None stands for the warehouse that deliveries leave from."""

    def __init__(self, world: World, my_store: str = "", catalog: Catalog | None = None) -> None:
        self.world = world
        self._catalog = catalog or _catalog_of(world)
        self.rules = rules_of(world.variant)
        self.categories = categories(world.size)
        self.products = self._catalog.products
        self.bundles = self._catalog.bundles
        self.stores = stores(world.variant, world.size)
        self.my_store = self.stores.get(my_store) or next(iter(self.stores.values()))
        self._open_boxes = self._catalog.open_boxes

    def product(self, sku: str) -> Product:
        if sku not in self.products:
            raise HTTPException(404)
        return self.products[sku]

    def products_in(self, category: Category) -> list[Product]:
        return [product for product in self.products.values() if product.category is category]

    def series_of(self, product: Product) -> list[Product]:
        return [each for each in self.products.values() if each.series == product.series]

    def bundle_with(self, product: Product) -> Bundle | None:
        return next((each for each in self.bundles.values() if product in each.products), None)

    def stores_from(self, spot: Spot) -> list[Store]:
        return sorted(self.stores.values(), key=spot.miles_to)

    def stores_near(self, spot: Spot) -> list[Store]:
        return [s for s in self.stores_from(spot) if spot.miles_to(s) <= self.rules.nearby_miles]

    def claim(self, product: Product, store: Store | None, count: int = 1) -> Claim:
        place = store.slug if store else WAREHOUSE
        return Claim(f"{product.sku}@{place}", self._catalog.supply(product, place), count)

    def left(self, product: Product, store: Store | None) -> int:
        claim = self.claim(product, store)
        return claim.supply - self._sold[claim.key]

    def unit(self, sku: str) -> OpenBox | None:
        """The open-box unit with this SKU, sold or not."""
        units = self._open_boxes.get(sku.partition("-")[0], [])
        return next((unit for unit in units if unit.sku == sku), None)

    def is_sold(self, unit: OpenBox) -> bool:
        return self._sold[unit.sku] > 0

    def open_boxes(self, products: Iterable[Product]) -> list[OpenBox]:
        units = (unit for product in products for unit in self._open_boxes.get(product.sku, []))
        return [unit for unit in units if not self.is_sold(unit)]

    def reviews(self, product: Product) -> list[Review]:
        """Newest first."""
        written = reversed(self.world.all("reviews", product=product.sku))
        return [*map(review_in, written), *self._catalog.reviews(product)]

    def tally(self, product: Product) -> Tally:
        return tuple(
            n + self._written[product.sku, s] for s, n in enumerate(product.tally, start=1)
        )

    def rating(self, product: Product) -> float:
        return mean_of(self.tally(product))

    @cached_property
    def _sold(self) -> Counter[str]:
        return Stock(self.world).claimed()

    @cached_property
    def _written(self) -> Counter[tuple[str, int]]:
        return Counter((row["product"], row["stars"]) for row in self.world.all("reviews"))


def floor_of(visit: Visit) -> Floor:
    """One for a request, which its handler and its templates share."""
    scope = visit.request.scope
    if "floor" not in scope:
        scope["floor"] = Floor(visit.world, visit.session.data.get("store", ""))
    floor: Floor = scope["floor"]
    return floor
