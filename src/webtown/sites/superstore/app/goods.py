"""What a product is, and the departments and brands that it belongs to."""

from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from webtown.kit import (
    dollars,
    read_table,
    read_toml,
    share,
    slug,
)

DATA = Path(__file__).parent / "data"
DIETS = ("Organic", "Vegan", "Gluten-free", "Dairy-free")
PLENTY = 100_000


@dataclass(frozen=True)
class Department:
    name: str
    icon: str
    drawing: str
    tint: str
    blurb: str
    aisles: tuple[str, ...]

    @property
    def url(self) -> str:
        return f"/shop/{slug(self.name)}"

    def url_of(self, aisle: str) -> str:
        return f"{self.url}/{slug(aisle)}"


@dataclass(frozen=True)
class Maker:
    name: str
    ranges: tuple[str, ...]
    color: str
    serif: bool
    percent: int  # of the usual price


@dataclass(frozen=True)
class Nutrition:
    """In one serving: sodium in milligrams, and the rest in grams."""

    serving: str
    fat: int
    carbs: int
    sugars: int
    protein: int
    sodium: int

    @property
    def calories(self) -> int:
        return 5 * share(9 * self.fat + 4 * (self.carbs + self.protein), 1, 5)


@dataclass(frozen=True)
class MultiBuy:
    count: int
    price: int

    def __str__(self) -> str:
        return f"{self.count} for {dollars(self.price)}"


@dataclass(frozen=True)
class Product:
    maker: Maker
    kind: str  # "Strawberry"
    goods: str  # "Greek Yogurt"
    department: Department
    aisle: str
    package: str
    drawing: str
    unit: str
    amount: int  # of the unit in a pack, or 0 for what is sold loose
    bulk: int  # 0 for the smallest pack of its goods, 1 for the next
    price: int  # of a pack, a piece or a pound
    diets: tuple[str, ...]
    nutrition: Nutrition | None
    stars: int  # in tenths
    ratings: int
    was: int | None = None
    multi_buy: MultiBuy | None = None
    supply: int = PLENTY
    sponsored: bool = False

    @property
    def name(self) -> str:
        return f"{self.kind} {self.goods}"

    @property
    def branded(self) -> str:
        return f"{self.maker.name} {self.name}"

    @property
    def by_weight(self) -> bool:
        return self.unit == "lb" and not self.amount

    @property
    def size(self) -> str:
        if not self.amount:
            return "per lb" if self.by_weight else "each"
        return f"{self.amount} {'rolls' if self.unit == 'roll' else self.unit}"

    @cached_property
    def title(self) -> str:
        return f"{self.branded}, {self.size}"

    @cached_property
    def family(self) -> str:
        """What its pack sizes have in common."""
        return slug(self.branded)

    @cached_property
    def sku(self) -> str:
        return slug(self.title)

    @property
    def url(self) -> str:
        return f"/products/{self.sku}"

    @property
    def taxable(self) -> bool:
        return self.nutrition is None

    @property
    def unit_price(self) -> int:
        """In tenths of a cent, and from a dollar up to the whole cent, as its tag shows it."""
        tenths = share(self.price, 10, self.amount or 1)
        return tenths if tenths < 1000 else 10 * share(self.price, 1, self.amount or 1)


@cache
def departments() -> tuple[Department, ...]:
    return tuple(
        Department(aisles=tuple(row.pop("aisles").split("|")), **row)
        for row in read_table(DATA / "departments.csv")
    )


def department_with(aisle: str) -> Department:
    return next(each for each in departments() if aisle in each.aisles)


@cache
def synonyms() -> dict[str, list[str]]:
    """Everyday phrases, each with what the shelves call that."""
    return read_toml(DATA / "synonyms.toml")


@cache
def makers() -> tuple[Maker, ...]:
    return tuple(
        Maker(
            name=row["name"],
            ranges=tuple(row["ranges"].split("|")),
            color=row["color"],
            serif=bool(row["serif"]),
            percent=int(row["percent"]),
        )
        for row in read_table(DATA / "makers.csv")
    )
