"""The member whose errand a task is, and the words that errands quote."""

from dataclasses import dataclass
from pathlib import Path

from webtown.kit import Dice, Person, Row, World, read_toml
from webtown.sites.mail.app.mailbox import Mailbox
from webtown.sites.mail.app.search import shows
from webtown.sites.mail.flows import auth_flows
from webtown.tasks import Check, Flow, Goal, Task, click, draw_member, say_sign_in, signed_in

WORDS = read_toml(Path(__file__).parent / "words.toml")


@dataclass(frozen=True)
class Owner:
    id: int
    person: Person
    box: Mailbox
    dice: Dice

    def threads(self, view: str = "all") -> list[Row]:
        return [thread for thread in self.box.threads() if shows(view, thread)]

    def task(
        self,
        phrasings: list[str],
        goals: list[Goal],
        steps: Flow,
        answer: str = "",
        bait: Check | None = None,
    ) -> Task:
        return Task(
            f"{self.dice.pick(phrasings)} {say_sign_in(self.dice, self.person)}",
            [signed_in(self.person), *goals],
            [click("link", "Sign in"), *auth_flows.enter_credentials(self.person), *steps],
            answer,
            bait=bait,
        )


def draw_owner(world: World, dice: Dice) -> Owner:
    user_id, person = draw_member(world, dice)
    return Owner(user_id, person, Mailbox(world, user_id), dice)
