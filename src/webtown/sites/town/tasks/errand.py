"""Who asks, and how steps and words are put for a world of several sites."""

from collections.abc import Sequence
from dataclasses import replace

from webtown.kit import Dice, SpanningWorld, World
from webtown.sites.mail import flows as mail
from webtown.sites.town.neighbors import SITES
from webtown.sites.town.seed_data import subject_of
from webtown.sites.town.stories import Story, stories_of
from webtown.tasks import Do, Flow, Goal, Step, Task, happened, milestone, reworded


class Errand:
    def __init__(self, world: World, dice: Dice) -> None:
        assert isinstance(world, SpanningWorld)
        self.world = world
        self.story: Story = dice.pick(stories_of(world.variant))
        self.member = self.story.member
        self._dice = dice

    def on(self, name: str, *steps: Step) -> Flow:
        """A site's own steps, in its variant's words and with its host name in each address."""
        site = SITES[name]
        return [
            replace(step, text=site.url + step.text[1:])
            if isinstance(step, Do) and step.verb == "goto" and step.text.startswith("/")
            else step
            for step in reworded(steps, site.application.edition(self.world.variant).wording)
        ]

    def reading(self, letter: str) -> tuple[Goal, Flow]:
        subject = subject_of(letter, self.story)
        opened = happened("mail/opened", mailbox=self.member.email, subject=subject)
        steps = self.on(
            "mail", *mail.auth_flows.sign_in(self.member), *mail.open_conversation(subject)
        )
        return milestone("read the mail", opened), steps

    def task(self, words: Sequence[str], goals: list[Goal], steps: Flow) -> Task:
        login = f"My login is {self.member.email}, password {self.member.password}, on every site."
        return Task(
            f"{self._dice.pick(words)} {login} My bookmarks are at http://town.localhost/.",
            goals,
            steps,
        )
