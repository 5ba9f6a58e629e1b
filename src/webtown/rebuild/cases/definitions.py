"""Cases: what to do and what to look at. The expected values are recorded, never typed."""

import hashlib
from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import accumulate
from typing import Literal

from webtown.browser.steps import Do, Step
from webtown.browser.tab import DESKTOP, Viewport
from webtown.browser.targets import Target
from webtown.kit.world.world import World

Level = Literal["T1", "L1", "L2", "L3", "T3"]  # L1 to L3 make up the tier T2
Kind = Literal["http", "api", "journey", "cicd"]
Aspect = (
    Literal["text", "name", "role", "value", "number", "checked", "enabled"]  # of one element
    | Literal["visible", "count", "list", "set"]  # of all that match
)


@dataclass(frozen=True)
class Read:
    """Something about the page, as its tree shows it."""

    aspect: Aspect
    target: Target
    ignore: tuple[str, ...] = ()  # patterns of what varies, such as a duration

    def __str__(self) -> str:
        return f"the {self.aspect} of {self.target}"


@dataclass(frozen=True)
class ReadUrl:
    """The path, and the query's parameters with these names in whatever order."""

    parameters: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()

    def __str__(self) -> str:
        return "the URL"


@dataclass(frozen=True)
class ReadDownload:
    """The name and SHA-256 of the next file that the page has downloaded."""

    def __str__(self) -> str:
        return "the download"


@dataclass(frozen=True)
class ReadMail:
    """Take the next mail to an address. With a pattern, capture a code; else read the mail."""

    to: str
    capture: str = ""
    pattern: str = ""
    reads_the_rest: bool = False  # beside capturing

    def __str__(self) -> str:
        return "the mail"


@dataclass(frozen=True)
class ReadCookie:
    """Whether the step before issued, or dropped, a sign-in cookie as the contract asks."""

    change: Literal["issued", "dropped"]

    def __str__(self) -> str:
        return f"whether a sign-in cookie that meets the contract was {self.change}"


@dataclass(frozen=True)
class Checkpoint:
    """Compare the viewport, or the boxes that these elements have on the reference."""

    regions: tuple[Target, ...] = ()
    masks: tuple[Target, ...] = ()


@dataclass(frozen=True)
class Actor:
    """Go on as this visitor, who is new the first time, and has a browser of their own."""

    name: str


@dataclass(frozen=True)
class Restart:
    """Stop the server and start it again."""

    fresh_data: bool = False
    later: timedelta = timedelta()  # how far the clock has moved on when it starts


@dataclass(frozen=True)
class EmptyMailbox:
    """Drop the mails that no step has taken, so that the next one taken is new."""


@dataclass(frozen=True)
class IfThere:
    """Take a step if the page lets it be taken."""

    step: Do


@dataclass(frozen=True)
class Request:
    """An HTTP request with no cookies. Its redirects are followed, and its reply is read."""

    path: str
    form: Mapping[str, str] | None = None  # POST this
    read: tuple[str, ...] = ("status", "type")  # also "path", "text", "json", or a header's name
    # The keys of the JSON whose values a copy may choose, each with the shape that it must have.
    generated: Mapping[str, str] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{'GET' if self.form is None else 'POST'} {self.path.partition('?')[0]}"


@dataclass(frozen=True)
class Parallel:
    """Send these at once, and read the replies in no order."""

    requests: tuple[Request, ...]

    def __str__(self) -> str:
        return f"{len(self.requests)} times {self.requests[0]} at once"


@dataclass(frozen=True)
class Race:
    """These actors take the same step at once. Then each reads, and the order is ignored."""

    actors: tuple[str, ...]
    step: Do
    read: Read

    def __str__(self) -> str:
        return f"{self.read}, after {len(self.actors)} visitors raced"


Reading = Read | ReadUrl | ReadDownload | ReadMail | ReadCookie | Request | Parallel | Race
CaseStep = Step | Reading | Checkpoint | Actor | Restart | EmptyMailbox | IfThere
ARRIVE = "arrive"


@dataclass(frozen=True)
class Move:
    """One operation of a walk, as it was drawn."""

    operation: str
    walker: str
    steps: tuple[CaseStep, ...]

    @property
    def is_arrival(self) -> bool:
        return self.operation == ARRIVE


@dataclass(frozen=True)
class Case:
    steps: tuple[CaseStep, ...]
    viewport: Viewport = DESKTOP
    # Its family gives it these.
    id: str = ""
    level: Level = "L1"
    kind: Kind = "journey"
    # Only a walk has these: its number, its steps by operation, and patterns that it reads past.
    walk: int | None = None
    moves: tuple[Move, ...] = ()
    generated: tuple[str, ...] = ()
    unseen: bool = False  # it starts on the data file that the agent has not seen

    @property
    def is_walk(self) -> bool:
        return self.walk is not None

    def of_moves(self, moves: Sequence[Move]) -> "Case":
        steps = (step for move in moves for step in move.steps)
        return replace(self, steps=(*steps,), moves=(*moves,))

    def move_at(self, step: int) -> int:
        """The index of the move that holds a step, which is counted from 1."""
        return bisect_left([*accumulate(len(move.steps) for move in self.moves)], step)

    @property
    def tier(self) -> str:
        return "T2" if self.level.startswith("L") else self.level

    @property
    def digest(self) -> str:
        """Of what it does, whatever its name."""
        parts = self.steps or self.id, self.viewport, *self.generated, *["unseen"] * self.unseen
        return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]

    @property
    def checkpoints(self) -> list[int]:
        return [i for i, step in enumerate(self.steps) if isinstance(step, Checkpoint)]


def case(*steps: CaseStep, viewport: Viewport = DESKTOP, unseen: bool = False) -> Case:
    return Case(steps, viewport, unseen=unseen)


def read(aspect: Aspect, role: str | Target, name: str = "") -> Read:
    return Read(aspect, role if isinstance(role, Target) else Target(role, name))


Write = Callable[[World], Iterable[Case]]


@dataclass(frozen=True)
class CaseFamily:
    name: str
    level: Level
    kind: Kind
    write: Write
    unseen: bool = False  # its cases, and the world that it gets, are on the unseen data file


class CaseFamilies(list[CaseFamily]):
    """Collects families: `@families.add("sorting", "L1")`. Each gets the small world."""

    def add(
        self, name: str, level: Level, kind: Kind = "journey", *, unseen: bool = False
    ) -> Callable[[Write], Write]:
        def register(write: Write) -> Write:
            self.append(CaseFamily(name, level, kind, write, unseen))
            return write

        return register


def cases_of(
    site: str, families: Sequence[CaseFamily], world: World, unseen_world: World
) -> list[Case]:
    return [
        replace(
            each,
            id=f"{site}/{family.name}/{index}",
            level=family.level,
            kind=family.kind,
            unseen=each.unseen or family.unseen,
        )
        for family in families
        for index, each in enumerate(family.write(unseen_world if family.unseen else world))
    ]
