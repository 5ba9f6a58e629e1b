"""Take episodes in BrowserGym, in its own environment. JSON comes in and goes out.

An action is a function's name, the CSS path of its element or None, and more arguments.
"""

import json
import logging
import sys
import time
from typing import Any
from urllib.parse import urljoin

import browsergym.core  # noqa: F401 - registers its environments
import gymnasium
from browsergym.utils.obs import flatten_axtree_to_str


def take(episode: dict[str, Any], settings: dict[str, int]) -> dict[str, Any]:
    """Only `reset` and `step` are timed, and no step that waits for a page to finish loading."""
    task = {"start_url": episode["url"], "goal": "Browse."}
    with gymnasium.make("browsergym/openended", task_kwargs=task, **settings) as env:
        started = time.perf_counter()
        observation, _ = env.reset()
        seconds = [time.perf_counter() - started]
        for name, path, *more in episode["actions"]:
            if name == "goto":
                more = [urljoin(episode["url"], more[0])]
            if path:
                element = env.unwrapped.page.locator(path)
                if not element.get_attribute("bid"):
                    env.step("noop(0)")
                more.insert(0, element.get_attribute("bid"))
            started = time.perf_counter()
            observation, *_ = env.step(f"{name}({', '.join(map(repr, more))})")
            seconds.append(time.perf_counter() - started)
            if observation["last_action_error"]:
                sys.exit(observation["last_action_error"])
    return {"seconds": seconds, "tree": flatten_axtree_to_str(observation["axtree_object"])}


logging.disable(logging.WARNING)  # that the settings override its delays
plan = json.load(sys.stdin)
print(json.dumps([take(episode, plan["settings"]) for episode in plan["episodes"]]))
