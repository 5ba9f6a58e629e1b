"""The frozen list of our sites' published tasks. Reading it loads no site."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

SITES = Path(__file__).parents[1] / "sites"
FILE = "published.jsonl"


class Published(NamedTuple):
    """A task of the public variant."""

    id: str
    difficulty: str
    split: str
    # Which of its number's draws it is; or the first rolls of the dice that give its errand.
    dice: int | list[int]
    task: str


@cache
def published_tasks(site: str) -> dict[str, Published]:
    """By id. A plug-in has none."""
    path = SITES / site / FILE
    lines = path.read_text(encoding="utf-8").splitlines() if path.is_file() else []
    return {row["id"]: Published(**row) for row in map(json.loads, lines)}
