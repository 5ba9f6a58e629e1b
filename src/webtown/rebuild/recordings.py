"""What the reference showed in each case, cached on disk."""

import base64
import hashlib
import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from webtown.kit.files import digest_of_folders
from webtown.rebuild.cache import cache_folder
from webtown.rebuild.cases import Case
from webtown.rebuild.readings import Value
from webtown.rebuild.visual import Shot

FORMAT_VERSION = 1
_PACKAGE = Path(__file__).parent.parent


@dataclass(frozen=True)
class Recording:
    """Both by the index of their step."""

    values: dict[int, Value]
    shots: dict[int, Shot]


class Recordings:
    """Those of one version and variant of a site, in one build of the browser."""

    def __init__(self, site: str, *identity: object) -> None:
        engine = digest_of_folders(_PACKAGE / "browser", _PACKAGE / "rebuild")
        self._folder = cache_folder() / "recordings" / f"{site}-{_digest(engine, *identity)}"

    def has(self, case: Case) -> bool:
        return self.load(case) is not None

    def load(self, case: Case) -> Recording | None:
        """None also for a file that is damaged or of another version: it is recorded again."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads(self._path(case).read_bytes())
            if stored["version"] == FORMAT_VERSION:
                shots = {
                    int(step): Shot(png=base64.b64decode(shot.pop("png")), **shot)
                    for step, shot in stored["shots"].items()
                }
                return Recording({int(step): v for step, v in stored["values"].items()}, shots)
        return None

    def save(self, case: Case, recording: Recording) -> None:
        shots = {
            step: vars(shot) | {"png": base64.b64encode(shot.png).decode()}
            for step, shot in recording.shots.items()
        }
        stored = {"version": FORMAT_VERSION, "values": recording.values, "shots": shots}
        self._folder.mkdir(parents=True, exist_ok=True)
        partial = self._path(case).with_suffix(f".{os.getpid()}")
        partial.write_text(json.dumps(stored), encoding="utf-8")
        partial.replace(self._path(case))

    def _path(self, case: Case) -> Path:
        return self._folder / f"{_digest(case.steps, case.viewport)}.json"


def _digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]
