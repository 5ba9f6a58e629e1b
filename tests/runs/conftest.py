import json
import shutil
from pathlib import Path

import pytest

from webtown.runs.folder import RunFolder


@pytest.fixture
def agents(tmp_path):
    """Puts the tests' agents where a command that runs in `tmp_path` finds them."""
    shutil.copy(Path(__file__).with_name("agents.py"), tmp_path / "mine.py")


@pytest.fixture
def stored_run(tmp_path):
    """Writes a run's folder from the scores of each task's repeats, with no episode played."""

    def write(name, scores, text="", **settings):
        path = tmp_path / name
        path.mkdir()
        usual = {"benchmark": "use", "agent": name, "model": None, "variant": 0, "browser": "B/1"}
        size = {"repeats": len(scores[0]), "planned": sum(map(len, scores)), "partial": False}
        RunFolder.create(path, usual | size | {"engine": 1, "sites": {"shop": 1}} | settings)
        with (path / "results.jsonl").open("w") as results:
            for number, repeats in enumerate(scores):
                for repeat, score in enumerate(repeats):
                    results.write(json.dumps(_result(number, repeat, score, text)) + "\n")
        return path

    return write


def _result(number, repeat, score, text):
    family = f"shop/family-{number % 20}"
    goals = [
        {"name": f"goal {n}", "topic": f"goal {n}", "weight": 1, "met": score == 1, "detail": text}
        for n in range(5)
    ]
    return {
        "task_id": f"{family}/{number}",
        "repeat": repeat,
        "status": "error" if score is None else "finished",
        "score": score,
        "success": score == 1,
        "goals": goals,
        "faults": [],
        "reason": "The browser has closed." if score is None else None,
        "steps": 10,
        "seconds": 2.5,
        "cost": 0.01,
        "task": text,
        "site": "shop",
        "family": family,
        "difficulty": ("easy", "hard")[number % 2],
        "folder": f"attempts/{number}.{repeat}",
    }
