"""What is on the shelves: each sort of goods in its kinds, brands and pack sizes."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import product as pairs
from pathlib import Path

from webtown.kit import Dice, Size, Variant, World, dollars, per_variant, read_table, share, slug

DATA = Path(__file__).parent / "data"
DIETS = ("Organic", "Vegan", "Gluten-free", "Dairy-free")
PLENTY = 100_000
# Among so many packs, one is sold out, one is scarce, one is sponsored and six are on offer.
_CYCLE = 22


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


def catalog(world: World) -> dict[str, Product]:
    """By SKU."""
    return _catalog(world.variant, world.size)


@per_variant
def _catalog(variant: Variant, size: Size) -> dict[str, Product]:
    rows = [row for row in read_table(DATA / "goods.csv") if size == "full" or row["small"]]
    products = {each.sku: each for row in rows for each in _products(variant, size, row)}
    dice = variant.dice("offers")
    for turn, pack in enumerate(dice.shuffled(p for p in products.values() if p.amount)):
        products[pack.sku] = _with_trait(pack, turn % _CYCLE, dice)
    for loose in dice.shuffled(p for p in products.values() if not p.amount)[::6]:
        products[loose.sku] = _on_sale(loose, dice)
    return products


def _products(variant: Variant, size: Size, row: dict[str, str]) -> Iterator[Product]:
    kinds = row["kinds"].split("|")
    amounts = [int(n or 0) for n in row["sizes"].split("|")]
    brands = [maker for maker in makers() if row["range"] in maker.ranges]
    if size == "small":
        kind_count, brand_count, size_count = map(int, row["small"].split("x"))
        brands = variant.dice("brands", row["name"]).sample(brands, brand_count)
        kinds, amounts = kinds[:kind_count], amounts[:size_count]
    department = next(each for each in departments() if row["aisle"] in each.aisles)
    for entry, maker in pairs(kinds, brands):
        kind, _, drawing = entry.partition(":")
        dice = variant.dice("product", maker.name, kind, row["name"])
        diets, nutrition = _diets(dice, row, maker), _nutrition(dice, row)
        usual = share(int(row["cents"]), maker.percent * dice.between(94, 108), 10_000)
        for bulk, amount in enumerate(amounts):
            if size == "full" and len(amounts) > 1 and dice.chance(10):
                continue
            # A bigger pack tends to cost less per unit, but the noise can outweigh that.
            percent = 100 - 8 * bulk + dice.between(-9, 13)
            price = share(usual * (amount or 1), percent, 100 * (amounts[0] or 1))
            yield Product(
                maker=maker,
                kind=kind,
                goods=row["name"],
                department=department,
                aisle=row["aisle"],
                package=row["package"],
                drawing=drawing or row["drawing"],
                unit=row["unit"],
                amount=amount,
                bulk=bulk,
                price=_ending_in_nine(price),
                diets=diets,
                nutrition=nutrition,
                stars=max(dice.between(32, 49), dice.between(32, 49)),
                ratings=dice.between(3, 60) * dice.between(2, 40) + dice.below(9),
            )


def _diets(dice: Dice, row: dict[str, str], maker: Maker) -> tuple[str, ...]:
    """The data has v for vegan, g for gluten-free and d for dairy-free."""
    letters, is_fresh = row["diets"], row["package"] in ("loose", "tray")
    holds = (
        "Organic" in maker.name,
        "v" in letters,
        "g" in letters and (is_fresh or dice.chance(70)),  # not every factory can promise it
        "v" in letters or "d" in letters,
    )
    return tuple(diet for diet, held in zip(DIETS, holds, strict=True) if held)


def _nutrition(dice: Dice, row: dict[str, str]) -> Nutrition | None:
    if not row["nutrition"]:
        return None
    serving, *usual = row["nutrition"].rsplit("/", 5)
    spread = 0 if row["range"] in ("farm", "greens") else 22
    richness, saltiness = (dice.between(100 - spread, 100 + spread) for _ in range(2))
    fat, carbs, sugars, protein = (share(int(grams), richness) for grams in usual[:4])
    return Nutrition(serving, fat, carbs, sugars, protein, 5 * share(int(usual[4]), saltiness, 500))


def _with_trait(pack: Product, turn: int, dice: Dice) -> Product:
    match turn:
        case 0:
            return replace(pack, supply=0)
        case 1:
            return replace(pack, supply=dice.between(2, 4))
        case 2:
            return replace(pack, sponsored=True)
        case 3 | 4 | 5:
            return _on_sale(pack, dice)
        case 6 | 7 | 8:
            count = dice.pick((2, 2, 3, 4))
            price = share(pack.price * count, dice.between(76, 88)) // 25 * 25
            return replace(pack, multi_buy=MultiBuy(count, price))
    return pack


def _on_sale(product: Product, dice: Dice) -> Product:
    price = _ending_in_nine(share(product.price, dice.between(70, 85)))
    return replace(product, was=product.price, price=min(price, product.price - 10))


def _ending_in_nine(cents: int) -> int:
    return cents // 10 * 10 + 9
