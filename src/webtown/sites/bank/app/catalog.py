"""The bank's products, currencies and help pages, as a variant has them."""

from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import Variant, per_variant, read_toml, short_dollars, slug
from webtown.sites.bank.app.rules import rules_of

FOLDER = Path(__file__).parent
GROUPS = {
    "checking": "Checking",
    "savings": "Savings",
    "certificates": "Certificates",
    "cards": "Credit cards",
    "loans": "Loans",
}


@cache
def data(name: str) -> dict[str, Any]:
    return read_toml(FOLDER / "data" / f"{name}.toml")


@dataclass(frozen=True)
class Product:
    name: str
    group: str
    picture: str
    pitch: str
    features: tuple[str, ...]
    rate: int
    fee: int  # a year for a card, else a month
    least: int
    most: int

    @property
    def slug(self) -> str:
        return slug(self.name)

    @property
    def is_credit(self) -> bool:
        return self.group in ("cards", "loans")


@dataclass(frozen=True)
class Currency:
    code: str
    name: str
    rate: int  # the ten-thousandths that a dollar buys


@per_variant
def products_of(variant: Variant) -> dict[str, Product]:
    dice = variant.dice("bank products")
    products = [
        Product(
            name=each["name"],
            group=each["group"],
            picture=each["picture"],
            pitch=each["pitch"],
            features=tuple(each["features"]),
            rate=each["rate"] + dice.below(each["rate"] // 8 + 1),
            fee=100 * each["fee"],
            least=100 * each["least"],
            most=100 * each["most"],
        )
        for each in data("products")["product"]
    ]
    return {product.slug: product for product in products}


@per_variant
def currencies_of(variant: Variant) -> dict[str, Currency]:
    dice = variant.dice("bank currencies")
    return {
        code: Currency(code, name, rate * dice.between(970, 1030) // 1000)
        for code, (name, rate) in data("products")["currencies"].items()
    }


@per_variant
def articles_of(variant: Variant) -> dict[str, dict[str, Any]]:
    """In an article, `{rule}` is a number and `{usd_rule}` an amount."""
    numbers = asdict(rules_of(variant))
    amounts = {f"usd_{name}": short_dollars(value) for name, value in numbers.items()}
    return {
        slug(each["title"]): each | {"text": each["text"].format(**numbers, **amounts).split("\n")}
        for each in data("help")["article"]
    }
