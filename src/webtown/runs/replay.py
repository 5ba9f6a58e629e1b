"""What the report's player shows of an episode.

It is a script, since a page that is opened from disk may load one but may not read a file.
"""

import json
from pathlib import Path

from webtown.browser.tree import parse_tree
from webtown.kit.files import write_whole
from webtown.runs.disk import Json
from webtown.use.trajectory import stored_steps

_LONGEST_TEXT = 20_000


def write_replay(folder: Path, result: Json) -> None:
    """A frame is a page, and the action that was then taken on it."""
    steps = stored_steps(folder) if result["score"] is not None else []
    frames = [
        {
            **{key: step["observation"][key] for key in ("url", "screenshot")},
            "action": following and _in_words(following["action"], step["observation"]["tree"]),
            "reasoning": following and following["reasoning"][:_LONGEST_TEXT],
            "mark": following and following["mark"],
            "notes": following and following["observation"]["notes"],
        }
        for step, following in zip(steps, [*steps[1:], None], strict=False)
    ]
    replay = {key: result[key] for key in ("task", "goals", "faults", "reason")}
    write_whole(folder / "replay.js", f"showReplay({json.dumps(replay | {'frames': frames})});\n")


def _in_words(action: Json, tree: str) -> str:
    """`fill combobox "From": text "Boston"`"""
    defaults = {"button": "left", "count": 1, "answer": "", "impossible": False, "modifiers": []}
    words, details = action["type"].replace("_", " "), []
    for key, value in action.items():
        if key == "ref":
            line = next((each for each in tree.split("\n") if f"[{value}] " in each[:200]), "")
            nodes = parse_tree(line.strip()).children
            words += f' {nodes[0].role} "{nodes[0].name[:80]}"' if nodes else f" [{value}]"
        elif key not in ("type", "base64") and defaults.get(key) != value:
            details.append(f"{key} {json.dumps(value, ensure_ascii=False)}")
    return f"{words}: {', '.join(details)}" if details else str(words)
