"""Read files, and write them so that they are never seen half done."""

import csv
import hashlib
import io
import json
import os
import threading
import tomllib
from pathlib import Path
from typing import Any

Json = dict[str, Any]


def read_table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table))


def read_toml(path: Path) -> dict[str, Any]:
    return tomllib.loads(io.StringIO(decoded(path.read_bytes()), newline=None).read())


def decoded(data: bytes) -> str:
    """A user's text file, in UTF-8 or UTF-16 or else in what Windows editors call ANSI."""
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def digest_of_folders(*folders: Path) -> str:
    """A hash of the names and contents of their files, wherever the folders are installed."""
    digest = hashlib.sha256()
    for folder in folders:
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.relative_to(folder).as_posix().encode() + b"\0")
                digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def write_whole(path: Path, content: str | bytes, *, sync: bool = False) -> None:
    """A process that is killed leaves the old file or the new. With `sync`, so does a power cut."""
    partial = path.with_name(f".{path.name}.{threading.get_native_id()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(content.encode(errors="replace") if isinstance(content, str) else content)
            if sync:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def store_by_content(folder: Path, png: bytes) -> Path:
    """A picture that is already there is not written again."""
    path = folder / f"{hashlib.sha256(png).hexdigest()[:24]}.png"
    if not path.exists():
        folder.mkdir(exist_ok=True)
        write_whole(path, png)
    return path
