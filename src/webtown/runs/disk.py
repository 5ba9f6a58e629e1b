"""Write results so that neither a crash nor another run can damage them."""

import json
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

from webtown.base.errors import UserError
from webtown.base.files import write_whole
from webtown.base.temporary import locking


def write_json(path: Path, content: object) -> None:
    write_whole(path, json.dumps(content, indent=2) + "\n", sync=True)


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise UserError(f"Cannot read {path}: {error.strerror}.") from None
    except ValueError as error:
        raise UserError(f"{path} is damaged: {error}.", "Restore it from a copy.") from None


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """The lock goes with the process, however that ends."""
    with ExitStack() as stack:
        try:
            stack.enter_context(locking(folder))
        except BlockingIOError:
            raise UserError(f"Another webtown is writing to {folder}.", "Let it end.") from None
        yield


@contextmanager
def claimed(path: Path | None, name: str) -> Iterator[Path]:
    """The folder that results go into, by default a new one. It never holds another run's."""
    try:
        path = path or _new_folder(name)
        path.mkdir(parents=True, exist_ok=True)
        if not os.access(path, os.R_OK | os.W_OK):
            raise PermissionError(0, "Permission denied")
    except OSError as error:
        cause = f"Cannot write to {path or 'runs'}: {error.strerror}."
        raise UserError(cause, "Choose another --out.") from None
    with locked(path):
        if (path / "run.json").exists():
            fix = f"Choose another --out, or finish that run with `webtown resume {path}`."
            raise UserError(f"{path} already holds a run.", fix)
        if any(path.iterdir()):
            fix = "Choose another --out; results are never overwritten."
            raise UserError(f"{path} is not empty.", fix)
        yield path


def _new_folder(name: str) -> Path:
    stem = f"{name}-{datetime.now().astimezone():%Y%m%d-%H%M%S}"
    for number in count(1):
        path = Path("runs", stem if number == 1 else f"{stem}-{number}")
        try:
            path.mkdir(parents=True)
        except FileExistsError:
            if path.exists():
                continue
            raise
        break
    return path
