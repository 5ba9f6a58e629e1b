"""Read tasks that users wrote: one JSON object, an array of them, or one a line."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webtown.kit.errors import UserError
from webtown.kit.files import decoded
from webtown.kit.variant import Variant
from webtown.sites.dataset import DatasetItem, written_item
from webtown.sites.validation import validated
from webtown.use.tasks import TaskConfig

FORMAT_VERSION = 1
MAX_BYTES = 50 << 20
_SPACE = re.compile(r"\s*")


def read_task_file(path: Path, variant: Variant) -> list[DatasetItem]:
    """Every task is checked now, so that a run does not fail halfway."""
    entries = list(_entries(path))
    if not entries:
        raise UserError(f"{path} holds no task.", "Write a JSON object as in docs/tasks.md.")
    items: dict[str, DatasetItem] = {}
    for index, entry in enumerate(entries):
        try:
            item = _item(entry, f"{path.stem}/{index}", variant)
            item.generate_task_config()
            if item.task_id in items:
                raise UserError(
                    f"The id {item.task_id!r} is used twice.", "Give each task its own."
                )
        except UserError as error:
            place = f"{path}, task {index + 1}" if len(entries) > 1 else path
            raise UserError(f"{place}: {error.cause}", error.fix) from None
        items[item.task_id] = item
    return list(items.values())


def _item(entry: Any, default_id: str, variant: Variant) -> DatasetItem:
    if not isinstance(entry, dict):
        raise UserError("A task is a JSON object with 'task', 'start_url' and 'evaluator'.")
    version = entry.pop("version", 1)
    if version not in range(1, FORMAT_VERSION + 1):
        raise UserError(f"This webtown reads format version {FORMAT_VERSION}, not {version!r}.")
    if "task_generation_config_json" in entry:
        return validated(DatasetItem, entry)
    task_id = str(entry.pop("id", "")).strip()[:200] or default_id[-200:]
    return written_item(task_id, validated(TaskConfig, entry), variant)


def _entries(path: Path) -> Iterator[Any]:
    text, decoder, position = _text_of(path), json.JSONDecoder(), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            value, position = decoder.raw_decode(text, space.end())
        except json.JSONDecodeError as error:
            place = f"{path}, line {error.lineno}, column {error.colno}"
            raise UserError(f"{place}: not valid JSON.", f"{error.msg}.") from None
        except (RecursionError, ValueError):
            raise UserError(f"{path} is not a task file: its JSON is too deep or long.") from None
        yield from value if isinstance(value, list) else [value]


def _text_of(path: Path) -> str:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is over {MAX_BYTES >> 20} MB.", "Split it into several files.")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read the task file {path}: {error.strerror}.") from None
    return decoded(data)
