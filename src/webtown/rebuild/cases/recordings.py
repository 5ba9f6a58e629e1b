"""What the reference showed in each case, cached on disk."""

import hashlib
import json
from base64 import b64decode, b64encode
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.base.cache import cache_folder
from webtown.base.checksums import read_checked, write_checked
from webtown.base.files import digest_of_folders
from webtown.rebuild.cases.definitions import Case
from webtown.rebuild.cases.readings import Value
from webtown.rebuild.cases.visual import Shot

FORMAT_VERSION = 2
_PICTURES = ("png", "without_type")
_PACKAGE = Path(__file__).parents[2]


@dataclass(frozen=True)
class Recording:
    """Both by the index of their step."""

    values: dict[int, Value]
    shots: dict[int, Shot]


@cache
def engine_digest() -> str:
    """Changes with any file that takes or judges cases, so that no recording goes stale."""
    return digest_of_folders(*(_PACKAGE / name for name in ("browser", "sandbox", "rebuild")))


class Recordings:
    """Those of one version and variant of a site, in one build of the browser."""

    def __init__(self, site: str, *identity: object) -> None:
        self.folder = (
            cache_folder() / "recordings" / f"{site}-{_digest(engine_digest(), *identity)}"
        )

    def has(self, case: Case) -> bool:
        return self.load(case) is not None

    def load(self, case: Case) -> Recording | None:
        """None also for a file that is damaged or of another version: it is recorded again."""
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            stored = _read(self._path(case))
            if stored["version"] in (1, FORMAT_VERSION):
                shots = {
                    int(step): Shot(**shot | {name: b64decode(shot[name]) for name in _PICTURES})
                    for step, shot in stored["shots"].items()
                }
                return Recording({int(step): v for step, v in stored["values"].items()}, shots)
        return None

    def save(self, case: Case, recording: Recording) -> None:
        shots = {
            step: vars(shot) | {name: b64encode(vars(shot)[name]).decode() for name in _PICTURES}
            for step, shot in recording.shots.items()
        }
        stored = {"version": FORMAT_VERSION, "values": recording.values, "shots": shots}
        self.folder.mkdir(parents=True, exist_ok=True)
        write_checked(self._path(case), stored)

    def _path(self, case: Case) -> Path:
        return self.folder / f"{case.digest}.json"


def _read(path: Path) -> dict[str, Any]:
    try:
        return read_checked(path)
    except ValueError:
        # Version 1 had no checksum. A damaged newer file has a fourth key, or another version.
        stored: dict[str, Any] = json.loads(path.read_bytes())
        if stored.keys() == {"version", "values", "shots"} and stored["version"] == 1:
            return stored
        raise


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
