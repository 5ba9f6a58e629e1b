"""The accounts that a world starts with: their addresses, orders and lists."""

from datetime import timedelta

from webtown.kit import (
    Dice,
    Person,
    Row,
    World,
    create_member,
    draw_address,
    draw_person,
    home_address,
    home_town,
    keep_cards,
    members,
    towns,
)
from webtown.sites.market.app.catalog import WORDS, Product, catalog_of
from webtown.sites.market.app.orders import buy
from webtown.sites.market.app.picks import Pick, picks_of
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import DROP_OFFS, rules_of

# The range of each order's age in days: past returning, delivered twice, on its way, and new.
_AGES = ((52, 70), (20, 26), (12, 17), (4, 4), (0, 0))


def populate(world: World) -> None:
    for person in members(world):
        dice = world.variant.dice("shopper", person.email)
        user = create_member(world, person)
        home = _add_addresses(world, dice, user["id"], person)
        keep_cards(world, user["id"], person)
        products = _several_kinds(world, dice)
        for low, high in _AGES:
            bought = [products.pop() for _ in range(dice.between(1, 2))]
            _add_order(world, dice, user, home, bought, timedelta(days=dice.between(low, high)))
        _add_wishes(world, dice, user["id"], products)


def plentiful(world: World, dice: Dice, product: Product) -> Pick | None:
    """Some color and size that is in no danger of selling out."""
    picks = dice.shuffled(picks_of(product))
    return next((p for p in picks if p.left(world) > rules_of(world.variant).low_stock), None)


def _several_kinds(world: World, dice: Dice) -> list[Product]:
    """In the full world no two are of a kind, so that "the teapot" names one order."""
    kinds, found = catalog_of(world).kinds, []
    for listed in dice.sample(kinds.values(), 18):
        found += listed if world.size == "small" else [dice.pick(listed)]
    return [product for product in dice.shuffled(found) if plentiful(world, dice, product)]


def _add_addresses(world: World, dice: Dice, user_id: int, person: Person) -> Row:
    town, relative = home_town(world, person), draw_person(dice, world.today)
    nearby = dice.pick([t for t in towns(world.size) if t.area == town.area and t is not town])
    office = draw_address(dice, person.name, nearby) | {
        "unit": f"Suite {10 * dice.between(10, 90)}",
        "kind": "business",
        "company": dice.pick(WORDS["companies"]),
    }
    home_id = world.insert("addresses", user_id=user_id, **home_address(world, person))
    for address in (draw_address(dice, relative.name, dice.pick(towns(world.size))), office):
        world.insert("addresses", user_id=user_id, **address)
    world.update("users", user_id, default_address=home_id)
    return world.get("addresses", home_id)


def _add_order(
    world: World, dice: Dice, user: Row, home: Row, products: list[Product], age: timedelta
) -> None:
    picks = [(pick, 1) for product in products if (pick := plentiful(world, dice, product))]
    card = dice.pick(world.all("cards", user_id=user["id"]))["ending"]
    world.advance(-age)
    purchase = Purchase(world.variant, world.today, picks, home)
    buy(world, purchase, user_id=user["id"], email=user["email"], card=card, drop_off=DROP_OFFS[0])
    world.advance(age)


def _add_wishes(world: World, dice: Dice, user_id: int, products: list[Product]) -> None:
    name = "Wish list"
    world.insert("lists", user_id=user_id, name=name)
    for product in products[:3]:
        named = {"product": product.id, "name": product.title, "color": product.colors[0].name}
        world.insert("list_items", user_id=user_id, list=name, **named)
    for pick in filter(None, (plentiful(world, dice, product) for product in products[3:5])):
        world.insert("cart_items", user_id=user_id, **pick.item.columns(), quantity=1, saved=True)
