"""How a site that is made with the kit declares its walks."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial

from webtown.authoring.auth_flows import AuthFlows
from webtown.authoring.readings import MAIN
from webtown.authoring.rewording import reworded
from webtown.base.dice import Dice
from webtown.browser.steps import goto
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person, draw_person
from webtown.kit.variants.wording import Wording
from webtown.kit.web.standalone import copy_of_world
from webtown.kit.world.clock import EPOCH
from webtown.kit.world.world import World
from webtown.rebuild.cases.definitions import CaseStep, read
from webtown.rebuild.cases.turn import Turn, Walker
from webtown.rebuild.cases.walking import By, Law, Operation, Steps, Walking

_WITH_A_GUEST = 40  # percent of walks
_MOST_MEMBERS = 3


class Operations(list[Operation]):
    """Collects what a person can do: `@operations.add("transfer", weight=3)`."""

    def add(self, name: str, weight: int = 1, by: By = "member") -> Callable[[Steps], Steps]:
        def register(steps: Steps) -> Steps:
            self.append(Operation(name, steps, weight, by))
            return steps

        return register


@dataclass(frozen=True)
class Walks:
    operations: Sequence[Operation]
    auth_flows: AuthFlows
    waits: Sequence[timedelta] = ()  # how much time may pass at once
    generated: Sequence[str] = ()  # patterns of what a copy may choose, such as order numbers
    laws: Sequence[Law] = ()
    # Those who can sign in. The brief must give their passwords.
    members: Callable[[World], Sequence[Person]] = field(default=members)

    def walking(self, world: World, wording: Wording, version: str) -> Walking:
        return Walking(
            version=version,
            dice=world.variant.dice,
            operations=self.operations,
            walkers=partial(self._walkers, self.members(world)),
            arrive=self._arrive,
            waits=self.waits,
            generated=tuple(self.generated),
            laws=self.laws,
            world_in=partial(copy_of_world, variant=world.variant),
            reworded=partial(reworded, wording=wording),
        )

    def _walkers(self, people: Sequence[Person], dice: Dice) -> list[Walker]:
        chosen = dice.sample(people, dice.between(1, _MOST_MEMBERS))
        walkers = [Walker(person.name, person, is_member=True) for person in chosen]
        if any(each.by != "member" for each in self.operations) and dice.chance(_WITH_A_GUEST):
            walkers.append(Walker("a guest", draw_person(dice, EPOCH.date()), is_member=False))
        return dice.shuffled(walkers)

    def _arrive(self, turn: Turn) -> Iterator[CaseStep]:
        """A member signs in. One who did so before first looks whether that has lasted."""
        if not turn.walker.is_member:
            return
        if turn.walker in (signed_in := turn.memory.setdefault("signed in", set())):
            only_for_members = MAIN.find("textbox", "Current password")
            yield from (goto(self.auth_flows.paths.password), read("visible", only_for_members))
            if turn.sees(only_for_members):
                return
        signed_in.add(turn.walker)
        yield from self.auth_flows.sign_in(turn.person)
