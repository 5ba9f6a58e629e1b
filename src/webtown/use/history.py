"""What an episode has done so far, in the form that checks ask about."""

from dataclasses import dataclass, field, replace
from typing import Any

from webtown.browser.actions import Finish
from webtown.kit.world.events import ROW_CHANGED, Event

Row = dict[str, Any]
_NAMING_COLUMNS = ("name", "number", "reference")


@dataclass(frozen=True)
class Change:
    """A row at the start of the episode and now. None where it did not or does not exist."""

    table: str
    id: int
    before: Row | None
    after: Row | None

    def __str__(self) -> str:
        row = self.after or self.before or {}
        name = next((f" ({row[column]})" for column in _NAMING_COLUMNS if row.get(column)), "")
        return f"row {self.id} of {self.table}{name}"

    @property
    def columns(self) -> list[str]:
        """Those that differ, in a row that was there before and still is."""
        before, after = self.before, self.after
        return [name for name in before if before[name] != after[name]] if before and after else []


@dataclass
class History:
    events: list[Event] = field(default_factory=list)
    finish: Finish | None = None
    task: str = ""  # its words
    _rows: dict[tuple[str, int], Change] = field(default_factory=dict)

    def add(self, event: Event) -> None:
        if event.kind != ROW_CHANGED:
            self.events.append(event)
            return
        change = Change(**event.data)
        if earlier := self._rows.get((change.table, change.id)):
            start = earlier.before
            # What the site changed in between without logging it, as when a reply brings a
            # conversation back to the inbox, is not the agent's doing.
            unlogged = replace(change, before=earlier.after, after=change.before).columns
            if start and change.before:
                start = start | {column: change.before[column] for column in unlogged}
            change = replace(change, before=start)
        self._rows[change.table, change.id] = change

    @property
    def changes(self) -> list[Change]:
        """A change that was undone is none."""
        return [change for change in self._rows.values() if change.before != change.after]
