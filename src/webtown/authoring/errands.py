"""Words and goals that errands need on any site."""

from datetime import date

from webtown.base.dice import Dice
from webtown.kit.domains.members import members
from webtown.kit.domains.payments import CARD_CODE, CARD_EXPIRY
from webtown.kit.domains.people import Person
from webtown.kit.web.templating import long_day, short_day
from webtown.kit.world.world import World
from webtown.use.checks import Check, happened
from webtown.use.goals import Goal, goal, milestone


def draw_member(world: World, dice: Dice) -> tuple[int, Person]:
    """The id, and the person."""
    return dice.pick(list(enumerate(members(world), start=1)))


def say_day(dice: Dice, day: date) -> str:
    return dice.pick([long_day(day), short_day(day), f"{day:%B} {day.day}"])


def say_sign_in(dice: Dice, member: Person) -> str:
    return dice.pick(
        [
            f"Sign in as {member.email} with the password {member.password}.",
            f"My login is {member.email}, password {member.password}.",
            f"Use my account ({member.email} / {member.password}).",
        ]
    )


def say_card(number: str) -> str:
    return f"the card {number} (expires {CARD_EXPIRY}, security code {CARD_CODE})"


def say_list(parts: list[str]) -> str:
    """`a, b and c`"""
    return " and ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


def signed_in(member: Person) -> Goal:
    """It shows how far an agent got, and earns nothing: the task gives the password."""
    return milestone("signed in", happened("sign_in", email=member.email), 0)


def having_looked(
    where: str, looked: Check, name: str, check: Check, *, free: bool = False
) -> list[Goal]:
    """An answer or a refusal, which earns nothing as a blind guess.

    `looked` must be met by the pages that show the deciding fact, and by no others. It is `free`,
    and earns nothing itself, if one of them is the page that an agent arrives at anyway.
    """
    return [goal(where, looked, 0 if free else 1), goal(name, check, 3, needs=where)]
