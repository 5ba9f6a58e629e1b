"""What the report's player shows of an episode.

It is a script, since a page that is opened from disk may load one but may not read a file.
"""

import json
from collections.abc import Iterator
from pathlib import Path

from webtown.base.files import Json, write_whole
from webtown.browser.tree import parse_tree
from webtown.runs.result import AttemptOutcome
from webtown.use.trajectory import stored_steps

_LONGEST_TEXT = 20_000
_DEFAULTS = {
    "button": "left",
    "count": 1,
    "page": 1,
    "answer": "",
    "modifiers": [],
    **dict.fromkeys(("impossible", "by_keys", "controls_only"), False),
}


def write_replay(folder: Path, result: AttemptOutcome) -> None:
    steps = stored_steps(folder) if result.score is not None else []
    frames: list[Json] = []
    for number, (step, following) in enumerate(zip(steps, [*steps[1:], None], strict=False)):
        frames += _frames(number, step, following)
    replay = result.model_dump(include={"task", "goals", "faults", "reason"})
    write_whole(folder / "replay.js", f"showReplay({json.dumps(replay | {'frames': frames})});\n")


def _frames(number: int, step: Json, following: Json | None) -> Iterator[Json]:
    """What each look at a page showed; then the page, with the action that was taken on it."""
    seen = step["observation"]
    page = {"step": number, "url": seen["url"], "screenshot": seen["screenshot"]}
    for look in step.get("looks", []):
        yield page | {
            "is_look": True,
            "screenshot": look["screenshot"],
            "action": _in_words(look["action"], seen["tree"]),
            "reasoning": look["reasoning"][:_LONGEST_TEXT],
            "notes": [note[:_LONGEST_TEXT] for note in look["notes"]],
        }
    yield page | {
        "action": following and _in_words(following["action"], seen["tree"]),
        "reasoning": following and following["reasoning"][:_LONGEST_TEXT],
        "mark": following and following["mark"],
        "notes": following and following["observation"]["notes"],
    }


def _in_words(action: Json, tree: str) -> str:
    """`fill combobox "From": text "Boston"`"""
    words, details = action["type"].replace("_", " "), []
    for key, value in action.items():
        if key == "ref":
            line = next((each for each in tree.split("\n") if f"[{value}] " in each[:200]), "")
            nodes = parse_tree(line.strip()).children
            words += f' {nodes[0].role} "{nodes[0].name[:80]}"' if nodes else f" [{value}]"
        elif key not in ("type", "base64") and _DEFAULTS.get(key) != value:
            details.append(f"{key} {json.dumps(value, ensure_ascii=False)}")
    return f"{words}: {', '.join(details)}" if details else str(words)
