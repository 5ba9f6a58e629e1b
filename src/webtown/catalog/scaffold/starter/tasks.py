"""Families of errands. Each draws its words, its goals and its oracle from the world's data."""

from webtown.kit import Dice, World, dollars, draw_person
from webtown.tasks import (
    Answered,
    Families,
    Task,
    changed,
    goal,
    happened,
    having_looked,
    milestone,
)

from . import flows
from .app.finds import fee_for

families = Families()


@families.add("claim", "easy", count=5)
def claim(world: World, dice: Dice) -> Task:
    find, email = dice.pick(world.all("finds")), draw_person(dice, world.today).email
    return Task(
        f"I lost my {find['name'].lower()}. Claim it for {email}.",
        [
            milestone("found it", happened("viewed", find=find["id"])),
            goal("claimed it", changed("finds", find["id"], claimed_by=email), 3),
        ],
        [*flows.open_find(find), *flows.claim(email)],
    )


@families.add("fee", "easy", count=5)
def fee(world: World, dice: Dice) -> Task:
    find = dice.pick(world.all("finds"))
    amount, looked = dollars(fee_for(world, find)), happened("viewed", find=find["id"])
    return Task(
        f"What must I pay to get my {find['name'].lower()} back? Answer in dollars.",
        having_looked("found it", looked, "gave the fee", Answered(kind="money", right=[amount])),
        flows.open_find(find),
        answer=amount,
    )
