"""What happened in a world, and the triggers that log every changed row."""

import sqlite3
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

ROW_CHANGED = "row"
JSON_COLUMN = "JSON_TEXT"
# Each event's keys with their types, as in `{"shown": {"posts": list[int], "day": date | None}}`.
# Keys that are only listed may hold anything.
EventTypes = Mapping[str, Collection[str]]


@dataclass(frozen=True)
class Event:
    """Something that a handler emitted, or a row that changed.

    The data of a changed row is `table`, `id`, `before` and `after`. `before` is None for a
    new row, and `after` for a deleted one.
    """

    kind: str
    data: dict[str, Any]


def log_row_changes(db: sqlite3.Connection) -> None:
    """From now on, every write to a site's tables appends an event in the same transaction."""
    tables = db.execute(
        "SELECT name FROM sqlite_master"
        " WHERE type = 'table' AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*'"
    )
    for (table,) in tables.fetchall():
        columns = db.execute("SELECT name, type FROM pragma_table_info(?)", (table,)).fetchall()
        old, new = _row_as_json("OLD", columns), _row_as_json("NEW", columns)
        for verb, row, before, after in (
            ("INSERT", "NEW", "NULL", new),
            ("UPDATE", "NEW", old, new),
            ("DELETE", "OLD", old, "NULL"),
        ):
            db.execute(
                f'CREATE TRIGGER "log {verb} {table}" AFTER {verb} ON "{table}"'
                f" WHEN {before} IS NOT {after} BEGIN"
                f" INSERT INTO _events (kind, data) VALUES ('{ROW_CHANGED}', json_object("
                f"'table', '{table}', 'id', {row}.rowid, 'before', {before}, 'after', {after}));"
                " END"
            )


def _row_as_json(row: str, columns: list[tuple[str, str]]) -> str:
    readers = {JSON_COLUMN: "json", "BLOB": "hex"}
    pairs = (f"'{name}', {readers.get(kind, '')}({row}.\"{name}\")" for name, kind in columns)
    return f"json_object({', '.join(pairs)})"
