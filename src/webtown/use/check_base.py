"""What every check can do, what it is given, and what it returns."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, JsonValue

from webtown.use.history import Change, History
from webtown.use.patterns import checked, in_words, matches

Where = Annotated[dict[str, JsonValue], AfterValidator(checked)]
Slot = tuple[str, str]  # a table, and the `row` that `added` checks on it name


class Strict(BaseModel):
    """Read from files, so a key that is not known is an error."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


@dataclass(frozen=True)
class Finding:
    met: bool
    found: str
    unreadable: str = ""  # why a reply could not be read as exactly one answer


@dataclass(frozen=True)
class Evidence:
    """The history, and how its changed rows are shared out among a task's goals."""

    history: History
    # The new row in each slot. With None, a check is judged alone and may take any row.
    paired: Mapping[Slot, Change] | None = None
    # The changes that no goal accounts for, each with its description.
    surplus: Sequence[tuple[Change, str]] = ()


@dataclass(frozen=True)
class Ask:
    """What a check wants of one kind of event or one table, for those who inspect tasks."""

    kind: Literal["event", "table"]
    name: str
    where: Where = field(default_factory=dict)
    row_id: int | None = None  # in a table, None stands for new rows


class BaseCheck(Strict):
    """`str(check)` says what it wants."""

    @abstractmethod
    def examine(self, evidence: Evidence) -> Finding:
        """Whether it is met, and what was found, in words."""

    def is_met(self, evidence: Evidence) -> bool:
        """This is asked at every step, so most checks have a quicker way than `examine`."""
        return self.examine(evidence).met

    def moments(self, evidence: Evidence) -> list[int]:
        """For a check that is met: the places in the history of the things that meet it."""
        return []

    def asks(self) -> list[Ask]:
        return []

    def on(self, site: str) -> Self:
        """The same check in a task across sites, where the table `sent` is `mail/sent`."""
        return self

    def ways(self) -> list["BaseCheck"]:
        """Each way to meet it, as a check that has no `any_of` inside."""
        return [self]

    def leaves(self) -> list["BaseCheck"]:
        """The checks inside it that hold no others, or else itself."""
        return [self]

    def with_leaves(self, change: Callable[["BaseCheck"], "BaseCheck"]) -> "BaseCheck":
        """A copy in which `change` has replaced each of the leaves."""
        return change(self)


def compare(where: Where, candidates: list[dict[str, Any]], if_none: str) -> Finding:
    """Shows what the closest candidate has, and of that only what differs if anything does."""

    def misses(candidate: dict[str, Any]) -> list[str]:
        return [key for key in where if not matches({key: where[key]}, candidate)]

    if not candidates:
        return Finding(False, if_none)
    closest = min(reversed(candidates), key=lambda candidate: len(misses(candidate)))
    shown = {key: _part_asked(where[key], closest.get(key)) for key in misses(closest) or where}
    return Finding(not misses(closest), in_words(shown) if shown else "one")


def _part_asked(pattern: JsonValue, value: Any) -> Any:
    if isinstance(pattern, dict) and isinstance(value, dict) and pattern.keys() <= value.keys():
        return {key: _part_asked(inner, value[key]) for key, inner in pattern.items()}
    return value


def having(where: Where) -> str:
    return f" with {in_words(where)}" if where else ""
