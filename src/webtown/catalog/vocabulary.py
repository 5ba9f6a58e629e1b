"""Refuse goals that could never be met: by an unknown name or row, or a value of the wrong type."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from datetime import date

from webtown.base.errors import UserError, unknown
from webtown.catalog.shapes import ANYTHING, OBJECT, Shape, misfits, shape_of_type, shape_of_values
from webtown.kit.web.spanning import SpanningWorld
from webtown.kit.world.events import JSON_COLUMN, EventTypes
from webtown.kit.world.world import Row, World
from webtown.use.check_base import Where
from webtown.use.goals import Rubric

_COLUMN_TYPES = {"INTEGER": int, "NUMERIC": float, "REAL": float, "TEXT": str, "BLOB": str}
_DEFAULTS = {"'[]'": list, "'{}'": dict}


def check_vocabulary(rubric: Rubric, events: EventTypes, world: World) -> None:
    tables = world.tables()
    checks = [(f"The goal {goal.name!r}", goal.check) for goal in rubric.goals]
    if rubric.bait:
        checks.append(("The bait", rubric.bait))
    for label, check in checks:
        for ask in check.asks():
            if ask.kind == "event":
                _require("event", ask.name, [], events)
                _require_fit(label, ask.where, _event_shape(ask.name, events[ask.name]))
            else:
                _require("table", ask.name, [], tables)
                _require_fit(label, ask.where, _row_shape(world, ask.name))
                if ask.row_id is not None:
                    _require_row(label, world, ask.name, ask.row_id)
    for table in rubric.irreversible:
        _require("table", table, [], tables)
    for place in rubric.may_change:
        table, *column = place.removeprefix("+").split(".", 1)
        _require("table", table, column, tables)


def _require(
    kind: str, name: str, keys: Collection[str], known: Mapping[str, Collection[str]]
) -> None:
    if name not in known:
        raise unknown(kind, name, known)
    for key in keys:
        if key not in known[name]:
            raise unknown(f"key of the {kind} {name!r}:", key, known[name])


def _require_fit(label: str, where: Where, shape: Shape) -> None:
    for cause, fix in misfits(where, shape, shape.owner):
        raise UserError(f"{label} cannot be met: {cause}.", fix)


def _require_row(label: str, world: World, table: str, row_id: int) -> None:
    part, name = _holder(world, table)
    if not part.rows(f'SELECT 1 FROM "{name}" WHERE rowid = ?', row_id):
        cause = f"{label} cannot be met: {table} has no row {row_id} at the start."
        raise UserError(cause, "Name one that it has, or ask for a new one with 'added'.")


def _holder(world: World, table: str) -> tuple[World, str]:
    """The world whose database has a table, and the table's name there."""
    site, _, name = table.rpartition("/")
    return (world.of(site), name) if isinstance(world, SpanningWorld) else (world, table)


def _event_shape(name: str, keys: Collection[str]) -> Shape:
    types = keys if isinstance(keys, Mapping) else dict.fromkeys(keys, object)
    shapes = {key: shape_of_type(each) for key, each in types.items()}
    return Shape(OBJECT, keys=shapes, owner=f"the event {name!r}")


def _row_shape(world: World, table: str) -> Shape:
    """A column's type, narrowed by the rows: SQLite has none for dates, or for JSON's parts."""
    part, name = _holder(world, table)
    rows, shapes = part.rows(f'SELECT * FROM "{name}" LIMIT 200'), {}
    for column in part.rows("SELECT * FROM pragma_table_info(?)", name):
        key, kind = column["name"], column["type"]
        shape = shape_of_values([row[key] for row in rows] if kind in ("TEXT", JSON_COLUMN) else [])
        if shape.kind == ANYTHING:
            shape = shape_of_type(_declared_type(column))
        shapes[key] = replace(shape, optional=kind == JSON_COLUMN or not column["notnull"])
    return Shape(OBJECT, keys=shapes, owner=f"the table {table!r}")


def _declared_type(column: Row) -> type | None:
    """For a column that no row tells of. Sites name one for dates `day`, or end it in `_on`."""
    if column["type"] == JSON_COLUMN:
        return _DEFAULTS.get(column["dflt_value"])
    if column["type"] == "TEXT" and (column["name"] == "day" or column["name"].endswith("_on")):
        return date
    return _COLUMN_TYPES.get(column["type"])
