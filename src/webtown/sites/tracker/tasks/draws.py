"""Draw the people, projects and issues that errands are about."""

from dataclasses import dataclass
from pathlib import Path

from webtown.kit import Dice, Person, Row, World, members, read_toml
from webtown.sites.tracker import flows
from webtown.sites.tracker.app.content import CONTENT
from webtown.tasks import Flow, Goal, Task, say_sign_in, signed_in

PHRASES = read_toml(Path(__file__).parent / "phrases.toml")


@dataclass(frozen=True)
class Seat:
    """A member in one project."""

    user_id: int
    person: Person
    project: Row

    @property
    def key(self) -> str:
        return str(self.project["key"])

    @property
    def name(self) -> str:
        return str(self.project["name"])

    def task(self, dice: Dice, phrasings: list[str], goals: list[Goal], steps: Flow) -> Task:
        words = f"{dice.pick(phrasings)} {say_sign_in(dice, self.person)}"
        return Task(
            words,
            [signed_in(self.person), *goals],
            [*flows.auth_flows.sign_in(self.person), *steps],
        )


def draw_seat(world: World, dice: Dice, role: str) -> Seat:
    held = dice.pick([each for each in world.all("memberships", role=role) if each["user_id"] != 1])
    (project,) = world.all("projects", key=held["project"])
    return Seat(held["user_id"], members(world)[held["user_id"] - 1], project)


def draw_public(world: World, dice: Dice) -> Row:
    return dice.pick(world.all("projects", public=1))


def open_issues(world: World, key: str) -> list[Row]:
    return world.all("issues", project=key, closed=None)


def draw_titles(dice: Dice, key: str, kind: str, count: int = 1) -> list[str]:
    parts = next(plan["parts"] for plan in CONTENT["projects"] if plan["key"] == key)
    return [title.format(dice.pick(parts)) for title in dice.sample(PHRASES[kind], count)]
