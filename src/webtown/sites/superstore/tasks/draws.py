"""Draw the things that errands are about, and put them into words."""

from collections.abc import Iterable, Sequence

from webtown.kit import Address, Dice, Person, World, draw_address, towns
from webtown.sites.superstore.app.catalog import catalog
from webtown.sites.superstore.app.goods import Product
from webtown.sites.superstore.app.pricing import Pick, shortfall
from webtown.sites.superstore.app.regulars import draw_picks, phrases, staples
from webtown.sites.superstore.app.rules import rules_of
from webtown.sites.superstore.app.stores import Slot, Store, o_clock, slots, stores
from webtown.tasks import (
    Check,
    Pattern,
    Wanted,
    contains,
    draw_member,
    happened,
    one_of,
    quoted,
    say_day,
    say_list,
)


def member_with_empty_cart(world: World, dice: Dice) -> tuple[int, Person]:
    while True:
        user_id, member = draw_member(world, dice)
        if not world.find("cart_items", user_id=user_id):
            return user_id, member


def any_product(world: World, dice: Dice) -> Product:
    return dice.pick(list(catalog(world).values()))


def all_brands_of(world: World, product: Product) -> list[Product]:
    """In every size. Empty if the name is part of another's, as Large Eggs is."""
    named = [each for each in catalog(world).values() if product.name in each.name]
    return named if all(each.name == product.name for each in named) else []


def enough_for(world: World, dice: Dice, method: str, count: int) -> list[Pick]:
    """Picks that reach the method's minimum."""
    products, picks = staples(world), list[Pick]()
    while shortfall(rules_of(world.variant), picks, method):
        picks = draw_picks(dice, products, count)
    return picks


def with_weights(world: World, dice: Dice, count: int) -> list[Pick]:
    """Two of them are sold by the pound."""
    products = staples(world)
    weighed = draw_picks(dice, [p for p in products if p.by_weight], 2)
    taken = [pick.product.goods for pick in weighed]
    others = [p for p in products if not p.by_weight and p.goods not in taken]
    return dice.shuffled([*weighed, *draw_picks(dice, others, count - 2)])


def any_store(world: World, dice: Dice) -> Store:
    return dice.pick(list(stores(world).values()))


def open_slot(world: World, dice: Dice, store: Store, method: str) -> Slot:
    return dice.pick([slot for slot in slots(world, store, method) if slot.places])


def new_address(world: World, dice: Dice, person: Person) -> Address:
    """With no apartment, which could fairly be typed into either of two fields."""
    return draw_address(dice, person.name, dice.pick(towns(world.size))) | {"unit": ""}


def instructions(dice: Dice) -> tuple[str, Pattern]:
    """The words, and what counts as having typed them."""
    text = dice.pick(phrases()["instructions"])
    return text, quoted(text)


def say_product(product: Product) -> str:
    return f"{product.branded} ({product.size})" if product.amount else product.branded


def say_pick(pick: Pick) -> str:
    of = "lb of" if pick.product.by_weight else "×"
    return f"{pick.quantity:g} {of} {say_product(pick.product)}"


def say_picks(picks: Iterable[Pick]) -> str:
    return say_list([say_pick(pick) for pick in picks])


def say_slot(dice: Dice, slot: Slot) -> str:
    day, start, end = say_day(dice, slot.day), o_clock(slot.hour), o_clock(slot.hour + 2)
    return dice.pick([f"on {day}, {slot.window}", f"on {day} between {start} and {end}"])


def wanted(pick: Pick, **options: Pattern) -> Wanted:
    product = pick.product
    sized = {"size": product.size} if product.amount else {}
    return Wanted(f"the {product.goods.lower()}", product.family, pick.quantity, sized | options)


def shown(products: Sequence[Product]) -> Check:
    """Any of them, with its price, on a shelf or on its own screen."""
    return happened("shown", skus=contains(one_of(product.sku for product in products)))
