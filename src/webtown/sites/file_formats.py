"""The entries of a file in JSON, JSON Lines, YAML, CSV or Parquet, each with where it stands."""

import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from webtown.kit.errors import UserError
from webtown.kit.files import decoded
from webtown.sites.csv_rows import csv_rows
from webtown.sites.extras import require_extra
from webtown.sites.strict_json import DECODER

MAX_BYTES = 50 << 20
MAX_YAML_BYTES = 5 << 20  # its parser is slow
MAX_DEPTH = 40  # of YAML
MAX_VALUES = 2_000_000  # with YAML's aliases written out
SUFFIXES = (".json", ".jsonl", ".ndjson", ".yaml", ".yml", ".csv", ".tsv", ".parquet")
Entries = Iterator[tuple[str, Any]]
_MISREAD = re.compile(r"0\d+|\d+(:\d+)+|yes|no|on|off", re.IGNORECASE)
_SPACE = re.compile(r"\s*")
_YAML_SLIPS = {
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "There is a no-break space here or just above; type a plain one.",
    "```": "Remove the Markdown fence.",
}


def entries_in(path: Path) -> Entries:
    """The format goes by the name's ending, and is JSON for any other."""
    suffix = path.suffix.lower()
    is_yaml = suffix in (".yaml", ".yml")
    try:
        if path.stat().st_size > (most := MAX_YAML_BYTES if is_yaml else MAX_BYTES):
            raise UserError(f"{path} is over {most >> 20} MB.", "Split it into several files.")
        data = path.read_bytes()
    except OSError as error:
        raise UserError(f"Cannot read the task file {path}: {error.strerror}.") from None
    if suffix in (".csv", ".tsv"):
        return csv_rows(path, decoded(data))
    if suffix == ".parquet":
        documents = [_parquet_rows(path, data)]
    else:
        documents = (_yaml_documents if is_yaml else _json_documents)(path, decoded(data))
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


def _yaml_documents(path: Path, text: str) -> list[Any]:
    import yaml

    try:
        check_yaml_depth(path, text)
        nodes = list(yaml.compose_all(text, yaml.SafeLoader))
        _prepare(path, list(nodes))
        documents = filter(None, map(yaml.SafeLoader("").construct_document, nodes))
        return list(json.loads(json.dumps(list(documents), default=str)))  # dates become text
    except yaml.MarkedYAMLError as error:
        raise not_yaml(path, text, error) from None
    except (yaml.YAMLError, RecursionError, TypeError, ValueError) as error:
        raise UserError(f"{path} is not a task file: {str(error)[:200]}.") from None


def not_yaml(path: Path, text: str, error: Any) -> UserError:
    """The parser does not name a character that cannot be seen."""
    number = error.problem_mark.line if error.problem_mark else 0
    near = "\n".join(text.splitlines()[max(0, number - 1) : number + 1])
    fix = next((fix for sign, fix in _YAML_SLIPS.items() if sign in near), "")
    return UserError(f"{path}, line {number + 1}: not valid YAML: {error.problem}.", fix)


def check_yaml_depth(path: Path, text: str) -> None:
    """Before any node is built, which would overflow the stack."""
    import yaml

    depth = 0
    for event in yaml.parse(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH and event.start_mark:
            line = event.start_mark.line + 1
            raise UserError(f"{path}, line {line}: it is nested over {MAX_DEPTH} deep.")


def _prepare(path: Path, waiting: list[Any]) -> None:
    """Check the size before any value is built, since a few aliases can stand for billions.

    Also keep as text what YAML 1.1 would misread: `010`, `12:30`, `no` and `on`.
    """
    size = 0
    while waiting:
        node = waiting.pop()
        size += 1 + len(node.value) // (50 if node.id == "scalar" else 1)
        if size > MAX_VALUES:
            raise UserError(f"{path} is too large once its aliases are written out.")
        if node.id == "scalar" and _MISREAD.fullmatch(node.value):
            node.tag = "tag:yaml.org,2002:str"
        elif node.id == "sequence":
            waiting += node.value
        elif node.id == "mapping":
            keys = set()
            for key, value in node.value:
                if key.id == "scalar" and key.value in keys:
                    place = f"{path}, line {key.start_mark.line + 1}"
                    fix = "Start each task with a dash, or part them with ---."
                    raise UserError(f"{place}: the key {key.value!r} is there twice.", fix)
                keys.add(key.value if key.id == "scalar" else None)
                waiting += (key, value)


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
        names = file.schema_arrow.names
        if twice := [name for name in names if names.count(name) > 1]:
            raise UserError(f"{path} has two columns named {twice[0]!r}.")
        return [_without_gaps(row) for row in file.read().to_pylist()]
    except (pyarrow.ArrowException, OSError) as error:
        raise UserError(f"{path} is not a Parquet file: {error}") from None


def _without_gaps(value: Any) -> Any:
    """Parquet gives each object every key that any other has, and pandas adds its index."""
    if isinstance(value, dict):
        kept = (key for key in value if value[key] is not None and not key.startswith("__index_"))
        return {key: _without_gaps(value[key]) for key in kept}
    return [*map(_without_gaps, value)] if isinstance(value, list) else value
