"""What a command gives back: text to print, and files for the client to write."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Answer:
    text: str
    files: dict[str, bytes] = field(default_factory=dict)


def saved(path: str, content: bytes) -> Answer:
    return Answer(f"Saved {path}", {path: content})


def listed(rows: Iterable[Mapping[str, object]]) -> Answer:
    return Answer("\n".join(json.dumps(row, ensure_ascii=False) for row in rows) or "None yet.")
