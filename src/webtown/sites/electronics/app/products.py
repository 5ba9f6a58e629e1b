"""Draw a variant's products. They come in series, whose models differ in one thing and in color."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

from webtown.kit import Dice, Size, Variant
from webtown.sites.electronics.app.categories import Category, Measure, Spec, categories

Tally = tuple[int, ...]  # how many reviews give one star, two stars and so on


@dataclass(frozen=True, eq=False)
class Product:
    sku: str
    model: str
    category: Category
    brand: str
    series: str  # with its brand, such as "Norvane Prismo X54"
    specs: dict[str, str]
    measures: dict[Measure, float]
    finish: str
    price: int
    regular_price: int
    tally: Tally
    sponsored: bool

    @cached_property
    def name(self) -> str:
        return f"{self.series} {self.category.title.format(**self.specs)} - {self.finish}"

    @cached_property
    def text(self) -> str:
        """What a search looks in. `256GB` is also found as `256 GB`."""
        spaced = re.sub(r"(?<=\d)(?=[A-Za-z])", " ", self.name)
        specs = " ".join(self.specs.values())
        return f"{self.name} {spaced} {self.model} {self.sku} {self.category.name} {specs}"

    @property
    def url(self) -> str:
        return f"/product/{self.sku}"

    @property
    def saving(self) -> int:
        return self.regular_price - self.price

    @property
    def is_large(self) -> bool:
        return self.specs.get("size") in (self.category.large or ())

    @property
    def facts(self) -> dict[str, str]:
        """Its table of specifications."""
        return {
            "Brand": self.brand,
            "Model": self.model,
            "Color": self.finish,
            **{spec.label: self.specs[key] for key, spec in self.category.specs.items()},
            **{each.label: f"{value:g} {each.unit}" for each, value in self.measures.items()},
        }


def shelf_price(cents: int) -> int:
    """The nearest price that ends in .99, in coarser steps for dearer things."""
    step = 100 if cents < 6000 else 500 if cents < 20_000 else 1000
    return (cents + step // 2) // step * step - 1


def draw_products(variant: Variant, size: Size, times: int) -> dict[str, Product]:
    """By SKU, which is also their order. Several `times` as many begin with the usual ones."""
    serials = count(variant.dice("first sku").between(610_000, 680_000), 7)
    drawn: list[Product] = []
    for batch in range(times):
        for category in categories(size).values():
            marks = variant.dice("marks", category.slug).shuffled(range(21, 100))
            many = category.series[size]
            for mark in marks[batch * many : (batch + 1) * many]:
                dice = variant.dice("series", category.slug, mark)
                drawn += _series(dice, category, mark, size, serials)
    return {product.sku: product for product in drawn}


def _series(
    dice: Dice, category: Category, mark: int, size: Size, serials: Iterator[int]
) -> Iterator[Product]:
    is_full, grade = size == "full", dice.below(100)
    brand, code = dice.pick(category.brands), f"{dice.pick('ACEMQRSVXZ')}{mark}"
    series = f"{brand} {dice.pick(category.lines)} {code}"
    shared = {key: _value(dice, spec, grade) for key, spec in category.specs.items()}
    finishes = dice.sample(category.finishes, dice.between(1, 3) if is_full else 1 + mark % 2)
    markup = dice.between(88, 118)
    luck = [dice.below(100) for _ in category.measures]
    values = category.specs[category.varies].values
    width = dice.between(2, 3) if is_full else 2
    first = max(0, min(values.index(shared[category.varies]), len(values) - width))
    for value in values[first : first + width]:
        specs = shared | {category.varies: value}
        cents = category.dollars * markup
        for key, spec in category.specs.items():
            cents = cents * spec.factors[specs[key]] // 100
        measures = {
            measure: _measured(measure, category, specs, share)
            for measure, share in zip(category.measures, luck, strict=True)
        }
        for finish in finishes:
            serial = next(serials)
            off = dice.between(10, 30) if dice.chance(24) else 0
            yield Product(
                sku=f"{serial}{dice.below(10)}",
                model=f"{brand[:2].upper()}{code}-{serial % 10_000:04}{finish[0]}",
                category=category,
                brand=brand,
                series=series,
                specs=specs,
                measures=measures,
                finish=finish,
                price=shelf_price(cents * (100 - off) // 100),
                regular_price=shelf_price(cents),
                tally=_tally(dice, dice.between(3, 70) if is_full else 1),
                sponsored=dice.chance(6),
            )


def _value(dice: Dice, spec: Spec, grade: int) -> str:
    if not spec.graded:
        return dice.pick(spec.values)
    near = min(99, max(0, grade + dice.between(-22, 22)))
    return spec.values[near * len(spec.values) // 100]


def _measured(measure: Measure, category: Category, specs: dict[str, str], luck: int) -> float:
    share = luck / 100
    if measure.follows:
        values = category.specs[measure.follows].values
        share = (values.index(specs[measure.follows]) + share) / len(values)
    return round(measure.low + share * (measure.high - measure.low), 1 if measure.high < 50 else 0)


def _tally(dice: Dice, fame: int) -> Tally:
    flaws = max(fame, 2) * dice.pick((1, 1, 1, 2, 2, 3, 5, 12))
    few = (dice.below(most + 1) for most in (flaws // 9, flaws // 12, flaws // 6, fame))
    return (*few, dice.between(fame, 2 * fame))
