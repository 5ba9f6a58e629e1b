"""Tasks that are put together from parts, on one site or on several."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial, wraps
from typing import Concatenate, Generic, ParamSpec, TypeVar

from webtown.authoring.auth_flows import AuthFlows
from webtown.authoring.rewording import reworded
from webtown.base.dice import Dice
from webtown.base.errors import UserError, unknown
from webtown.browser.steps import Do, Flow, Step, goto
from webtown.kit.domains.accounts import user_with_email
from webtown.kit.domains.members import members
from webtown.kit.domains.people import Person
from webtown.kit.web.application import Application
from webtown.kit.web.spanning import SpanningWorld
from webtown.kit.world.world import Setup, World
from webtown.use.check_base import BaseCheck
from webtown.use.checks import Added, Declined
from webtown.use.goals import Goal, goal
from webtown.use.group_checks import AnyOf
from webtown.use.tasks import Draw, Task

P = ParamSpec("P")
V = TypeVar("V")


@dataclass(frozen=True)
class Part(Generic[V]):
    """A piece of a task, in its own site's tables, events, labels and paths."""

    value: V = None  # type: ignore[assignment]  # for later parts
    words: str = ""
    setup: Setup | None = None
    goals: Sequence[Goal] = ()
    oracle: Sequence[Step] = ()
    may_change: Sequence[str] = ()


@dataclass
class Scene:
    """What a part is drawn from."""

    world: World  # its site's, with all that earlier parts have planted
    dice: Dice
    member: Person  # who asks
    _is_signed_in: bool = field(default=False, init=False)

    @property
    def user_id(self) -> int:
        user = user_with_email(self.world, self.member.email)
        assert user, "the site has no account for the town's members"
        return int(user["id"])

    def arrive(self, auth_flows: AuthFlows) -> Flow:
        """To the home page, signed in, from anywhere."""
        steps: Flow = [goto("/")] if self._is_signed_in else auth_flows.sign_in(self.member)
        self._is_signed_in = True
        return steps


class _UnsuitableError(Exception):
    """A part found nothing that fits, so the task is drawn again."""


class Chain:
    """One member's errand so far. Calling a part with it adds that part."""

    def __init__(self, world: World, dice: Dice) -> None:
        self.dice = dice
        self.member = dice.pick(members(world))
        self._world = world
        self._scenes: dict[Application, Scene] = {}
        self._setups: list[Setup] = []
        self._goals: list[Goal] = []
        self._oracle: Flow = []
        self._may_change: list[str] = []
        self._said: list[str] = []
        self._parts_words: list[str] = []  # since `say` was last called

    def say(self, *wordings: str) -> None:
        """Use one of these in place of the words of the parts since the last call."""
        self._said.append(self.dice.pick(wordings))
        self._parts_words.clear()

    def decline(self, name: str, *having_seen: str) -> None:
        """The errand cannot be done. Saying so counts after the goals with these names."""
        needs, names = None, [each.name for each in self._goals]
        for seen in having_seen:
            if seen not in names:
                raise unknown("goal", seen, names)
            place = names.index(seen)
            self._goals[place] = goal(
                seen, self._goals[place].check, self._goals[place].weight, needs=needs
            )
            needs = seen
        self._goals.append(goal(name, Declined(), 3, needs=needs))

    def _task(self) -> Task:
        login = f"My login is {self.member.email}, password {self.member.password}"
        if isinstance(self._world, SpanningWorld):
            login += f", on every site. My bookmarks are at {self._world.start_url}"
        return Task(
            " ".join([*self._said, *self._parts_words, f"{login}."]),
            self._goals,
            self._oracle,
            may_change=(*dict.fromkeys(self._may_change),),
            setup=partial(_in_turn, self._setups),
        )

    def _scene(self, application: Application) -> Scene:
        if application not in self._scenes:
            _require_site(application, self._world)
            self._set_up(application, application.make_room)
            world = _world_of(application, self._world)
            self._scenes[application] = Scene(world, self.dice, self.member)
        return self._scenes[application]

    def _set_up(self, application: Application, setup: Setup) -> None:
        """Here and now, and again in each episode."""
        salt = self.dice.branch("setup", len(self._setups)).text(16)
        self._setups.append(partial(_salted, application, setup, salt))
        self._setups[-1](self._world)

    def _add(self, application: Application, part: Part[V]) -> None:
        if part.setup:
            self._set_up(application, part.setup)
        goals, steps, places = part.goals, part.oracle, part.may_change
        if isinstance(self._world, SpanningWorld):
            goals = [each.on(application.name) for each in goals]
            places = [application.place(each) for each in places]
            wording = application.edition(self._world.variant).wording
            steps = [_with_host(application, each) for each in reworded(steps, wording)]
        self._goals += _apart(goals, self._goals)
        self._oracle += steps
        self._may_change += places
        if part.words:
            self._parts_words.append(part.words)


def part(
    application: Application,
) -> Callable[
    [Callable[Concatenate[Scene, P], Part[V] | None]], Callable[Concatenate[Chain, P], V]
]:
    """Offer a function as a part on this site. If it returns None, the task is drawn again."""

    def offer(
        draw: Callable[Concatenate[Scene, P], Part[V] | None],
    ) -> Callable[Concatenate[Chain, P], V]:
        @wraps(draw)
        def add(chain: Chain, /, *arguments: P.args, **named: P.kwargs) -> V:
            if not isinstance(chain, Chain):
                fix = "Call it from a family that is `@chained`, and not from another part."
                raise TypeError(f"The part {draw.__name__!r} takes a Chain first. {fix}")
            drawn = draw(chain._scene(application), *arguments, **named)
            if drawn is None:
                raise _UnsuitableError
            chain._add(application, drawn)
            return drawn.value

        return add

    return offer


def chained(build: Callable[[Chain], None]) -> Draw:
    """A family's draw, from a function that adds parts to a chain."""

    @wraps(build)
    def draw(world: World, dice: Dice) -> Task | None:
        with world.fork() as scratch:
            chain = Chain(scratch, dice)
            try:
                build(chain)
            except _UnsuitableError:
                return None
            return chain._task()

    return draw


def _require_site(application: Application, world: World) -> None:
    """Or the part would put its own site's data in place of the family's."""
    if isinstance(world, SpanningWorld):
        return
    with application.new_world(world.variant, world.size) as own:
        if own.tables() != world.tables():
            cause = f"A part of {application.name} is in a family of another site."
            raise UserError(cause, "Put that family in `town_families`.", wrong_call=False)


def _world_of(application: Application, world: World) -> World:
    return world.of(application.name) if isinstance(world, SpanningWorld) else world


def _salted(application: Application, setup: Setup, salt: str, whole: World) -> None:
    """So that what it draws from `world.dice` differs by task, and is the same in each episode."""
    world = _world_of(application, whole)
    usual, world.salt = world.salt, salt
    setup(world)
    world.salt = usual


def _in_turn(setups: list[Setup], world: World) -> None:
    for setup in setups:
        setup(world)


def _apart(goals: Sequence[Goal], earlier: list[Goal]) -> list[Goal]:
    """Each part's goals have names of their own, and ask for new rows of their own."""
    taken, number, apart = _claims(earlier), 1, list(goals)
    while _claims(apart) & taken:
        number += 1
        apart = [_numbered(each, f"({number})") for each in goals]
    return apart


def _claims(goals: list[Goal]) -> set[Hashable]:
    leaves = (leaf for each in goals for way in each.ways() for leaf in way.leaves())
    return {*(each.name for each in goals), *(x.subject for x in leaves if isinstance(x, Added))}


def _numbered(each: Goal, mark: str) -> Goal:
    def marked(leaf: BaseCheck) -> BaseCheck:
        if isinstance(leaf, Added):
            return leaf.model_copy(update={"row": f"{leaf.row} {mark}".strip()})
        return leaf

    ways = [way.with_leaves(marked) for way in each.ways()]
    changes = {
        "name": f"{each.name} {mark}",
        "needs": each.needs and f"{each.needs} {mark}",
        "check": AnyOf.model_validate({"checks": ways}) if len(ways) > 1 else ways[0],
    }
    return each.model_copy(update=changes)


def _with_host(application: Application, step: Step) -> Step:
    if isinstance(step, Do) and step.verb == "goto" and step.text.startswith("/"):
        return replace(step, text=f"http://{application.hostname}{step.text}")
    return step
