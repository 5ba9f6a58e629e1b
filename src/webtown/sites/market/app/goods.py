"""What a catalog is made of, whether it is drawn or read from a file."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from webtown.kit import read_table, read_toml, share, slug

DATA = Path(__file__).parent / "data"
WORDS: dict[str, Any] = read_toml(DATA / "words.toml")
NEW, USED = "New", "Used, like new"
PLENTY = 500  # units of a color and size that is not scarce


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


@dataclass(frozen=True)
class Review:
    author: str
    stars: int
    headline: str
    text: str
    day: date
    verified: bool
    helpful: int = 0


def signature(first_name: str, last_name: str) -> str:
    return f"{first_name} {last_name[0]}."


def tally(given: Iterable[int]) -> tuple[int, ...]:
    """How many of these ratings are 1, 2, 3, 4 and 5."""
    counts = Counter(given)
    return tuple(counts[stars] for stars in range(1, 6))


class Catalog(ABC):
    def __init__(self, sellers: Iterable[Seller], products: Iterable[Product]) -> None:
        self.sellers = {slug(seller.name): seller for seller in sellers}
        self.house = next(seller for seller in self.sellers.values() if seller.is_house)
        self._shelve(products)

    @abstractmethod
    def supply(self, product: Product, color: Color, size: str) -> int:
        """What each of its sellers starts with."""

    @abstractmethod
    def reviews(self, product: Product) -> list[Review]:
        """Those that it starts with, newest first."""

    @abstractmethod
    def questions(self, product: Product) -> list[tuple[str, str]]:
        """Those that it starts with, each with its answer."""

    def counting(self, ratings: Iterable[tuple[str, int]]) -> Self:
        """A copy that has counted these too, each a product's id and a number of stars."""
        products, counted = dict(self.products), copy(self)
        for key, given in ratings:
            stars = map(sum, zip(products[key].stars, tally([given]), strict=True))
            products[key] = replace(products[key], stars=tuple(stars))
        counted._shelve(products.values())
        return counted

    def _shelve(self, products: Iterable[Product]) -> None:
        self.products = {product.id: product for product in products}
        self.kinds: dict[str, list[Product]] = {}
        for product in self.products.values():
            self.kinds.setdefault(product.kind.name, []).append(product)
        self.departments: dict[str, list[str]] = {}
        for name, listed in self.kinds.items():
            self.departments.setdefault(listed[0].kind.department, []).append(name)
