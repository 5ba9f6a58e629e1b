"""What families share: drawing products and orders, and saying them in words and in goals."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from webtown.kit import Address, Dice, Orders, Person, World, draw_address, read_toml, towns
from webtown.sites.market import flows
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import Product
from webtown.sites.market.app.history import plentiful
from webtown.sites.market.app.orders import Order
from webtown.sites.market.app.picks import Pick
from webtown.tasks import Check, Flow, Wanted, draw_member, happened

PHRASES: dict[str, Any] = read_toml(Path(__file__).with_name("phrases.toml"))


def draw_product(world: World, dice: Dice) -> Product:
    return dice.pick(dice.pick(list(catalog_of(world).kinds.values())))


def draw_pick(world: World, dice: Dice) -> Pick:
    while True:
        if pick := plentiful(catalog_of(world), dice, draw_product(world, dice)):
            return pick


def draw_house(world: World, dice: Dice, name: str) -> Address:
    """With no apartment, which one person would type in its own field and another would not."""
    return draw_address(dice, name, dice.pick(towns(world.size))) | {"unit": ""}


def say_pick(dice: Dice, pick: Pick, quantity: int = 1) -> str:
    color, size = pick.color.name.lower(), pick.size
    how = [f"in {color}, size {size}", f"(size {size}, {color})"] if size else [f"in {color}"]
    count = f"{quantity} of " if quantity > 1 else ""
    return f"{count}the {pick.product.title} {dice.pick(how)}"


def noun_of(product: Product) -> str:
    return f"the {product.kind.noun.lower()}"


def wanted(pick: Pick, quantity: int = 1, *, from_its_seller: bool = False) -> Wanted:
    options = {k: v for k, v in pick.options.items() if from_its_seller or k != "seller"}
    return Wanted(noun_of(pick.product), pick.product.id, quantity, options)


def viewed(product: Product) -> Check:
    return happened("viewed", product=product.id)


@dataclass(frozen=True)
class Past:
    """A member's order, and one of its products, by which a person would name it."""

    member: Person
    order: Order
    place: int

    @property
    def product(self) -> Product:
        return self.order.items[self.place][1].product

    @property
    def seen(self) -> Check:
        return happened("order", number=self.order.row["number"])

    @property
    def opening(self) -> Flow:
        return [*flows.auth_flows.sign_in(self.member), *flows.open_order(self.order)]

    def say(self, dice: Dice) -> str:
        by_item = f"my order with {noun_of(self.product)}"
        return dice.pick([by_item, by_item, f"my order {self.order.row['number']}"])


def draw_past(world: World, dice: Dice, stage: str) -> Past:
    user_id, member = draw_member(world, dice)
    every = (Order(world, row) for row in Orders(world).of_member(user_id))
    order = dice.pick([order for order in every if order.stage == stage])
    return Past(member, order, dice.below(len(order.items)))
