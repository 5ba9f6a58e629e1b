"""The record of an episode, from which its score can be computed again."""

import json
import os
from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from webtown.base.errors import UserError
from webtown.base.files import store_by_content, write_whole
from webtown.browser.actions import Action
from webtown.browser.window import Box
from webtown.kit.world.events import Event

FORMAT_VERSION = 1
_FILE = "trajectory.json"


@dataclass(frozen=True)
class Observation:
    task: str
    url: str
    title: str = ""
    tree: str = ""
    screenshot: bytes = b""  # a PNG of the viewport
    tabs: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()  # why the action failed, or what the browser said beside the page
    events: tuple[Event, ...] = ()  # what happened in the world since the last observation
    boxes: tuple[Box, ...] = ()  # of the elements in the viewport, if the agent asks for them
    tab_titles: tuple[str, ...] = ()
    tab_index: int = 0  # its index in `tabs`
    steps_left: int | None = None  # None where we do not count an agent's actions
    files: tuple[str, ...] = ()  # the names of the user's files
    failed: bool = False  # the action could not be read or done; a `Finish` then ends nothing
    shows_look: bool = False  # `screenshot` is what a look asked for: the page, a zoom or a file

    def for_agent(self) -> "Observation":
        return replace(self, events=())


# Each observation with the action that led to it, so one pair a step. None led to the first.
Trajectory = list[tuple[Observation, Action | None]]
_ADAPTER: TypeAdapter[Trajectory] = TypeAdapter(Trajectory, config={"defer_build": True})


@dataclass(frozen=True)
class FreeLook:
    """A look that used no step, and what it showed."""

    action: Action
    notes: tuple[str, ...]
    screenshot: bytes
    reasoning: str = ""


@dataclass(frozen=True)
class Remark:
    """What a reader wants to know of an action, and the score does not depend on."""

    reasoning: str = ""
    # Where it was aimed, in the screenshot before it: x, y, width and height.
    mark: tuple[float, ...] | None = None
    looks: tuple[FreeLook, ...] = ()  # those that came after it, and before the next step


def save_trajectory(
    trajectory: Trajectory, folder: Path, screenshots: Path, remarks: Mapping[int, Remark]
) -> None:
    """`remarks` go by the number of the step. Many attempts can share `screenshots`."""

    def path_of(png: bytes) -> str | None:
        return os.path.relpath(store_by_content(screenshots, png), folder) if png else None

    def fields_of(action: Action | None) -> dict[str, Any] | None:
        return action.model_dump(mode="json", exclude_none=True) if action else None

    steps = []
    for number, (observation, action) in enumerate(trajectory):
        remark = remarks.get(number, Remark())
        looks = [
            vars(look) | {"action": fields_of(look.action), "screenshot": path_of(look.screenshot)}
            for look in remark.looks
        ]
        steps.append(
            {
                "action": fields_of(action),
                "reasoning": remark.reasoning,
                "mark": remark.mark,
                "observation": asdict(observation)
                | {"screenshot": path_of(observation.screenshot)},
                **({"looks": looks} if looks else {}),
            }
        )
    stored = {"version": FORMAT_VERSION, "steps": steps}
    write_whole(folder / _FILE, json.dumps(stored, indent=1), sync=True)


def stored_steps(folder: Path) -> list[dict[str, Any]]:
    """As they are in the file, with the path of each screenshot."""
    path = folder / _FILE
    if not path.is_file():
        raise UserError(f"{folder} holds no {_FILE}.", "Name one attempt's folder inside a run.")
    try:
        stored = json.loads(path.read_bytes())
        version, steps = stored["version"], list(stored["steps"])
    except (ValueError, KeyError, TypeError):
        raise UserError(f"{path} is damaged.", "Restore it from a copy.") from None
    if version != FORMAT_VERSION:
        raise UserError(f"{path} is from a newer webtown.", "Upgrade webtown to read it.")
    return steps


def load_trajectory(folder: Path | str, *, screenshots: bool = True) -> Trajectory:
    """From an attempt's folder."""
    pairs = []
    for step in stored_steps(Path(folder)):
        picture = screenshots and step["observation"]["screenshot"]
        png = Path(folder, picture).read_bytes() if picture else b""
        pairs.append((step["observation"] | {"screenshot": png}, step["action"]))
    return _ADAPTER.validate_python(pairs)
