"""Draw a walk by taking it on the reference, so that each operation sees what the others did."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace

from webtown.base.dice import Dice
from webtown.base.errors import UserError
from webtown.browser.errors import ActionError, CrashError
from webtown.browser.targets import Target
from webtown.browser.tree import Node
from webtown.kit.world.world import World
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.definitions import (
    ARRIVE,
    Actor,
    Case,
    CaseStep,
    EmptyMailbox,
    Move,
    Reading,
    Restart,
)
from webtown.rebuild.cases.player import FIRST_ACTOR, Player
from webtown.rebuild.cases.recordings import Recording
from webtown.rebuild.cases.turn import BrokenLawError, Turn, Walker
from webtown.rebuild.cases.walking import Operation, Walking

SHORTEST, LONGEST = 5, 40  # operations
WAIT = "wait"
_WAITS = 8  # percent of operations
_NEXT_WALKER = 35  # percent
_TRIES = 6  # for each operation, to find one that applies


@dataclass(frozen=True)
class Drawn:
    case: Case
    recording: Recording
    faults: list[str]  # of the reference, or of its operations


def length_of(dice: Dice) -> int:
    """Most are short, since a long one costs much and says little about what went wrong."""
    return SHORTEST + int((LONGEST - SHORTEST + 1) * (dice.below(1000) / 1000) ** 4)


class Drawing:
    """Of one walk, on a deployment with fresh data."""

    def __init__(
        self, walk: Case, walking: Walking, player: Player, deployment: Deployment
    ) -> None:
        assert walk.walk is not None
        self._walk, self._walking = walk, walking
        self._player, self._deployment = player, deployment
        self._dice = walking.dice("walk", walk.walk)
        self._moves: list[Move] = []
        self._recording = Recording({}, {})
        self._faults: list[str] = []
        self._memory: dict[str, object] = {}
        self._arrived: set[Walker] = set()
        self._actors: dict[Walker, str] = {}
        self._page = Node(0, "page")
        self._world: World | None = None
        self._open_worlds = ExitStack()

    @property
    def world(self) -> World:
        if self._walking.world_in is None:
            raise UserError("A site file's operations cannot look at its data.")
        if self._world is None:
            copy = self._walking.world_in(self._deployment.data_folder)
            self._world = self._open_worlds.enter_context(copy)
        return self._world

    def find(self, target: Target) -> list[Node]:
        reworded: Target = self._walking.reworded(target)
        return reworded.all_in(self._page)

    async def draw(self) -> Drawn:
        """It ends before an operation that breaks a law, so that nobody must copy the fault."""
        with self._open_worlds:
            if self._walking.laws:
                self._start = self.world
            try:
                await self._wander()
            except BrokenLawError as error:
                self._faults.append(f"{self._moves.pop().operation}: {error}")
        case = self._walk.of_moves(self._moves)
        values = {i: value for i, value in self._recording.values.items() if i < len(case.steps)}
        return Drawn(case, replace(self._recording, values=values), self._faults)

    async def _wander(self) -> None:
        dice, walking = self._dice, self._walking
        wanted, walkers = length_of(dice), walking.walkers(dice)
        walker, taken = walkers[0], 0
        for _ in range(wanted * _TRIES):
            if taken == wanted:
                return
            if walking.waits and 0 < taken < wanted - 1 and dice.chance(_WAITS):
                await self._move(WAIT, walker, [Restart(later=dice.pick(walking.waits))])
                self._arrived.clear()
                taken += 1
            suitable = [op for op in walking.operations if op.suits(walker)]
            if suitable and walker not in self._arrived:
                self._arrived.add(walker)
                await self._operate(Operation(ARRIVE, walking.arrive), walker)
            weighed = [op for op in suitable for _ in range(op.weight)]
            applied = bool(weighed) and await self._operate(dice.pick(weighed), walker)
            taken += applied
            if not weighed or (applied and dice.chance(_NEXT_WALKER)):
                walker = dice.pick(walkers)

    async def _operate(self, operation: Operation, walker: Walker) -> bool:
        # Dice of its own, so that a change to one operation leaves the walk's order alone.
        turn = Turn(walker, Dice(self._dice.text(16)), self, self._memory)
        self._page = Node(0, "page")
        return await self._move(operation.name, walker, _lazily(operation, turn))

    async def _move(self, name: str, walker: Walker, steps: Iterable[CaseStep]) -> bool:
        """Whether there was a step to take. One that cannot be taken ends the move there."""
        count = len(self._moves)
        try:
            for step in steps:
                if len(self._moves) == count:
                    await self._begin(name, walker)
                await self._take(self._walking.reworded(step))
        except CrashError:
            raise
        except (ActionError, _OperationError) as error:
            self._faults.append(f"{name}: {error}")
        if len(self._moves) > count:
            self._check_laws()
        return len(self._moves) > count

    async def _begin(self, name: str, walker: Walker) -> None:
        # The first walker gets the browser that every case starts with.
        actor = self._actors.setdefault(walker, walker.name if self._actors else FIRST_ACTOR)
        self._moves.append(Move(name, walker.name, ()))
        await self._take(Actor(actor))
        await self._take(EmptyMailbox())

    async def _take(self, step: CaseStep) -> None:
        seen = await self._player.take(step)
        if isinstance(step, Reading):
            self._recording.values[sum(len(move.steps) for move in self._moves)] = seen
        self._moves[-1] = replace(self._moves[-1], steps=(*self._moves[-1].steps, step))
        self._world = None
        if self._player.visitor.url != "about:blank":
            self._page = await self._player.visitor.page()

    def _check_laws(self) -> None:
        broken = [*self._deployment.server_errors]
        broken += [how for law in self._walking.laws for how in law(self._start, self.world)]
        if broken:
            raise BrokenLawError("; ".join(broken))


class _OperationError(Exception):
    """A mistake in a site's own code. The steps so far still make a fair case."""


def _lazily(operation: Operation, turn: Turn) -> Iterable[CaseStep]:
    try:
        yield from operation.steps(turn)
    except (LookupError, ValueError, ArithmeticError, TypeError, RuntimeError) as error:
        raise _OperationError(repr(error)) from error
