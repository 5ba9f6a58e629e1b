"""Cached JSON files that carry a checksum, so that damage is noticed even where it still parses."""

import hashlib
import json
from pathlib import Path
from typing import Any

from webtown.base.files import write_whole


def write_checked(path: Path, content: dict[str, Any]) -> None:
    stored = json.loads(json.dumps(content))  # as it will be read, with text for keys
    write_whole(path, json.dumps(stored | {"sha256": _checksum(path, stored)}))


def read_checked(path: Path) -> dict[str, Any]:
    """Raises ValueError unless the file holds what was written under its name."""
    stored = json.loads(path.read_bytes())
    if not isinstance(stored, dict) or stored.pop("sha256", None) != _checksum(path, stored):
        raise ValueError(f"{path} is damaged")
    return stored


def _checksum(path: Path, stored: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps([path.name, stored]).encode()).hexdigest()
