"""Draw what is on the shelves: each sort of goods in its kinds, brands and pack sizes."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product as pairs
from typing import Literal

from webtown.kit import Dice, Size, Variant, per_variant, read_table, share
from webtown.sites.superstore.app.goods import (
    DATA,
    DIETS,
    Maker,
    MultiBuy,
    Nutrition,
    Product,
    department_with,
    makers,
)

Breadth = Size | Literal["unseen"]
# Among so many packs, one is sold out, one is scarce, one is sponsored and six are on offer.
_CYCLE = 22


@per_variant
def assortment(variant: Variant, breadth: Breadth) -> dict[str, Product]:
    """By SKU."""
    rows = [row for row in read_table(DATA / "goods.csv") if breadth != "small" or row["small"]]
    products = {each.sku: each for row in rows for each in _products(variant, breadth, row)}
    dice = variant.dice("offers")
    for turn, pack in enumerate(dice.shuffled(p for p in products.values() if p.amount)):
        products[pack.sku] = _with_trait(pack, turn % _CYCLE, dice)
    for loose in dice.shuffled(p for p in products.values() if not p.amount)[::6]:
        products[loose.sku] = _on_sale(loose, dice)
    return products


def _products(variant: Variant, breadth: Breadth, row: dict[str, str]) -> Iterator[Product]:
    kinds = row["kinds"].split("|")
    amounts = [int(n or 0) for n in row["sizes"].split("|")]
    brands = [maker for maker in makers() if row["range"] in maker.ranges]
    if breadth == "small":
        kind_count, brand_count, size_count = map(int, row["small"].split("x"))
        brands = variant.dice("brands", row["name"]).sample(brands, brand_count)
        kinds, amounts = kinds[:kind_count], amounts[:size_count]
    elif breadth == "unseen":
        dice = variant.dice("unseen goods", row["name"])
        kinds, brands = dice.sample(kinds, dice.between(1, 2)), dice.sample(brands, 2)
    # The unseen prices must not be those of the full world, which anyone can browse.
    stream = "unseen product" if breadth == "unseen" else "product"
    for entry, maker in pairs(kinds, brands):
        kind, _, drawing = entry.partition(":")
        dice = variant.dice(stream, maker.name, kind, row["name"])
        diets, nutrition = _diets(dice, row, maker), _nutrition(dice, row)
        usual = share(int(row["cents"]), maker.percent * dice.between(94, 108), 10_000)
        for bulk, amount in enumerate(amounts):
            if breadth == "full" and len(amounts) > 1 and dice.chance(10):
                continue
            # A bigger pack tends to cost less per unit, but the noise can outweigh that.
            percent = 100 - 8 * bulk + dice.between(-9, 13)
            price = share(usual * (amount or 1), percent, 100 * (amounts[0] or 1))
            yield Product(
                maker=maker,
                kind=kind,
                goods=row["name"],
                department=department_with(row["aisle"]),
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
