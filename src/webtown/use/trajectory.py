"""The record of an episode, from which its score can be computed again."""

import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path

from pydantic import TypeAdapter

from webtown.browser.actions import Action
from webtown.kit.errors import UserError
from webtown.kit.events import Event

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

    def for_agent(self) -> "Observation":
        return replace(self, events=())


# Each observation with the action that led to it. None led to the first.
Trajectory = list[tuple[Observation, Action | None]]


def save_trajectory(trajectory: Trajectory, folder: Path) -> None:
    steps = []
    for number, (observation, action) in enumerate(trajectory):
        picture = f"screenshots/{number:03}.png" if observation.screenshot else None
        if picture:
            (folder / "screenshots").mkdir(exist_ok=True)
            (folder / picture).write_bytes(observation.screenshot)
        steps.append(
            {
                "action": action and action.model_dump(exclude_none=True),
                "observation": asdict(observation) | {"screenshot": picture},
            }
        )
    stored = {"version": FORMAT_VERSION, "steps": steps}
    (folder / _FILE).write_text(json.dumps(stored, indent=1), encoding="utf-8")


def load_trajectory(folder: Path | str) -> Trajectory:
    """From an attempt's folder."""
    path = Path(folder) / _FILE
    if not path.is_file():
        raise UserError(f"{folder} holds no {_FILE}.", "Name one attempt's folder inside a run.")
    stored = json.loads(path.read_bytes())
    if stored["version"] > FORMAT_VERSION:
        raise UserError(f"{path} is from a newer webtown.", "Upgrade webtown to read it.")
    pairs = []
    for step in stored["steps"]:
        picture = step["observation"]["screenshot"]
        png = (path.parent / picture).read_bytes() if picture else b""
        pairs.append((step["observation"] | {"screenshot": png}, step["action"]))
    return TypeAdapter(Trajectory).validate_python(pairs)
