"""What several families draw, say and check alike."""

from functools import cache
from pathlib import Path
from typing import Any

from webtown.kit import Address, Dice, Town, read_toml
from webtown.sites.electronics.app.categories import Spec
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.stores import Store
from webtown.tasks import Check, Pattern, contains, happened, one_of, say_list

Specs = dict[Spec, str]


@cache
def quotes() -> dict[str, Any]:
    return read_toml(Path(__file__).parent / "quotes.toml")


def draw_product(floor: Floor, dice: Dice) -> Product:
    return dice.pick(list(floor.products.values()))


def draw_store(floor: Floor, dice: Dice) -> Store:
    return dice.pick(list(floor.stores.values()))


def draw_specs(product: Product, dice: Dice, count: int) -> Specs:
    specs = dice.sample(product.category.specs.values(), count)
    return {spec: product.specs[spec.key] for spec in specs}


def having(products: list[Product], specs: Specs) -> list[Product]:
    return [p for p in products if all(p.specs[spec.key] == v for spec, v in specs.items())]


def nearest(floor: Floor, town: Town, stores: list[Store]) -> Store | None:
    """Of these, and only if it is the same whether measured from the town or from its store."""
    if not stores:
        return None
    best, *others = sorted(stores, key=town.miles_to)
    origins = town, floor.stores_from(town)[0]
    is_clear = all(at.miles_to(best) < at.miles_to(other) for at in origins for other in others)
    return best if is_clear else None


def say_product(dice: Dice, product: Product) -> str:
    by_model = f"{product.brand} {product.category.noun} with model number {product.model}"
    return dice.pick([product.name, product.name, product.name, by_model])


def say_specs(specs: Specs) -> str:
    return say_list([spec.phrase.format(value) for spec, value in specs.items()])


def say_place(dice: Dice, town: Town) -> str:
    return dice.pick([f"ZIP code {town.zip}", f"{town.name}, {town.state}"])


def was_shown(product: Product) -> Check:
    return happened("shown", products=contains(product.sku))


def same_address(address: Address) -> Pattern:
    """The apartment may be on the street's line, and may be written in the usual other ways."""
    street, unit = address["street"], address["unit"]
    if not unit:
        return address
    number = unit.removeprefix("Apt ")
    apart = {"unit": one_of([unit, number, f"#{number}", f"Apt. {number}", f"Apartment {number}"])}
    joined = {"street": one_of([f"{street}, {unit}", f"{street} {unit}"]), "unit": ""}
    return one_of([address | apart, address | joined])
