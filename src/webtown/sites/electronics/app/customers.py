"""The members and guests who have shopped here before a world begins."""

from dataclasses import replace
from datetime import timedelta

from webtown.kit import (
    GOOD_CARDS,
    Address,
    Dice,
    Orders,
    Person,
    Row,
    Stock,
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
from webtown.sites.electronics.app.baskets import Basket, Pick
from webtown.sites.electronics.app.catalog import FEW, drawn_catalog
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import Handover, place
from webtown.sites.electronics.app.products import Product
from webtown.sites.electronics.app.stores import Store

# A method, its progress, and the fewest and most days since it was ordered.
_HISTORY = [
    ("standard", "received", 40, 90),
    ("in-store", "received", 12, 35),
    ("standard", "shipped", 2, 3),
    ("standard", "open", 0, 1),
    ("in-store", "open", 0, 2),
]


def populate(world: World) -> None:
    # Every data file begins with these products, so all have the same customers.
    floor = Floor(world, catalog=drawn_catalog(world.variant, world.size))
    everything = list(floor.products.values())
    for index, member in enumerate(members(world)):
        dice = world.variant.dice("customer", index)
        user_id = create_member(world, member)["id"]
        town, home = home_town(world, member), home_address(world, member)
        elsewhere = dice.pick([t for t in towns(world.size) if t.area == town.area and t != town])
        for address in (home, draw_address(dice, member.name, elsewhere)):
            world.insert("addresses", user_id=user_id, **address)
        keep_cards(world, user_id, member)
        for product in dict.fromkeys(dice.pick(everything) for _ in range(4)):
            world.insert("saved_items", user_id=user_id, product=product.sku, name=product.name)
        shopper = _Shopper(floor, dice, member, user_id, home, floor.stores_from(town)[0])
        Orders(world).cancel(shopper.order("standard", "open", 100, 150))
        for past in _HISTORY:
            shopper.order(*past)

        guest, town = draw_person(dice, world.today), dice.pick(towns(world.size))
        address = draw_address(dice, guest.name, town)
        shopper = _Shopper(floor, dice, guest, None, address, floor.stores_from(town)[0])
        shopper.order(*_HISTORY[2 + index % 2])
        shopper.order(*_HISTORY[-1])


class _Shopper:
    def __init__(
        self,
        floor: Floor,
        dice: Dice,
        person: Person,
        user_id: int | None,
        address: Address,
        store: Store,
    ) -> None:
        self._floor, self._dice, self._user_id = floor, dice, user_id
        self._address, self._store = address, store
        self._contact = Handover("", person.name, person.email, person.phone)
        self._kinds = dice.shuffled(floor.categories.values())

    def order(self, method: str, progress: str, fewest_days: int, most_days: int) -> Row:
        floor, world, dice = self._floor, self._floor.world, self._dice
        if method == "in-store":
            person = self._contact.buyer
            handover = replace(self._contact, store=self._store.slug, pickup_person=person)
        else:
            handover = replace(self._contact, address=self._address)
        basket = Basket(floor, [Pick(self._product(floor.stores.get(handover.store)))])
        cards = [card["ending"] for card in world.all("cards", user_id=self._user_id)]
        card = dice.pick(cards or GOOD_CARDS)
        order = place(basket, replace(handover, method=method), card, self._user_id)
        Stock(world).release(order["number"])  # today's supplies already allow for it
        day = world.today - timedelta(days=dice.between(fewest_days, most_days))
        due = floor.rules.due(method, day)
        world.update("orders", order["id"], placed_on=day, due=due, progress=progress)
        return order

    def _product(self, store: Store | None) -> Product:
        """Categories take turns, so that "my TV order" means one order."""
        while True:
            self._kinds.append(self._kinds.pop(0))
            product = self._dice.pick(self._floor.products_in(self._kinds[0]))
            if self._floor.left(product, store) > FEW:
                return product
