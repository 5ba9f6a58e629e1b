"""Draw who asks and about what."""

from dataclasses import dataclass
from pathlib import Path

from webtown.kit import Dice, Person, Row, World, members, read_toml
from webtown.sites.magazine.app.population import is_subscriber
from webtown.sites.magazine.app.stories import published
from webtown.sites.magazine.flows import auth_flows
from webtown.tasks import Flow, Goal, Task, say_sign_in, signed_in

PHRASES = read_toml(Path(__file__).parent / "phrases.toml")


@dataclass(frozen=True)
class Reader:
    id: int  # of the account, and of its byline
    person: Person
    dice: Dice

    def task(
        self,
        words: list[str],
        goals: list[Goal],
        steps: Flow,
        answer: str = "",
    ) -> Task:
        said = f"{self.dice.pick(words)} {say_sign_in(self.dice, self.person)}"
        oracle = [*auth_flows.sign_in(self.person), *steps]
        return Task(said, [signed_in(self.person), *goals], oracle, answer)


def draw_reader(world: World, dice: Dice, *, pays: bool | None = None) -> Reader:
    everyone = enumerate(members(world), start=1)
    user_id, person = dice.pick(
        [each for each in everyone if pays in (None, is_subscriber(each[0]))]
    )
    return Reader(user_id, person, dice)


def draw_story(world: World, dice: Dice, *, exclusive: bool | None = None) -> Row:
    """One by the staff."""
    rows = world.rows("SELECT id, exclusive FROM stories WHERE subject != '' ORDER BY id")
    fitting = [row["id"] for row in rows if exclusive in (None, row["exclusive"])]
    return published(world, id=dice.pick(fitting))[0]


def has_kept(world: World, me: Reader, story: Row) -> bool:
    return world.find("bookmarks", user_id=me.id, story_id=story["id"]) is not None
