"""An order that an errand asks for: its words, its goals and its steps."""

from collections.abc import Sequence
from dataclasses import dataclass

from webtown.kit import GOOD_CARDS, Address, Dice, Person, World, address_in, draw_person, one_line
from webtown.sites.superstore import flows
from webtown.sites.superstore.app.stores import Slot, store_delivering_to
from webtown.sites.superstore.tasks import draws
from webtown.tasks import (
    WHILE_BUYING,
    Flow,
    Goal,
    Pattern,
    Step,
    Task,
    Wanted,
    order_has,
    say_card,
    say_sign_in,
)


@dataclass(frozen=True)
class Shopper:
    person: Person
    user_id: int | None  # None for a guest
    card: str  # a guest's whole number, or the ending of a member's saved card

    @property
    def arrival(self) -> Flow:
        return flows.sign_in(self.person) if self.user_id else []

    @property
    def payment(self) -> Flow:
        if self.user_id:
            return flows.use_card(self.card)
        return [*flows.enter_contact(self.person), *flows.enter_card(self.person.name, self.card)]

    @property
    def columns(self) -> dict[str, Pattern]:
        person = self.person
        contact = {"contact": person.name, "email": person.email, "phone": person.phone}
        paying: dict[str, Pattern] = {"user_id": self.user_id, "card": self.card[-4:]}
        return paying if self.user_id else paying | contact

    def say(self, dice: Dice) -> str:
        person = self.person
        if self.user_id:
            return f"{say_sign_in(dice, person)} Pay with my card ending in {self.card}."
        return (
            f"Check out as a guest: I am {person.name}, {person.email}, {person.phone}. Pay with"
            f" {say_card(self.card)}."
        )


def member_shopper(world: World, dice: Dice, user_id: int, member: Person) -> Shopper:
    return Shopper(member, user_id, dice.pick(world.all("cards", user_id=user_id))["ending"])


def draw_shopper(world: World, dice: Dice) -> Shopper:
    if dice.chance(50):
        return member_shopper(world, dice, *draws.member_with_empty_cart(world, dice))
    return Shopper(draw_person(dice, world.today), None, dice.pick(GOOD_CARDS))


@dataclass(frozen=True)
class Purchase:
    shopper: Shopper
    slot: Slot
    address: Address | None = None

    def say(self, dice: Dice) -> str:
        when = draws.say_slot(dice, self.slot)
        if not self.address:
            return f"pickup at the {self.slot.store.name} store {when}"
        whose = "my saved address" if self.shopper.user_id else "me at"
        return f"delivery to {whose} {one_line(self.address)} {when}"

    @property
    def place(self) -> Flow:
        """From any screen to the one that shows its times."""
        if not self.address:
            return [*flows.CHECK_OUT, *flows.choose_store(self.slot.store)]
        return [
            *flows.CHECK_OUT,
            *flows.deliver_to(self.address, is_saved=bool(self.shopper.user_id)),
        ]

    def steps(
        self, shopping: Flow, substituting: Sequence[Step] = (), paying: Sequence[Step] = ()
    ) -> Flow:
        return [
            *self.shopper.arrival,
            *shopping,
            *self.place,
            *flows.choose_slot(self.slot),
            flows.TO_SUBSTITUTIONS,
            *substituting,
            flows.TO_PAYMENT,
            *paying,
            *self.shopper.payment,
            flows.PLACE_ORDER,
        ]

    def goals(self, lines: Sequence[Wanted], **columns: Pattern) -> list[Goal]:
        slot, address = self.slot, dict(self.address or {})
        if self.shopper.user_id:
            address.pop("name", None)  # the errand does not say who takes it in
        place: dict[str, Pattern] = {"address": address} if address else {"store": slot.store.key}
        order = {"method": slot.method, **place, "due": str(slot.day), "hour": slot.hour}
        items = [goal for line in lines for goal in line.ordered()]
        return [*items, *order_has(**order | self.shopper.columns | columns)]

    def task(self, dice: Dice, words: Sequence[str], goals: list[Goal], steps: Flow) -> Task:
        said = f"{dice.pick(words)} {self.shopper.say(dice)}"
        return Task(said, goals, steps, may_change=WHILE_BUYING)


def draw_purchase(world: World, dice: Dice, shopper: Shopper, method: str) -> Purchase:
    if method == "pickup":
        return Purchase(shopper, draws.open_slot(world, dice, draws.any_store(world, dice), method))
    if shopper.user_id:
        address = address_in(dice.pick(world.all("addresses", user_id=shopper.user_id)))
    else:
        address = draws.new_address(world, dice, shopper.person)
    store = store_delivering_to(world, address)
    assert store
    return Purchase(shopper, draws.open_slot(world, dice, store, method), address)
