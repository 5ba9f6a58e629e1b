"""Walks that have been drawn, kept beside the recordings."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import fields, is_dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any, get_args

from webtown.base.checksums import read_checked, write_checked
from webtown.browser.targets import Target
from webtown.rebuild.cases.definitions import Case, CaseStep, Move
from webtown.rebuild.cases.recordings import Recordings
from webtown.rebuild.walks.drawing import Drawn

_RECORDS = {kind.__name__: kind for kind in (*get_args(CaseStep), Target, Move)}


class StoredWalks:
    def __init__(self, recordings: Recordings, version: str) -> None:
        self._recordings = recordings
        self._version = version

    def load(self, walk: Case) -> Drawn | None:
        """None also if anything is damaged: it is drawn again."""
        with suppress(OSError, ValueError, KeyError, TypeError):
            stored = read_checked(self._path(walk))
            case = walk.of_moves(_decoded(stored["moves"]))
            if recording := self._recordings.load(case):
                return Drawn(case, recording, stored["faults"])
        return None

    def save(self, drawn: Drawn) -> None:
        self._recordings.save(drawn.case, drawn.recording)
        stored = {"moves": _encoded(drawn.case.moves), "faults": drawn.faults}
        write_checked(self._path(drawn.case), stored)

    def _path(self, walk: Case) -> Path:
        version = hashlib.sha256(self._version.encode()).hexdigest()[:12]
        return self._recordings.folder / f"walk-{version}-{walk.walk}.json"


def _encoded(value: Any) -> Any:
    if is_dataclass(value):
        parts = {each.name: _encoded(getattr(value, each.name)) for each in fields(value)}
        return {type(value).__name__: parts}
    match value:
        case tuple():
            return [*map(_encoded, value)]
        case Mapping():
            return {"mapping": dict(value)}
        case bytes():
            return {"bytes": b64encode(value).decode()}
        case timedelta():
            return {"seconds": value.total_seconds()}
    return value


def _decoded(value: Any) -> Any:
    match value:
        case list():
            return (*map(_decoded, value),)
        case {"mapping": mapping}:
            return mapping
        case {"bytes": text}:
            return b64decode(text)
        case {"seconds": seconds}:
            return timedelta(seconds=seconds)
        case dict():
            ((kind, parts),) = value.items()
            return _RECORDS[kind](**{name: _decoded(part) for name, part in parts.items()})
    return value
