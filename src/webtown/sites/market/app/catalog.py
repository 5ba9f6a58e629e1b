"""What is for sale and who sells it: a pure function of the variant."""

from dataclasses import dataclass
from functools import cached_property
from itertools import product as pairs
from pathlib import Path
from typing import Any

from webtown.kit import Dice, Size, Variant, World, per_variant, read_table, read_toml, share, slug
from webtown.sites.market.app.brand import brand_of

DATA = Path(__file__).parent / "data"
WORDS: dict[str, Any] = read_toml(DATA / "words.toml")
NEW, USED = "New", "Used, like new"
# For each size of world: how many kinds, products of a kind and outside sellers there are.
_EXTENT = {"full": (None, 60, None), "small": (6, 6, 3)}
_MOST_COLORS = {"full": 6, "small": 3}
_MOST_REVIEWS = {"full": 240, "small": 5}


@dataclass(frozen=True)
class Color:
    name: str
    family: str
    hex: str


COLORS = {row["name"]: Color(**row) for row in read_table(DATA / "colors.csv")}


@dataclass(frozen=True)
class Kind:
    name: str
    noun: str
    department: str
    drawing: str
    sizes: tuple[str, ...]
    keywords: str
    feature: str


@dataclass(frozen=True)
class Seller:
    name: str
    is_house: bool  # the marketplace itself
    positive_percent: int
    shipping: int  # once an order
    handling_days: int
    since: int
    about: str


@dataclass(frozen=True)
class Offer:
    seller: Seller
    price: int
    condition: str


@dataclass(frozen=True, eq=False)
class Product:
    id: str
    title: str
    kind: Kind
    brand: str
    material: str
    pattern: str
    colors: tuple[Color, ...]
    offers: tuple[Offer, ...]  # the featured one first
    list_price: int | None
    stars: tuple[int, ...]  # how many reviews gave 1, 2, 3, 4 and 5
    bought: int  # last month
    sponsored: bool
    warranty: int  # months
    origin: str
    ounces: int

    @property
    def url(self) -> str:
        return f"/p/{self.id}"

    @property
    def price(self) -> int:
        return self.offers[0].price

    @property
    def percent_off(self) -> int:
        return 100 - share(100, self.price, self.list_price) if self.list_price else 0

    @cached_property
    def rating(self) -> float:
        points = sum(stars * count for stars, count in enumerate(self.stars, start=1))
        return share(10, points, sum(self.stars)) / 10

    @cached_property
    def text(self) -> str:
        """All that a search can match."""
        kind, colors = self.kind, (f"{color.name} {color.family}" for color in self.colors)
        about = (kind.name, kind.department, kind.keywords, "size", *kind.sizes, *colors)
        return " ".join((self.title, *about))


class Catalog:
    def __init__(self, variant: Variant, size: Size) -> None:
        self._variant, self._size = variant, size
        kinds, each, sellers = _EXTENT[size]
        about = "Our own warehouses hold these items, and our own vans bring most of them."
        self.house = Seller(brand_of(variant).name, True, 98, 0, 0, 2005, about)
        self._outsiders = [self._seller(row) for row in read_table(DATA / "sellers.csv")[:sellers]]
        self.sellers = {slug(seller.name): seller for seller in (self.house, *self._outsiders)}
        self.kinds: dict[str, list[Product]] = {}
        self.departments: dict[str, list[str]] = {}
        for row in read_table(DATA / "kinds.csv")[:kinds]:
            self.kinds[row["name"]] = self._products_of(row, each)
            self.departments.setdefault(row["department"], []).append(row["name"])
        self.products = {each.id: each for listed in self.kinds.values() for each in listed}

    def _seller(self, row: dict[str, str]) -> Seller:
        dice = self._variant.dice("seller", row["name"])
        return Seller(
            row["name"],
            is_house=False,
            positive_percent=dice.between(81, 99),
            shipping=dice.pick([0, 349, 499, 749, 899]),
            handling_days=dice.between(1, 3),
            since=int(row["since"]),
            about=row["about"],
        )

    def _products_of(self, row: dict[str, str], count: int) -> list[Product]:
        sizes = tuple(WORDS["sizes"].get(row["sizes"], ()))
        named = {key: row[key] for key in Kind.__annotations__ if key != "sizes"}
        kind = Kind(sizes=sizes, **named)
        dice = self._variant.dice("products", row["name"])
        brands = WORDS["brands"][kind.department][: max(3, count)]
        names = dice.sample(pairs(brands, WORDS["lines"]), count)
        numbers = dice.sample(range(100, 300), count)
        return [
            self._product(dice, row, kind, f"{slug(kind.name)}-{number}", *name)
            for number, name in zip(numbers, names, strict=True)
        ]

    def _product(
        self, dice: Dice, row: dict[str, str], kind: Kind, key: str, brand: str, line: str
    ) -> Product:
        material, style = (dice.pick(row[column].split(";")) for column in ("materials", "styles"))
        pattern = dice.pick(WORDS["patterns"]) if int(row["patterned"]) and dice.chance(35) else ""
        price = 100 * dice.between(int(row["low"]), int(row["high"])) + dice.pick([99, 95, 49, 0])
        palette = list(COLORS.values())
        count = dice.between(2, _MOST_COLORS[self._size])
        colors = tuple(dict.fromkeys(dice.pick(palette) for _ in range(count + 1)))[:count]
        offers = self._offers(dice, price)
        list_price = None
        if dice.chance(25):
            list_price = share(price, dice.between(112, 165)) // 100 * 100 + 99
        return Product(
            key,
            " ".join(filter(None, (brand, line, pattern, material, style, kind.noun))),
            kind,
            brand,
            material,
            pattern,
            colors=colors,
            offers=offers,
            list_price=list_price,
            stars=self._stars(dice),
            bought=10 * dice.between(2, 900),
            sponsored=dice.chance(12),
            warranty=dice.pick([3, 6, 9, 12, 18, 24, 36, 60]),
            origin=dice.pick(WORDS["origins"]),
            ounces=dice.between(4, 20) + int(row["low"]) // 2,
        )

    def _offers(self, dice: Dice, price: int) -> tuple[Offer, ...]:
        first = self.house if dice.chance(72) else dice.pick(self._outsiders)
        others = dict.fromkeys(dice.pick(self._outsiders) for _ in range(dice.between(2, 5)))
        offers = [Offer(first, price, NEW)]
        for seller in (seller for seller in others if seller is not first):
            condition, low, high = (USED, 60, 80) if dice.chance(22) else (NEW, 84, 114)
            offers.append(Offer(seller, share(price, dice.between(low, high)), condition))
        return tuple(offers)

    def _stars(self, dice: Dice) -> tuple[int, ...]:
        reviews = dice.between(3, _MOST_REVIEWS[self._size])
        shares = [dice.below(most) for most in (14, 10, 22, 45)]
        lower = [share(reviews, part, 110) for part in shares]
        return (*lower, max(1, reviews - sum(lower)))


@per_variant
def _catalog(variant: Variant, size: Size) -> Catalog:
    return Catalog(variant, size)


def catalog_of(world: World) -> Catalog:
    return _catalog(world.variant, world.size)
