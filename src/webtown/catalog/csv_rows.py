"""The tasks in a CSV file, however a spreadsheet has saved it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from pathlib import Path
from typing import Any

from webtown.base import strict_json
from webtown.base.errors import UserError

_QUOTATION = re.compile(r'(?<![^\t])"[^"\t\n]*"[^"\t\n][^\t\n]*')
_KEY_COLUMNS = {"task", "task_generation_config_json"}
_LINES_BEFORE_HEADER = 20
_LISTS_OF_NAMES = ("may_change", "irreversible", "hosts")


def csv_rows(path: Path, text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """A column named `evaluator.type` fills that key, and an empty cell gives none."""
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    lines = io.StringIO(text, newline=None).readlines()
    above, delimiter, names = _header(path, lines)
    if delimiter == "\t":  # where few programs quote, so a cell may just start with a quotation
        lines = [_QUOTATION.sub(lambda m: '"' + m[0].replace('"', '""') + '"', n) for n in lines]
    rows = csv.reader(lines[above + 1 :], delimiter=delimiter, skipinitialspace=True, strict=True)
    while True:
        place = f"line {above + rows.line_num + 2}"
        try:
            cells = [cell.strip() for cell in next(rows)]
        except StopIteration:
            return
        except csv.Error as error:
            raise UserError(f"{path}, {place}: not valid CSV: {error}.") from None
        entry: dict[str, Any] = {}
        for name, cell in zip_longest(names, cells, fillvalue=""):
            if cell and not name and (entry or not cell.isdecimal()):  # or it is pandas' index
                fix = f"Put quotes around a cell that holds {delimiter!r}."
                raise UserError(f"{path}, {place}: {cell[:40]!r} is under no heading.", fix)
            if cell and name:
                _put(entry, name, cell, f"{path}, {place}")
        if entry:
            yield place, entry


def refuse_repeated_columns(path: Path, names: list[str]) -> None:
    if twice := [name for name in names if name and names.count(name) > 1]:
        raise UserError(f"{path} has two columns named {twice[0]!r}.")


def _header(path: Path, lines: list[str]) -> tuple[int, str, list[str]]:
    """How many lines stand above it, what parts its cells, and the keys that they name."""
    for above, line in enumerate(lines[:_LINES_BEFORE_HEADER]):
        for delimiter in ",;\t|":
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
                names = [re.sub(r"[\s-]+", "_", cell.strip().lower()) for cell in cells]
                if _KEY_COLUMNS & set(names) and sum(map(bool, names)) > 1:
                    refuse_repeated_columns(path, names)
                    return above, delimiter, names
    raise UserError(f"{path} has no header.", "Start it with task,start_url,evaluator.")


def _put(entry: dict[str, Any], name: str, cell: str, place: str) -> None:
    outer, _, inner = name.partition(".")
    if outer not in ("evaluator", "files") or name.startswith("files."):
        entry[name] = cell
        return
    try:
        value = strict_json.loads(cell, f"{place}: {name}") if cell[0] in "[{" else cell
    except (ValueError, RecursionError) as error:
        raise UserError(f"{place}: {name} is not valid JSON: {error}.") from None
    if outer == "files":  # JSON, or paths with a semicolon or a line break between them
        is_json = not isinstance(value, str)
        entry[name] = value if is_json else [*filter(str.strip, re.split(r"[;\n]", cell))]
        return
    if inner in _LISTS_OF_NAMES and isinstance(value, str):
        value = re.findall(r"[^,;\s]+", value)
    keys = value if isinstance(value, dict) and not inner else {inner or "type": value}
    for key, earlier in entry.get(outer, {}).items():
        if keys.get(key, earlier) != earlier:
            raise UserError(f"{place}: two columns give the evaluator's {key!r}.", "Keep one.")
    entry[outer] = entry.get(outer, {}) | keys
