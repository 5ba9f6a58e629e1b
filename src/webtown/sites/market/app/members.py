"""The accounts that a world starts with: their addresses, orders and lists."""

import json
from datetime import date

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
from webtown.sites.market.app.catalog import catalog_of
from webtown.sites.market.app.goods import WORDS
from webtown.sites.market.app.history import draw_history
from webtown.sites.market.app.orders import buy
from webtown.sites.market.app.picks import Pick, nearest_pick
from webtown.sites.market.app.purchases import Purchase
from webtown.sites.market.app.rules import DROP_OFFS


def populate(world: World) -> None:
    given = json.loads(world.data_file)["shoppers"] if world.data_file else None
    for place, person in enumerate(members(world)):
        dice = world.variant.dice("shopper", person.email)
        user = create_member(world, person)
        home = _add_addresses(world, dice, user["id"], person)
        keep_cards(world, user["id"], person)
        history = given[place] if given else draw_history(catalog_of(world), dice)
        for order in history["orders"]:
            _add_order(world, user, home, order)
        _add_wishes(world, user["id"], history)


def _pick(world: World, line: Row) -> Pick:
    return nearest_pick(catalog_of(world).products[line["product"]], line)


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


def _add_order(world: World, user: Row, home: Row, order: Row) -> None:
    picks = [(_pick(world, line), 1) for line in order["items"]]
    card = world.all("cards", user_id=user["id"])[order["card"]]["ending"]
    buyer = {"user_id": user["id"], "email": user["email"], "card": card}
    age = world.today - date.fromisoformat(order["placed_on"])
    world.advance(-age)
    purchase = Purchase(world.variant, world.today, picks, home)
    buy(world, purchase, order.get("number", ""), **buyer, drop_off=DROP_OFFS[0])
    world.advance(age)


def _add_wishes(world: World, user_id: int, history: Row) -> None:
    name = "Wish list"
    world.insert("lists", user_id=user_id, name=name)
    for wish in history["wishes"]:
        title = _pick(world, wish).product.title
        world.insert("list_items", user_id=user_id, list=name, name=title, **wish)
    for line in history["saved"]:
        columns = _pick(world, line).item.columns()
        world.insert("cart_items", user_id=user_id, **columns, quantity=1, saved=True)
