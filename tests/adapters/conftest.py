import json
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


class Errand:
    """The examples' route meets three of its goals, and misses one that names a secret."""

    secret, score, root = "Zanzibar", 7 / 8, ROOT

    def __init__(self, folder):
        def goal(name, weight, **check):
            return {"name": name, "weight": weight, "check": check}

        goals = [
            goal("searched", 1, type="happened", event="search", where={"origin": "SFO"}),
            goal("checked out", 2, type="latest", event="checkout", where={"fare": "basic"}),
            goal("named the fare", 4, type="answered", kind="name", right=["Basic"]),
            goal("flew on", 1, type="happened", event="prices", where={"origin": self.secret}),
        ]
        evaluator = {"type": "GoalEvaluator", "goals": goals}
        task = {"task": "Fly.", "start_url": "http://flights.localhost/", "evaluator": evaluator}
        self.path, self.out = str(folder / "errand.json"), folder / "run"
        Path(self.path).write_text(json.dumps(task | {"max_steps": 12}))

    def add_files(self):
        task = json.loads(Path(self.path).read_text())
        files = [{"name": "a.txt", "text": "Dear Ada"}]
        Path(self.path).write_text(json.dumps(task | {"files": files}))

    def result(self):
        (line,) = (self.out / "results.jsonl").read_text().splitlines()
        return json.loads(line)

    def is_hidden_from(self, seen):
        """Its goals' expected values, and the events, whose keys no page has."""
        return not re.search(rf"{self.secret}|\bEvent\(|passengers\W+2|named the fare", str(seen))


@pytest.fixture
def errand(tmp_path):
    return Errand(tmp_path)
