"""One private, running copy of a variant's state.

The clock, random streams, mailbox and event log are tables beside the site's own, so a
copy of the database is a copy of the whole world, and a rollback undoes all of it.
"""

import json
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, timedelta
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from webtown.base.dice import Dice
from webtown.base.variant import Variant
from webtown.kit.variants.caches import Caches, caches_of
from webtown.kit.world.events import JSON_COLUMN, Event

Row = dict[str, Any]
Size = Literal["full", "small"]

sqlite3.register_converter(JSON_COLUMN, json.loads)


def connect(path: Path | None = None) -> sqlite3.Connection:
    return sqlite3.connect(
        path or ":memory:",
        isolation_level=None,
        detect_types=sqlite3.PARSE_DECLTYPES,
        check_same_thread=False,
    )


class World:
    def __init__(self, db: sqlite3.Connection, variant: Variant, size: Size) -> None:
        self.db = db
        self.variant = variant
        self.size: Size = size
        # Part of every later draw. An episode sets its task's, so codes differ between tasks.
        self.salt = ""
        self.site_error: str | None = None  # the first 500 that its site answered with
        self._caches: Caches | None = caches_of(variant)  # held, so that they last while it is open
        db.execute("PRAGMA foreign_keys = ON")

    @classmethod
    def restore(cls, snapshot: bytes, variant: Variant, size: Size) -> "World":
        db = connect()
        db.deserialize(snapshot)
        return cls(db, variant, size)

    def snapshot(self) -> bytes:
        return self.db.serialize()

    def fork(self) -> "World":
        copy = World.restore(self.snapshot(), self.variant, self.size)
        copy.salt = self.salt
        return copy

    def set_up(self, setup: "Setup | None") -> None:
        """What it plants was there from the start, and so is no event."""
        if setup:
            setup(self)
            self.forget_events()

    def forget_events(self) -> None:
        self.execute("DELETE FROM _events")

    def close(self) -> None:
        self.db.close()
        self._caches = None

    def __enter__(self) -> "World":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @cached_property
    def data_file(self) -> str:
        """The text that a small world was built from. Empty in a full one, or if there is none."""
        return "".join(row["text"] for row in self.all("_data_file"))

    @property
    def now(self) -> datetime:
        """The time stands still until `advance` moves it."""
        return datetime.fromisoformat(self.db.execute("SELECT now FROM _clock").fetchone()[0])

    @property
    def today(self) -> date:
        return self.now.date()

    def advance(self, by: timedelta) -> None:
        self.execute("UPDATE _clock SET now = ?", self.now + by)

    def dice(self, stream: str) -> Dice:
        """The next draw of a named stream. Drawing from one stream never moves another."""
        self.execute(
            "INSERT INTO _streams VALUES (?, 1) ON CONFLICT (name) DO UPDATE SET draws = draws + 1",
            stream,
        )
        (row,) = self.rows("SELECT draws FROM _streams WHERE name = ?", stream)
        name = f"{stream} {self.salt}" if self.salt else stream
        return self.variant.dice("stream", name, row["draws"])

    def emit(self, kind: str, /, **data: object) -> None:
        """Log something that changes no row, such as a search."""
        self.insert("_events", kind=kind, data=data)

    def events(self, skip: int = 0) -> list[Event]:
        rows = self.rows("SELECT kind, data FROM _events WHERE id > ? ORDER BY id", skip)
        return [Event(**row) for row in rows]

    @contextmanager
    def transaction(self) -> Iterator[None]:
        self.db.execute("BEGIN IMMEDIATE")
        with self.db:
            yield

    def execute(self, sql: str, *parameters: object) -> sqlite3.Cursor:
        return self.db.execute(sql, [_to_sqlite(value) for value in parameters])

    def rows(self, sql: str, *parameters: object) -> list[Row]:
        cursor = self.execute(sql, *parameters)
        names = [column[0] for column in cursor.description]
        return [dict(zip(names, values, strict=True)) for values in cursor]

    def tables(self) -> dict[str, list[str]]:
        """Those whose changes are events, each with its columns."""
        listed = self.rows("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {
            name: [row["name"] for row in self.rows("SELECT name FROM pragma_table_info(?)", name)]
            for table in listed
            if not (name := table["name"]).startswith(("_", "sqlite_"))
        }

    # Below, table and column names come from a site's code; only values come from requests.

    def all(self, table: str, /, **where: object) -> list[Row]:
        conditions = " AND ".join(f'"{column}" IS ?' for column in where) or "TRUE"
        sql = f'SELECT * FROM "{table}" WHERE {conditions} ORDER BY rowid'
        return self.rows(sql, *where.values())

    def find(self, table: str, /, **where: object) -> Row | None:
        return next(iter(self.all(table, **where)), None)

    def unused(self, table: str, column: str, draw: Callable[[], str]) -> str:
        """The first value drawn that no row has there."""
        while True:
            value = draw()
            if not self.find(table, **{column: value}):
                return value

    def get(self, table: str, row_id: int) -> Row:
        (row,) = self.all(table, id=row_id)
        return row

    def insert(self, table: str, /, **values: object) -> int:
        columns = ", ".join(f'"{column}"' for column in values)
        sql = f'INSERT INTO "{table}" ({columns}) VALUES ({", ".join("?" * len(values))})'
        row_id = self.execute(sql, *values.values()).lastrowid
        assert row_id is not None
        return row_id

    def update(self, table: str, row_id: int, /, **values: object) -> None:
        assignments = ", ".join(f'"{column}" = ?' for column in values)
        self.execute(f'UPDATE "{table}" SET {assignments} WHERE id = ?', *values.values(), row_id)

    def delete(self, table: str, row_id: int) -> None:
        self.execute(f'DELETE FROM "{table}" WHERE id = ?', row_id)


Setup = Callable[[World], None]


def _to_sqlite(value: object) -> object:
    if isinstance(value, int) and abs(value) >= 2**63:
        return str(value)  # such as an id from a path, which then matches no row
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict | list | tuple):
        return json.dumps(value, default=lambda day: day.isoformat(), separators=(",", ":"))
    return value
