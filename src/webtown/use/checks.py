"""The ways to tell whether a goal is met. Each is plain data, and can say what it wants."""

from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, JsonValue

from webtown.use.answered import Answered as Answered
from webtown.use.check_base import Finding as Finding
from webtown.use.check_base import Strict as Strict
from webtown.use.history import Change, History
from webtown.use.patterns import checked, in_words, matches

Where = Annotated[dict[str, JsonValue], AfterValidator(checked)]


def _compare(where: Where, candidates: list[dict[str, Any]], if_none: str) -> Finding:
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


def _having(where: Where) -> str:
    return f" with {in_words(where)}" if where else ""


class _OfEvents(Strict):
    type: str
    event: str

    def on(self, site: str) -> Self:
        return self.model_copy(update={"event": f"{site}/{self.event}"})


class _OfTable(Strict):
    type: str
    table: str

    def on(self, site: str) -> Self:
        return self.model_copy(update={"table": f"{site}/{self.table}"})


class Happened(_OfEvents):
    """Some event of a kind matches."""

    type: Literal["happened"] = "happened"
    where: Where = Field(default_factory=dict)

    def __str__(self) -> str:
        return f"any {self.event}{_having(self.where)}"

    def judge(self, history: History) -> Finding:
        events = [event.data for event in history.events if event.kind == self.event]
        return _compare(self.where, events, f"no {self.event}")


class Latest(_OfEvents):
    """The last event of a kind matches, so one that was replaced does not count."""

    type: Literal["latest"] = "latest"
    where: Where = Field(default_factory=dict)

    def __str__(self) -> str:
        return f"the last {self.event}{_having(self.where)}"

    def judge(self, history: History) -> Finding:
        events = [event.data for event in history.events if event.kind == self.event]
        return _compare(self.where, events[-1:], f"no {self.event}")


class Added(_OfTable):
    """A new row matches. Checks with the same table and `row` are put to the same one."""

    type: Literal["added"] = "added"
    where: Where = Field(default_factory=dict)
    row: str = ""  # any name, to tell apart the rows that one table should get
    amendable: bool = False  # a miss can be put right even in an irreversible table

    def __str__(self) -> str:
        return f"a new row in {self.table}{_having(self.where)}"

    def concerns(self, change: Change) -> bool:
        return change.table == self.table and change.before is None

    def judge_row(self, change: Change | None) -> Finding:
        rows = [change.after] if change and change.after else []
        return _compare(self.where, rows, f"no new row in {self.table}")


class Changed(_OfTable):
    """A row that was there at the start now matches, and did not then."""

    type: Literal["changed"] = "changed"
    id: int
    where: Annotated[Where, Field(min_length=1)]
    amendable: bool = False

    def __str__(self) -> str:
        return f"row {self.id} of {self.table} changed to {in_words(self.where)}"

    def concerns(self, change: Change) -> bool:
        is_the_row = (change.table, change.id) == (self.table, self.id)
        return is_the_row and any(column in self.where for column in change.columns)

    def judge_row(self, change: Change | None) -> Finding:
        rows = [change.after] if change and change.after else []
        return _compare(self.where, rows, "it unchanged")


class Removed(_OfTable):
    type: Literal["removed"] = "removed"
    id: int

    def __str__(self) -> str:
        return f"row {self.id} of {self.table} removed"

    def concerns(self, change: Change) -> bool:
        return (change.table, change.id, change.after) == (self.table, self.id, None)

    def judge_row(self, change: Change | None) -> Finding:
        return Finding(change is not None, "it removed" if change else "it still there")


class Declined(Strict):
    """The agent finished by saying that the task cannot be done."""

    type: Literal["declined"] = "declined"

    def __str__(self) -> str:
        return "a finish that reports the task as impossible"

    def on(self, site: str) -> Self:
        return self

    def judge(self, history: History) -> Finding:
        if history.finish is None:
            return Finding(False, "no finish")
        said = history.finish.impossible
        return Finding(said, "that" if said else "a finish that claims success")


RowCheck = Added | Changed | Removed
Check = Annotated[Happened | Latest | RowCheck | Answered | Declined, Field(discriminator="type")]


def happened(event: str, /, **where: Any) -> Happened:
    return Happened(event=event, where=where)


def latest(event: str, /, **where: Any) -> Latest:
    return Latest(event=event, where=where)


def added(table: str, /, *, row: str = "", amendable: bool = False, **where: Any) -> Added:
    return Added(table=table, where=where, row=row, amendable=amendable)


def changed(table: str, row_id: int, /, *, amendable: bool = False, **where: Any) -> Changed:
    return Changed(table=table, id=row_id, where=where, amendable=amendable)
