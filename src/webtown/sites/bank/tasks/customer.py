"""The member whom an errand is for."""

from dataclasses import dataclass

from webtown.kit import Dice, Person, Row, World, dollars
from webtown.sites.bank import flows
from webtown.sites.bank.app.ledger import accounts_of
from webtown.tasks import (
    INBOX,
    Answered,
    Flow,
    Goal,
    Task,
    draw_member,
    happened,
    having_looked,
    say_sign_in,
    signed_in,
)

MAILBOX = f"My mailbox is at http://{INBOX}/."


@dataclass(frozen=True)
class Customer:
    id: int
    person: Person
    accounts: dict[str, Row]  # by name
    dice: Dice

    def task(self, phrasings: list[str], goals: list[Goal], steps: Flow, answer: str = "") -> Task:
        words = f"{self.dice.pick(phrasings)} {say_sign_in(self.dice, self.person)}"
        oracle = [*flows.enter(self.person), *steps]
        return Task(words, [signed_in(self.person), *goals], oracle, answer)

    def question(self, phrasings: list[str], event: str, cents: int, steps: Flow) -> Task:
        right = Answered(kind="money", right=[dollars(cents)])
        looked, free = happened(event, user=self.id), event == "accounts"
        goals = having_looked("looked it up", looked, "gave the sum", right, free=free)
        asked = [f"{words} Give it to the cent." for words in phrasings]
        return self.task(asked, goals, steps, dollars(cents))


def draw_customer(world: World, dice: Dice) -> Customer:
    user_id, person = draw_member(world, dice)
    return Customer(user_id, person, {a["name"]: a for a in accounts_of(world, user_id)}, dice)
