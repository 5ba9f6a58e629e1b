"""Runs in BrowserGym's environment. Prints what an agent sees of a task's files and a download."""

import json
import re
from pathlib import Path

import gymnasium
from browsergym.utils.obs import flatten_axtree_to_str

import webtown.adapters.browsergym  # noqa: F401 - registers the host's tasks


def tree_after(action):
    return flatten_axtree_to_str(env.step(action)[0]["axtree_object"])


def clicking(name, tree):
    return "click('{}')".format(re.search(rf"\[(\w+)\] link '{name}", tree)[1])


env = gymnasium.make("browsergym/webtown.permits.parking-permit.1", pre_observation_delay=0.5)
observation, info = env.reset()
seen = {"goal": observation["goal"], "folder": info["task_info"]["files"]}
listing = tree_after(f"goto('{re.search(r'http://[^ ]+/files/', seen['goal'])[0]}')")
seen["lease"] = tree_after(clicking("lease-2025", listing))
forms = tree_after(f"goto('{observation['url']}forms')")
seen["note"] = env.step(clicking("DS-101", forms))[0]["chat_messages"][-1]["message"]
seen["download"] = tree_after(f"goto('{seen['note'].split()[-1]}')")
seen["names"] = [path.name for path in Path(seen["folder"]).iterdir()]
env.close()
print(json.dumps(seen))
