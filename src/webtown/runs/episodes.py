"""Play one episode, keep its record in a folder, and turn it into a result."""

import asyncio
import time
import traceback
from pathlib import Path

from webtown.hosting.town import Town
from webtown.kit.files import write_whole
from webtown.runs.disk import Json, write_json
from webtown.runs.model_calls import log_calls, usage_in
from webtown.runs.replay import write_replay
from webtown.sites.dataset import DatasetItem
from webtown.sites.registry import instantiate
from webtown.use.agent import Agent, Decision
from webtown.use.episode import open_episode
from webtown.use.explanation import Explanation
from webtown.use.trajectory import Observation, Remark, save_trajectory

AGENT_SECONDS = 300
_LONGEST_REASON = 500


class _AgentFailure(Exception):  # noqa: N818 - the run goes on
    """Its arguments are the attempt's status, and the reason."""


async def play(
    town: Town,
    item: DatasetItem,
    agent: Agent,
    folder: Path,
    screenshots: Path | None = None,
    agent_seconds: float = AGENT_SECONDS,
) -> Json:
    """An agent that fails, or takes too long over one action, keeps the score that it has."""
    started, config = time.monotonic(), item.generate_task_config()
    evaluator, remarks, status, reason = instantiate(config.evaluator), {}, None, None
    application = item.site.application
    async with open_episode(town, application, config, evaluator, item.variant) as episode:
        while not episode.ending:
            try:
                decision = await _ask(agent, episode.observation, agent_seconds, folder)
            except _AgentFailure as failure:
                status, reason = failure.args
                break
            log_calls(folder, episode.steps + 1, decision.calls)
            mark = await episode.place_of(decision.action)
            remarks[episode.steps + 1] = Remark(decision.reasoning, mark)
            await episode.step(decision.action)
    result = {
        "status": status or episode.ending,
        **graded(evaluator.explain(), reason),
        "steps": episode.steps,
        "seconds": round(time.monotonic() - started, 3),
        **usage_in(folder),
        "task": config.task,
    }

    def keep() -> None:
        write_json(folder / "task.json", {"version": 1, **config.model_dump()})
        save_trajectory(episode.trajectory, folder, screenshots or folder / "screenshots", remarks)
        write_replay(folder, result)

    await asyncio.to_thread(keep)
    return result


def graded(explanation: Explanation, reason: str | None) -> Json:
    """The keys of a result that come from the evaluator."""
    return {
        "score": explanation.score,
        "success": explanation.success,
        "goals": [
            {
                key: getattr(goal, key)
                for key in ("name", "weight", "met", "detail", "step", "topic")
            }
            for goal in explanation.goals
        ],
        "faults": list(explanation.faults),
        "reason": reason or explanation.stopped,
    }


async def _ask(agent: Agent, observation: Observation, seconds: float, folder: Path) -> Decision:
    try:
        async with asyncio.timeout(seconds) as limit:
            reply = await agent.act(observation)
    except (Exception, SystemExit) as error:
        if limit.expired():
            reason = f"the agent took more than {seconds:g} s over one action"
            raise _AgentFailure("agent_timeout", reason) from None
        write_whole(folder / "agent-error.txt", traceback.format_exc())
        reason = f"the agent raised {type(error).__name__}: {error}"
        raise _AgentFailure("agent_error", reason[:_LONGEST_REASON]) from None
    return reply if isinstance(reply, Decision) else Decision(reply)
