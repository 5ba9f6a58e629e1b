"""The async API, with two rollouts from one moment: `python -m examples.forks [TASK]`."""

import asyncio
import sys

from examples.route import TASK, next_action
from webtown import Episodes


async def roll_out(episode, *, gives_up):
    async with episode.fork() as fork:
        while not fork.ending:
            action = next_action(fork.observation.tree, fork.steps)
            await fork.step("report_infeasible('Too hard.')" if gives_up else action)
        return fork.evaluator.compute()


async def main(task=TASK):
    async with Episodes() as episodes, episodes.start(task) as episode:
        await episode.step(next_action(episode.observation.tree, 0))
        scores = await asyncio.gather(*(roll_out(episode, gives_up=g) for g in (True, False)))
    print("giving up earns {:.3f}; going on, score {:.3f}".format(*scores))


asyncio.run(main(*sys.argv[1:]))
