"""Read the tasks that users wrote or exported, and write tasks as rows of a data set."""

import json
import re
import warnings
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from webtown.base import strict_json
from webtown.base.errors import UserError
from webtown.base.extras import require_extra
from webtown.base.files import write_whole
from webtown.base.validation import validated
from webtown.base.variant import Variant
from webtown.catalog.dataset import DatasetItem, row_item, written_item
from webtown.catalog.file_formats import entries_in
from webtown.catalog.files_beside import FilesBeside
from webtown.catalog.task_source import UnmappedError
from webtown.hosting.conditions import conditions_named
from webtown.use.tasks import TaskConfig

FORMAT_VERSION = 1


def read_task_file(
    path: Path, variant: Variant, left_out: list[str] | None = None
) -> list[DatasetItem]:
    """Every task is checked now, so that a run does not fail halfway.

    `left_out` is told of each row of another benchmark that cannot be mapped, with no error.
    """
    entries = list(entries_in(path))
    if not entries:
        raise UserError(f"{path} holds no task.", "Write one as in docs/tasks.md.")
    items: dict[str, DatasetItem] = {}
    beside = FilesBeside(path)
    for index, (where, entry) in enumerate(entries):
        place = f"{path}, {where}" if len(entries) > 1 else path
        try:
            item = _item(entry, f"{path.stem}/{index}", variant, beside)
            item.generate_task_config()
            if item.task_id in items:
                cause = f"The id {item.task_id!r} is used twice."
                raise UserError(cause, "Give each task its own.")
        except UserError as error:
            if left_out is None or not isinstance(error, UnmappedError):
                raise UserError(f"{place}: {error.cause}", error.fix) from None
            left_out.append(f"{place} ({entry['task_id']}): {error}")
        else:
            items[item.task_id] = item
    return list(items.values())


def write_task_file(path: Path, items: Sequence[DatasetItem]) -> None:
    """In Parquet or JSON Lines, by the name's ending."""
    if path.suffix.lower() not in (".jsonl", ".parquet"):
        raise UserError(
            f"Cannot tell a format from {path.name!r}.", "End it in .jsonl or .parquet."
        )
    if path.exists():
        raise UserError(f"{path} exists.", "Choose another --out; nothing is overwritten.")
    rows = [
        {"version": FORMAT_VERSION, "task": item.generate_task_config().task, **item.model_dump()}
        for item in items
    ]
    is_parquet = path.suffix.lower() == ".parquet"
    content = _as_parquet(rows) if is_parquet else "".join(f"{json.dumps(r)}\n" for r in rows)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, content)
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}.", wrong_call=False) from None


def _as_parquet(rows: list[dict[str, Any]]) -> bytes:
    require_extra("parquet", "pyarrow")
    import pyarrow
    import pyarrow.parquet

    numbers = ("version", "suggested_max_steps")
    schema = pyarrow.schema((name, "int64" if name in numbers else "string") for name in rows[0])
    file = pyarrow.BufferOutputStream()
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows, schema), file)
    return bytes(file.getvalue())


def _item(entry: Any, default_id: str, variant: Variant, beside: FilesBeside) -> DatasetItem:
    if not isinstance(entry, dict):
        raise UserError("A task is an object with 'task', 'start_url' and 'evaluator'.")
    entry = {key: value for key, value in entry.items() if value is not None}
    version = entry.pop("version", 1)
    if str(version).removesuffix(".0") not in map(str, range(1, FORMAT_VERSION + 1)):
        raise UserError(f"This webtown reads format version {FORMAT_VERSION}, not {version!r}.")
    if "task_generation_config_json" not in entry:
        task_id = str(entry.pop("id", "")).strip()[:200] or default_id[-200:]
        entry["files"] = beside.filled_in(entry.get("files") or [])
        if isinstance(cell := entry.get("conditions"), str):  # names, or a list as pandas saves it
            entry["conditions"] = conditions_named(re.findall(r"[^\s,;|\[\]'\"]+", cell.lower()))
        return written_item(task_id, validated(TaskConfig, entry), variant)
    with suppress(TypeError, ValueError, RecursionError):  # other faults are told of below
        strict_json.loads(entry["task_generation_config_json"], "task_generation_config_json")
    words, item = entry.pop("task", None), row_item(entry, variant)
    if words not in (None, item.generate_task_config().task):
        cause = f"The 'task' of {item.task_id} is not what its configuration gives today"
        warnings.warn(f"{cause}, and the configuration is what counts.", stacklevel=1)
    return item
