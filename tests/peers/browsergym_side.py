"""Runs in BrowserGym's environment. Prints each task's reward for these actions, or its cheat."""

import json
import sys

import gymnasium

import webtown.adapters.browsergym  # noqa: F401 - registers the host's tasks


def reward_of(task_id, actions, most_steps=None):
    env = gymnasium.make(
        f"browsergym/webtown.{task_id.replace('/', '.')}",
        pre_observation_delay=0.5,
        max_episode_steps=most_steps,
    )
    observation, _ = env.reset()
    site = observation["url"].rstrip("/")
    if actions is None:
        env.unwrapped.task.cheat(env.unwrapped.page, env.unwrapped.chat.messages)
    steps = [env.step(action.replace("'/", f"'{site}/")) for action in actions or ["noop(0)"]]
    env.close()
    assert [step[3 if most_steps else 2] for step in steps] == [False] * (len(steps) - 1) + [True]
    return sum(step[1] for step in steps)


print(json.dumps([reward_of(*each) for each in json.loads(sys.argv[1])]))
