"""BrowserGym's side of `steps.py`, run in BrowserGym's own environment. Prints JSON."""

import json
import sys
import time
from typing import Any

import browsergym.core  # noqa: F401 - registers its environments
import gymnasium


def bid_of(observation: dict[str, Any], name: str) -> str:
    nodes = observation["axtree_object"]["nodes"]
    return next(
        node["browsergym_id"]
        for node in nodes
        if node.get("name", {}).get("value", "").strip() == name and "browsergym_id" in node
    )


def measure(plan: dict[str, Any]) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {"reset": [], **{kind: [] for kind in plan["clicks"]}}
    task = {"start_url": plan["url"], "goal": "Click."}
    env = gymnasium.make("browsergym/openended", task_kwargs=task, **plan["settings"])
    for _ in range(plan["episodes"]):
        started = time.perf_counter()
        observation, _ = env.reset()
        seconds["reset"].append(time.perf_counter() - started)
        # Its first observation can catch the spinner; this is not timed.
        observation, *_ = env.step("noop(1000)")
        for kind, names in plan["clicks"].items():
            for name in names:
                action = f"click('{bid_of(observation, name)}')"
                started = time.perf_counter()
                observation, *_ = env.step(action)
                seconds[kind].append(time.perf_counter() - started)
                if observation["last_action_error"]:
                    sys.exit(observation["last_action_error"])
    env.close()
    return seconds


print(json.dumps(measure(json.loads(sys.argv[1]))))
