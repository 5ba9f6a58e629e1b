"""What the members have when a world begins: addresses, cards, orders, lists and some carts."""

from dataclasses import replace
from datetime import timedelta
from functools import cache

from webtown.kit import (
    Dice,
    Person,
    Row,
    Stock,
    World,
    create_member,
    draw_address,
    home_address,
    home_town,
    keep_cards,
    members,
    read_toml,
)
from webtown.sites.superstore.app import club, ordering
from webtown.sites.superstore.app.assortment import assortment
from webtown.sites.superstore.app.goods import DATA, PLENTY, Product
from webtown.sites.superstore.app.pricing import Handover, Pick, shortfall, subtotal
from webtown.sites.superstore.app.rules import METHODS, rules_of
from webtown.sites.superstore.app.stores import ROOMY, slots, store_delivering_to, stores


@cache
def phrases() -> dict[str, list[str]]:
    return read_toml(DATA / "phrases.toml")


def _stocked(world: World) -> list[Product]:
    """The same under either data file, so that the members start with the same things."""
    return [*assortment(world.variant, world.size).values()]


def staples(world: World) -> list[Product]:
    """Everyday things that cannot run out."""
    return [p for p in _stocked(world) if p.supply == PLENTY and p.price < 1500]


def draw_picks(dice: Dice, products: list[Product], count: int) -> list[Pick]:
    """No two of the same goods, so that the goods' name tells them apart."""
    picks: dict[str, Pick] = {}
    while len(picks) < count:
        product = dice.pick(products)
        quantities = (0.5, 0.75, 1.25, 1.5, 2, 2.5) if product.by_weight else (1, 1, 2, 2, 3, 4)
        picks.setdefault(product.goods, Pick(product, dice.pick(quantities)))
    return list(picks.values())


def populate(world: World) -> None:
    products = staples(world)
    for member in members(world):
        user = create_member(world, member)
        dice = world.variant.dice("regular", member.email)
        work = draw_address(dice, member.name, home_town(world, member))
        for address in (home_address(world, member), work):
            world.insert("addresses", user_id=user["id"], **address)
        keep_cards(world, user["id"], member)
        card = world.all("cards", user_id=user["id"])[0]["ending"]
        if user["id"] % 4 >= 2:
            joined = world.today - timedelta(days=dice.between(26, 29))
            club.join(world, user["id"], dice.pick(list(club.TERM_DAYS)), card, joined)
        _keep_orders(world, dice, member, ordering.contact_of(user) | {"card": card}, products)
        _keep_lists(world, dice, user, products)
        if user["id"] % 3 == 2:
            _leave_a_cart(world, dice, user, products)


def _keep_orders(
    world: World, dice: Dice, member: Person, details: Row, products: list[Product]
) -> None:
    """Three that are done, the oldest with something that has since sold out, and two to come."""
    home, rules = home_address(world, member), rules_of(world.variant)
    hub = store_delivering_to(world, home)
    assert hub
    local = dice.pick([s for s in stores(world).values() if s.town.area == hub.town.area])
    for turn, days_ago in enumerate((dice.between(19, 24), dice.between(12, 16), 8, 2, 1)):
        method, picks = METHODS[turn % 2], list[Pick]()
        while shortfall(rules, picks, "delivery"):
            picks = draw_picks(dice, products, dice.between(4, 5))
        store, address = (local, None) if method == "pickup" else (hub, home)
        slot = dice.pick([s for s in slots(world, store, method) if s.places == ROOMY])
        note = {"instructions": dice.pick(phrases()["instructions"]) if address else ""}
        if turn == 0:
            sold_out = dice.pick([p for p in _stocked(world) if not p.supply])
            picks[-1] = Pick(replace(sold_out, supply=PLENTY))
        order = ordering.place(world, picks, Handover.at(slot, address), details | note)
        placed_on = world.today - timedelta(days=days_ago)
        world.update("orders", order["id"], placed_on=placed_on)
        if turn < 3:
            Stock(world).release(order["number"])
            world.update("orders", order["id"], due=placed_on + timedelta(days=1))


def _keep_lists(world: World, dice: Dice, user: Row, products: list[Product]) -> None:
    for name in dice.sample(phrases()["lists"], 2):
        list_id = world.insert("lists", user_id=user["id"], name=name)
        for pick in draw_picks(dice, [p for p in products if not p.taxable], dice.between(3, 5)):
            named = {"sku": pick.product.sku, "name": pick.product.title}
            world.insert("list_items", list_id=list_id, quantity=pick.quantity, **named)


def _leave_a_cart(world: World, dice: Dice, user: Row, products: list[Product]) -> None:
    """Well short of the minimum for delivery."""
    picks = draw_picks(dice, products, 2)
    while 3 * subtotal(picks) > 2 * rules_of(world.variant).minimums["delivery"]:
        picks = draw_picks(dice, products, 2)
    for pick in picks:
        columns = pick.line.item.columns()
        world.insert("cart_items", user_id=user["id"], quantity=pick.quantity, **columns)
