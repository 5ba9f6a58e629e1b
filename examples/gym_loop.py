"""Gymnasium: `python -m examples.gym_loop [TASK]`."""

import sys

import gymnasium

from examples.route import TASK, next_action

task = sys.argv[1] if sys.argv[1:] else TASK
with gymnasium.make("webtown:webtown/Use-v0", task=task, reward="goals") as env:
    observation, info = env.reset(seed=0)
    terminated = truncated = False
    while not (terminated or truncated):
        action = next_action(observation["tree"], info["steps"])
        observation, reward, terminated, truncated, info = env.step(action)
        print(f"{reward:+.2f} for {action}")
print(f"score {info['score']:.3f}")
