"""Slow results, kept by all that they depend on, so that an audit that goes on repeats none."""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

FORMAT_VERSION = 1
FILE = "journal.jsonl"


class Journal:
    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE
        self._results: dict[str, Any] = {}
        self._path.touch()
        with self._path.open("r+", encoding="utf-8", errors="replace") as file:
            line = "\n"
            for line in file:
                with suppress(ValueError, KeyError, TypeError):  # it is then done again
                    entry = json.loads(line)
                    if entry["version"] == FORMAT_VERSION:
                        self._results[entry["key"]] = entry["result"]
            if not line.endswith("\n"):
                file.write("\n")

    def get(self, *key: object) -> Any:
        return self._results.get(_digest(key))

    def put(self, result: object, *key: object) -> None:
        line = json.dumps({"version": FORMAT_VERSION, "key": _digest(key), "result": result})
        self._results[_digest(key)] = json.loads(line)["result"]
        with self._path.open("a", encoding="utf-8") as file:
            print(line, file=file)


def _digest(key: object) -> str:
    return hashlib.sha256(ascii(key).encode()).hexdigest()[:24]
