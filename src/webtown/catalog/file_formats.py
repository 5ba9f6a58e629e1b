"""The entries of a file in JSON, JSON Lines, YAML, CSV or Parquet, each with where it stands."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webtown.base.errors import UserError
from webtown.base.extras import require_extra
from webtown.base.files import decoded
from webtown.base.strict_json import DECODER
from webtown.catalog.csv_rows import csv_rows, refuse_repeated_columns

MAX_BYTES = 50 << 20
MAX_VALUES = 2_000_000  # of Parquet
SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".csv", ".tsv", ".parquet")
Entries = Iterator[tuple[str, Any]]
_SPACE = re.compile(r"\s*")


def entries_in(path: Path) -> Entries:
    """The format goes by the name's ending, and is JSON for any other."""
    suffix = path.suffix.lower()
    if suffix in (".yaml", ".yml"):
        from webtown.base.yaml_files import YamlFile  # slow to import

        fix = "Start each task with a dash, or part them with ---."
        return _numbered(YamlFile(path, if_key_is_twice=fix).documents())
    try:
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path} is over {MAX_BYTES >> 20} MB.", "Split it into several files.")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read the task file {path}: {error.strerror}.") from None
    if suffix in (".csv", ".tsv"):
        return csv_rows(path, decoded(data))
    if suffix == ".parquet":
        return _numbered([_parquet_rows(path, data)])
    return _numbered(_json_documents(path, decoded(data)))


def _numbered(documents: list[Any]) -> Entries:
    entries = [entry for each in documents for entry in (each if type(each) is list else [each])]
    return ((f"task {number}", entry) for number, entry in enumerate(entries, start=1))


def _json_documents(path: Path, text: str) -> list[Any]:
    position, documents = 0, []
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        try:
            document, position = DECODER.raw_decode(text, space.end())
        except UserError as error:
            line = text.count("\n", 0, space.end()) + 1
            raise UserError(f"{path}, from line {line}: {error.cause}", error.fix) from None
        except json.JSONDecodeError as error:
            place = f"{path}, line {error.lineno}, column {error.colno}"
            raise UserError(f"{place}: not valid JSON.", f"{error.msg}.") from None
        except (RecursionError, ValueError):
            raise UserError(f"{path} is not a task file: its JSON is too deep or long.") from None
        documents.append(document)
    return documents


def _parquet_rows(path: Path, data: bytes) -> list[dict[str, Any]]:
    require_extra("parquet", "pyarrow")
    import pyarrow
    import pyarrow.parquet

    try:
        file = pyarrow.parquet.ParquetFile(io.BytesIO(data))
        groups = map(file.metadata.row_group, range(file.num_row_groups))
        size = sum(group.total_byte_size for group in groups)
        if size > MAX_BYTES or file.metadata.num_rows * file.metadata.num_columns > MAX_VALUES:
            raise UserError(f"{path} is too large once unpacked.", "Split it into several files.")
        refuse_repeated_columns(path, file.schema_arrow.names)
        return [_without_gaps(row) for row in file.read().to_pylist()]
    except (pyarrow.ArrowException, OSError) as error:
        raise UserError(f"{path} is not a Parquet file: {error}") from None


def _without_gaps(value: Any) -> Any:
    """Parquet gives each object every key that any other has, and pandas adds its index."""
    if isinstance(value, dict):
        kept = (key for key in value if value[key] is not None and not key.startswith("__index_"))
        return {key: _without_gaps(value[key]) for key in kept}
    return [*map(_without_gaps, value)] if isinstance(value, list) else value
