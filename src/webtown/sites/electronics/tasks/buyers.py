"""Who checks out in a task, and how: the words, the goals and the steps that this takes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from webtown.kit import (
    GOOD_CARDS,
    Dice,
    Person,
    World,
    address_in,
    draw_address,
    draw_person,
    one_line,
    towns,
)
from webtown.sites.electronics import flows
from webtown.sites.electronics.app.baskets import NEW, Basket, Pick
from webtown.sites.electronics.app.floor import Floor
from webtown.sites.electronics.app.orders import Handover
from webtown.sites.electronics.app.rules import METHODS
from webtown.sites.electronics.app.stores import Store
from webtown.sites.electronics.tasks.draws import same_address
from webtown.tasks import (
    WHILE_BUYING,
    Flow,
    Goal,
    Task,
    Wanted,
    added,
    click,
    draw_member,
    goal,
    order_has,
    quoted,
    say_card,
    say_sign_in,
)


@dataclass(frozen=True)
class Buyer:
    floor: Floor
    person: Person
    user_id: int | None  # a member uses a saved address and card, and a guest types them
    card: str
    handover: Handover

    @property
    def store(self) -> Store | None:
        return self.floor.stores.get(self.handover.store)

    def by_delivery(self, dice: Dice, instructions: str = "") -> "Buyer":
        world = self.floor.world
        if self.user_id:
            address = address_in(dice.pick(world.all("addresses", user_id=self.user_id)))
        else:
            address = draw_address(dice, self.person.name, dice.pick(towns(world.size)))
        method = dice.pick(["standard", "standard", "express"])
        handover = replace(self.handover, method=method, address=address, instructions=instructions)
        return replace(self, handover=handover)

    def by_pickup(self, dice: Dice, store: Store) -> "Buyer":
        method = "curbside" if store.curbside and dice.chance(60) else "in-store"
        person = draw_person(dice, self.floor.world.today) if dice.chance(60) else self.person
        handover = replace(
            self.handover, method=method, store=store.slug, pickup_person=person.name
        )
        return replace(self, handover=handover)

    def can_have(self, picks: Sequence[Pick]) -> bool:
        return not Basket(self.floor, picks).obstacle(self.handover.method, self.store)

    def words(self, dice: Dice, store_said: str = "") -> str:
        """All that follows what to buy."""
        how = self._say_pickup(dice, store_said) if self.store else self._say_delivery(dice)
        person = self.person
        if self.user_id:
            paying = f"Pay with my saved card ending in {self.card}."
            return f"{how} {say_sign_in(dice, person)} {paying}"
        who = [
            f"Check out as a guest: {person.name}, {person.email}, {person.phone}.",
            f"I am {person.name} ({person.email}, phone {person.phone}); order as a guest.",
        ]
        return f"{how} {dice.pick(who)} Pay with {say_card(self.card)}, in my name."

    def task(self, words: str, picks: Sequence[Pick], filling_the_cart: Flow) -> Task:
        """The steps end with the drawer open, and a pickup's store chosen."""
        lines = [each for pick in picks for each in _wanted(pick).ordered()]
        steps = [
            *(flows.sign_in(self.person) if self.user_id else []),
            *filling_the_cart,
            flows.GO_TO_CART,
            *(step for pick in picks for step in flows.set_quantity(pick)),
            *self._checking_out(),
        ]
        return Task(words, [*lines, *self._goals()], steps, may_change=WHILE_BUYING)

    def _say_delivery(self, dice: Dice) -> str:
        address, speed = self.handover.address or {}, METHODS[self.handover.method].lower()
        typed = f"me at {one_line(address)}"
        where = f"my saved address in {address['city']}" if self.user_id else typed
        words = dice.pick([f"Send it by {speed} to {where}.", f"I want {speed} to {where}."])
        if note := self.handover.instructions:
            asks = ["Give the driver these instructions", "For the delivery instructions, write"]
            words += f' {dice.pick(asks)}: "{note}".'
        return words

    def _say_pickup(self, dice: Dice, store_said: str) -> str:
        assert self.store
        town, name = self.store.town, self.handover.pickup_person
        named = [
            f"the {self.store.name} store in {town.state}",
            f"your store in {town.name}, {town.state}",
        ]
        kind, where = METHODS[self.handover.method].lower(), store_said or dice.pick(named)
        words = dice.pick([f"Order it for {kind} at {where}.", f"I want {kind} at {where}."])
        if name == self.person.name:
            return f"{words} I will pick it up myself."
        who = [f"{name} will collect it.", f"The pickup person is {name}."]
        return f"{words} {dice.pick(who)}"

    def _goals(self) -> list[Goal]:
        to = self.handover
        columns = {"user_id": self.user_id, "method": to.method, "card": self.card[-4:]}
        if not self.user_id:
            columns |= {"buyer": to.buyer, "email": to.email, "phone": to.phone}
        goals = [goal("placed the order", added("orders", status="placed")), *order_has(**columns)]
        if to.instructions:
            goals += order_has(instructions=quoted(to.instructions))
        if to.address:
            return [*goals, *order_has(address=same_address(to.address))]
        # The pickup person can still be changed once the order is placed.
        collects = added("orders", amendable=True, pickup_person=to.pickup_person)
        return [*goals, *order_has(store=to.store), goal("the right pickup person", collects)]

    def _checking_out(self) -> Flow:
        if self.user_id:
            arranging = [
                click("link", "Checkout"),
                *flows.arrange(self.handover, saved_address=True),
            ]
            paying: Flow = [click("radio", f"ending in {self.card}")]
        else:
            arranging = [
                *flows.AS_GUEST,
                *flows.arrange(self.handover),
                *flows.type_contact(self.handover),
            ]
            paying = flows.type_card(self.person.name, self.card)
        return [*arranging, flows.TO_PAYMENT, *paying, flows.PLACE_ORDER]


def draw_buyer(world: World, dice: Dice, *, member: bool) -> Buyer:
    user_id: int | None
    if member:
        user_id, person = draw_member(world, dice)
        card = dice.pick(world.all("cards", user_id=user_id))["ending"]
    else:
        user_id, person, card = None, draw_person(dice, world.today), dice.pick(GOOD_CARDS)
    handover = Handover("", person.name, person.email, person.phone)
    return Buyer(Floor(world), person, user_id, card, handover)


def _wanted(pick: Pick) -> Wanted:
    kind = {"open_box_unit": pick.unit.sku} if pick.unit else {"condition": NEW}
    label = f"the {pick.product.category.noun}"
    return Wanted(label, pick.product.sku, pick.quantity, kind | {"plan": pick.plan})
