"""The scripts that we run in pages, put together from their files."""

import json
from datetime import datetime
from functools import cache
from pathlib import Path

from webtown.kit.world.clock import EPOCH

# How much of the page's own time passes with each action.
STEP_MS = 2000
# How long a request may stay open before the page counts as settled without it.
PATIENCE_SECONDS = 5
# The code of a key that no keyboard has. It marks the Escape that is ours, and not an agent's.
OUR_KEY = "Abort"
FOLDER = Path(__file__).parent / "scripts"


@cache
def _read(*names: str) -> str:
    return "".join((FOLDER / f"{name}.js").read_text(encoding="utf-8") for name in names)


def before_the_page(now: datetime, *, realtime: bool, caret: bool) -> str:
    """For the page's own world, in every document."""
    settings = {
        "START_MS": milliseconds(now),
        "STEP_MS": STEP_MS,
        "PATIENCE_MS": PATIENCE_SECONDS * 1000,
        "REALTIME": realtime,
        "CARET": caret,
        "OUR_KEY": OUR_KEY,
    }
    body = _read("surroundings", "traffic", "clock", "widgets", "start")
    return f"(({{{', '.join(settings)}}}) => {{{body}}})({json.dumps(settings)})"


def for_looking(now: datetime = EPOCH) -> str:
    """For a world that the page cannot touch: the tree, the elements' places, and our popups."""
    return f"{_looking()}; startAt({milliseconds(now)});"


def milliseconds(moment: datetime) -> float:
    return moment.timestamp() * 1000


@cache
def _looking() -> str:
    style = (FOLDER / "overlay.css").read_text(encoding="utf-8")
    constants = f"const OVERLAY_CSS = {json.dumps(style)};"
    popups = _read("overlay", "popups", "lists", "pickers", "hints", "bars", "scrollbars")
    return constants + _read("roles", "sight", "tree", "elements", "ruler") + popups


@cache
def function_in(path: Path) -> str:
    """A file that holds one function, as an expression for `Tab.call`."""
    return f"({path.read_text(encoding='utf-8').rstrip().removesuffix(';')})"
