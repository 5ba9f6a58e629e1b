"""The sales floor at one moment: the catalogue, with what has been sold and said since."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from starlette.exceptions import HTTPException

from webtown.kit import Claim, Spot, Stock, Visit, World
from webtown.sites.electronics.app.categories import Category, categories
from webtown.sites.electronics.app.offers import Bundle, OpenBox, bundles, open_boxes
from webtown.sites.electronics.app.products import Product, Tally, products
from webtown.sites.electronics.app.reviews import mean_of
from webtown.sites.electronics.app.rules import rules_of
from webtown.sites.electronics.app.stores import Store, stores

FEW = 3  # pages give the number left up to this
PLENTY = 200


class Floor:
    """Where a method takes a store, None stands for the warehouse that deliveries leave from."""

    def __init__(self, world: World, my_store: str = "") -> None:
        self.world = world
        self.rules = rules_of(world.variant)
        self.categories = categories(world.size)
        self.products = products(world.variant, world.size)
        self.bundles = bundles(world.variant, world.size)
        self.stores = stores(world.variant, world.size)
        self.my_store = self.stores.get(my_store) or next(iter(self.stores.values()))
        self._open_boxes = open_boxes(world.variant, world.size)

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
        key = f"{product.sku}@{store.slug if store else 'warehouse'}"
        roll = self.world.variant.dice("supply", key).below(100)
        sold_out_below, scarce_below = (26, 46) if store else (4, 10)
        if roll < sold_out_below:
            supply = 0
        elif roll < scarce_below:
            supply = roll % FEW + 1
        else:
            supply = PLENTY
        return Claim(key, supply, count)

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
