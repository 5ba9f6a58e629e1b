"""The two cheaper ways to buy: a single open-box unit at one store, and a bundle."""

from collections.abc import Iterable
from dataclasses import dataclass

from webtown.kit import Size, Variant, share, slug
from webtown.sites.electronics.app.categories import categories, settings
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.rules import CONDITIONS, rules_of
from webtown.sites.electronics.app.stores import Store, stores

_WORTH_RESELLING = 8000
_BUNDLES_A_THEME = {"full": 4, "small": 1}


@dataclass(frozen=True, eq=False)
class OpenBox:
    sku: str
    product: Product
    store: Store
    condition: str
    note: str
    price: int


@dataclass(frozen=True, eq=False)
class Bundle:
    name: str
    products: tuple[Product, ...]
    saving: int

    @property
    def slug(self) -> str:
        return slug(self.name)

    @property
    def url(self) -> str:
        return f"/bundles/{self.slug}"

    @property
    def price(self) -> int:
        return sum(product.price for product in self.products) - self.saving


def draw_open_boxes(
    variant: Variant, size: Size, products: Iterable[Product]
) -> dict[str, list[OpenBox]]:
    """By the product's SKU, cheapest first."""
    found = {}
    every_store = list(stores(variant, size).values())
    percents, notes = rules_of(variant).open_box_percents, settings("words")["notes"]
    dear = [each for each in products if each.price >= _WORTH_RESELLING]
    for product in dear[::5]:
        dice, units = variant.dice("open box", product.sku), []
        area = dice.pick(every_store).town.area
        near = [store for store in every_store if store.town.area == area]
        for letter in "ABCDE"[: dice.between(2, 5 if size == "full" else 3)]:
            store = dice.pick(near if dice.chance(70) else every_store)
            condition = dice.pick(CONDITIONS)
            price = product.price * (100 - percents[condition] - dice.below(8)) // 10_000 * 100 - 1
            note = dice.pick(notes[condition])
            units.append(OpenBox(f"{product.sku}-{letter}", product, store, condition, note, price))
        found[product.sku] = sorted(units, key=lambda unit: unit.price)
    return found


def draw_bundles(
    variant: Variant, size: Size, products: Iterable[Product], times: int
) -> dict[str, Bundle]:
    """By slug. No product is in two, so a cart's savings never depend on how it is divided."""
    dice = variant.dice("bundles")
    found = []
    percent = rules_of(variant).bundle_percent
    free: dict[str, list[Product]] = {kind: [] for kind in categories(size)}
    for product in dice.shuffled(products):
        free[product.category.slug].append(product)
    for theme, kinds in settings("words")["bundles"].items():
        if not all(kind in free for kind in kinds):
            continue
        for _ in range(_BUNDLES_A_THEME[size] * times):
            parts = tuple(free[kind].pop() for kind in kinds)
            saving = share(sum(part.price for part in parts), percent)
            found.append(Bundle(f"{parts[0].series} {theme} Bundle", parts, saving))
    return {bundle.slug: bundle for bundle in found}
