"""A catalog that is a pure function of the variant: the full world's, or one for a data file."""

from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from itertools import product as pairs

from webtown.kit import EPOCH, Dice, Variant, draw_person, read_table, read_toml, share, slug
from webtown.sites.market.app.brand import brand_of
from webtown.sites.market.app.goods import (
    COLORS,
    DATA,
    NEW,
    PLENTY,
    USED,
    WORDS,
    Catalog,
    Color,
    Kind,
    Offer,
    Product,
    Review,
    Seller,
    signature,
)

_PHRASES = read_toml(DATA / "opinions.toml")
_MOODS = ("bad", "bad", "mixed", "good", "good")
_KEPT_REVIEWS = 4096  # products


@dataclass(frozen=True)
class Extent:
    kinds: int | None  # None for all
    products: int  # of each kind
    sellers: int | None  # beside the marketplace
    most_colors: int = 3
    most_reviews: int = 5
    numbers: range = range(100, 300)  # that end the products' ids
    salt: tuple[str, ...] = ()


FULL = Extent(None, 60, None, most_colors=6, most_reviews=240)
SEEN = Extent(6, 6, 3)
# Of the same kinds, since a copy has seen no others' drawings.
UNSEEN = Extent(6, 60, None, numbers=range(300, 500), salt=("unseen",))


class DrawnCatalog(Catalog):
    def __init__(self, variant: Variant, extent: Extent) -> None:
        self._variant, self._extent = variant, extent
        about = "Our own warehouses hold these items, and our own vans bring most of them."
        self.house = Seller(brand_of(variant).name, True, 98, 0, 0, 2005, about)
        self._outsiders = [*map(self._seller, read_table(DATA / "sellers.csv")[: extent.sellers])]
        kinds = read_table(DATA / "kinds.csv")[: extent.kinds]
        products = [each for row in kinds for each in self._products_of(row, extent.products)]
        self._reviews = lru_cache(_KEPT_REVIEWS)(self._draw_reviews)
        super().__init__([self.house, *self._outsiders], products)

    def supply(self, product: Product, color: Color, size: str) -> int:
        dice = self._dice("stock", product.id, color.name, size)
        is_first = color == product.colors[0] and not size
        if dice.chance(9) and not is_first:
            return 0
        return dice.between(1, 4) if dice.chance(10) else PLENTY

    def reviews(self, product: Product) -> list[Review]:
        return self._reviews(product.id)

    def questions(self, product: Product) -> list[tuple[str, str]]:
        facts = {**vars(product), "material": product.material.lower()}
        asked = self._dice("questions", product.id).shuffled(_PHRASES["questions"])
        return [(each["question"], each["answer"].format(**facts)) for each in asked]

    def _dice(self, *key: str) -> Dice:
        return self._variant.dice(*key, *self._extent.salt)

    def _seller(self, row: dict[str, str]) -> Seller:
        dice = self._dice("seller", row["name"])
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
        dice = self._dice("products", row["name"])
        brands = WORDS["brands"][kind.department][: max(3, count)]
        names = dice.sample(pairs(brands, WORDS["lines"]), count)
        numbers = dice.sample(self._extent.numbers, count)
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
        count = dice.between(2, self._extent.most_colors)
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
        reviews = dice.between(3, self._extent.most_reviews)
        shares = [dice.below(most) for most in (14, 10, 22, 45)]
        lower = [share(reviews, part, 110) for part in shares]
        return (*lower, max(1, reviews - sum(lower)))

    def _draw_reviews(self, key: str) -> list[Review]:
        product = self.products[key]
        dice, day, reviews = self._dice("reviews", key), EPOCH.date(), []
        given = [stars for stars, count in enumerate(product.stars, start=1) for _ in range(count)]
        noun = product.kind.noun.lower()
        noun = f"pair of {noun}" if noun.endswith("s") and not noun.endswith("ss") else noun
        for stars in dice.shuffled(given):
            phrases, author = _PHRASES[_MOODS[stars - 1]], draw_person(dice, day)
            day -= timedelta(days=dice.between(1, 9))
            text = f"{dice.pick(phrases['openings'])} {dice.pick(phrases['closings'])}"
            reviews.append(
                Review(
                    signature(author.first_name, author.last_name),
                    stars,
                    dice.pick(phrases["headlines"]),
                    text.format(noun=noun),
                    day,
                    verified=dice.chance(80),
                    helpful=dice.below(60),
                )
            )
        return reviews
