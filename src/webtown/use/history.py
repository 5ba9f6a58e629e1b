"""What an episode has done so far, in the form that checks ask about."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from typing import Any

from webtown.browser.actions import Finish
from webtown.kit.world.events import ROW_CHANGED, Event
from webtown.use.patterns import Pattern, matches

Row = dict[str, Any]
_NAMING_COLUMNS = ("name", "number", "reference")


@dataclass(frozen=True)
class Change:
    """A row at the start of the episode and now. None where it did not or does not exist."""

    table: str
    id: int
    before: Row | None
    after: Row | None
    moment: int = 0  # of its last change

    def __str__(self) -> str:
        row = self.after or self.before or {}
        name = next((f" ({row[column]})" for column in _NAMING_COLUMNS if row.get(column)), "")
        return f"row {self.id} of {self.table}{name}"

    @property
    def columns(self) -> list[str]:
        """Those that differ, in a row that was there before and still is."""
        before, after = self.before, self.after
        return [name for name in before if before[name] != after[name]] if before and after else []


@dataclass(frozen=True)
class _Entry:
    """An event, or a row as one change left it."""

    key: int  # a row's id, or an event's moment
    moment: int
    data: Row | None


@dataclass
class _Search:
    """The entries of one log that match a pattern. Each entry is looked at only once."""

    where: Pattern
    seen: int = 0
    since: dict[int, int] = field(default_factory=dict)


class History:
    """A moment is a place in the sequence of all events and changes, counted from 1."""

    def __init__(self, finish: Finish | None = None, task: str = "") -> None:
        self.finish = finish
        self.task = task  # its words
        self.events: list[Event] = []
        self._moment = 0
        self._rows: dict[tuple[str, int], Change] = {}
        self._logs: dict[tuple[str, str], list[_Entry]] = defaultdict(list)
        self._searches: dict[tuple[str, str, int], _Search] = {}

    def add(self, event: Event) -> None:
        self._moment = moment = self._moment + 1
        if event.kind != ROW_CHANGED:
            self.events.append(event)
            self._logs["event", event.kind].append(_Entry(moment, moment, event.data))
            return
        change = Change(**event.data, moment=moment)
        self._logs["table", change.table].append(_Entry(change.id, moment, change.after))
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

    def change_of(self, table: str, row_id: int) -> Change | None:
        return self._rows.get((table, row_id))

    def new_rows(self, table: str, where: Pattern) -> list[Change]:
        changes = (self._rows[table, row_id] for row_id in self.matching_rows(table, where))
        return [change for change in changes if change.before is None]

    def matching_rows(self, table: str, where: Pattern) -> dict[int, int]:
        """The id of each row that was written and now matches, and the moment since when."""
        return self._search("table", table, where)

    def matching_events(self, kind: str, where: Pattern) -> list[int]:
        """Their moments."""
        return list(self._search("event", kind, where))

    def last_moment_of(self, kind: str) -> int | None:
        log = self._logs["event", kind]
        return log[-1].moment if log else None

    def _search(self, kind: str, name: str, where: Pattern) -> dict[int, int]:
        # A pattern has no hash. The search keeps it alive, so no other can get its id.
        if (key := (kind, name, id(where))) not in self._searches:
            self._searches[key] = _Search(where)
        search, log = self._searches[key], self._logs[kind, name]
        for entry in log[search.seen :]:
            if entry.data is not None and matches(where, entry.data):
                search.since.setdefault(entry.key, entry.moment)
            else:
                search.since.pop(entry.key, None)
        search.seen = len(log)
        return search.since
