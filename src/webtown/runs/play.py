"""Play one episode, keep its record in a folder, and turn it into a result."""

import asyncio
import time
import traceback
from collections.abc import Awaitable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Literal

from webtown.agents.attempt import HaltError, OutageError, OutOfBudgetError
from webtown.agents.browse import write_brief
from webtown.agents.program import ProgramAgent
from webtown.agents.program_episode import ProgramEpisode
from webtown.base import pauses
from webtown.base.files import write_whole
from webtown.base.secret_text import without_secrets
from webtown.base.workers import first_of
from webtown.browser.actions import Finish
from webtown.browser.page_scripts import STEP_MS
from webtown.runs.disk import write_json
from webtown.runs.model_calls import log_calls, usage_in
from webtown.runs.replay import write_replay
from webtown.runs.result import AttemptOutcome, graded
from webtown.use.agent import Agent, Decision, Driver
from webtown.use.driven import DrivenEpisode
from webtown.use.episode import USUAL_SENSES, Episode, Senses
from webtown.use.episodes import Episodes
from webtown.use.ready_task import ReadyTask
from webtown.use.trajectory import Remark, save_trajectory

Observe = Literal["both", "tree", "screenshot"]
AGENT_SECONDS = 300
DRIVER_MINUTES = 15
_CLOSING_SECONDS = 10
# Its browser runs in real time, where a page may save the last click a moment after it.
_LAST_REQUESTS_SECONDS = STEP_MS / 1000
_LONGEST_REASON = 500
_LONGEST_ANSWER = 10_000


class _AgentFailure(Exception):  # noqa: N818 - the run goes on
    """Its arguments are the attempt's status, and the reason."""


async def play(
    episodes: Episodes,
    task: ReadyTask,
    agent: Agent | Driver | ProgramAgent,
    folder: Path,
    screenshots: Path | None = None,
    agent_seconds: float = AGENT_SECONDS,
    minutes: float = DRIVER_MINUTES,
    observe: Observe = "both",
) -> AttemptOutcome:
    """An agent that fails, or takes too long, keeps the score that it has.

    It has `agent_seconds` for each action or, as a program or with a browser of its own,
    `minutes` for them all.
    """
    started, config = time.monotonic(), task.config
    status = reason = None
    episode: Episode | DrivenEpisode
    reasonings: dict[int, str] = {}
    try:
        if isinstance(agent, ProgramAgent):
            senses = _narrowed(USUAL_SENSES, observe)
            driven = None if agent.preset else partial(episodes.hand_out, task)
            async with ProgramEpisode(partial(episodes.start, task, senses), driven) as either:
                try:
                    await _let_run(agent, either, senses, minutes, folder)
                finally:
                    episode = either.current
        elif isinstance(agent, Driver):
            async with episodes.hand_out(task) as episode:
                await _let_drive(agent, episode, minutes, folder, reasonings)
        else:
            senses = _narrowed(getattr(agent, "senses", USUAL_SENSES), observe)
            async with episodes.start(task, senses) as episode:
                await _let_act(agent, episode, agent_seconds, folder)
    except _AgentFailure as failure:
        status, reason = failure.args
    finally:
        if close := getattr(agent, "close", None):
            with suppress(Exception):  # the score stands whether or not it tidies up
                await asyncio.wait_for(close(), _CLOSING_SECONDS)
    remarks = {number: Remark(reasoning) for number, reasoning in reasonings.items()}
    remarks |= episode.remarks if isinstance(episode, Episode) else {}
    result = AttemptOutcome(
        status=status or str(episode.ending),
        **graded(episode.evaluator.explain(), reason),
        steps=episode.steps,
        seconds=round(time.monotonic() - started, 3),
        **vars(usage_in(folder)),
        task=config.task,
    )

    def keep() -> None:
        write_json(folder / "task.json", {"version": 1, **config.model_dump()})
        save_trajectory(episode.trajectory, folder, screenshots or folder / "screenshots", remarks)
        write_replay(folder, result)

    await asyncio.to_thread(keep)
    return result


def _narrowed(senses: Senses, observe: Observe) -> Senses:
    if observe == "tree":
        return replace(senses, screenshot=False)
    return Senses(tree=False) if observe == "screenshot" else senses


async def _let_act(agent: Agent, episode: Episode, seconds: float, folder: Path) -> None:
    limit = None if getattr(agent, "keeps_its_own_time", False) else seconds
    too_slow = "agent_timeout", f"the agent took more than {seconds:g} s over one action"
    while not episode.ending:
        decision = await _decision(agent.act(episode.observation), limit, too_slow, folder)
        log_calls(folder, episode.steps + 1, decision.calls)
        await episode.step(decision.action, without_secrets(decision.reasoning))


async def _let_drive(
    agent: Driver, episode: DrivenEpisode, minutes: float, folder: Path, reasonings: dict[int, str]
) -> None:
    too_slow = "out_of_time", f"the agent's {minutes:g} minutes ran out"
    driving = first_of(agent.drive(episode), episode.ended.wait())
    try:
        decision = await _decision(driving, 60 * minutes, too_slow, folder)
    except _AgentFailure:
        if not episode.ending:
            raise
        return
    finally:
        await episode.check_for_our_faults()  # whatever the agent made of one is not its doing
    log_calls(folder, episode.steps + 1, decision.calls)
    if not episode.ending:
        await asyncio.sleep(_LAST_REQUESTS_SECONDS)
    reasonings[episode.steps + 1] = without_secrets(decision.reasoning)
    answer, impossible = _conclusion(decision.action)
    await episode.finish(without_secrets(answer), impossible=impossible)


async def _let_run(
    agent: ProgramAgent, either: ProgramEpisode, senses: Senses, minutes: float, folder: Path
) -> None:
    outcome = await agent.run(either, write_brief(either.current.config, senses, minutes), minutes)
    episode = either.current
    log_calls(folder, episode.steps + (not episode.ending), outcome.calls)
    if isinstance(episode, DrivenEpisode):
        await episode.check_for_our_faults()
    if episode.ending:
        return
    if outcome.failure:
        raise _AgentFailure(*outcome.failure)
    answer, impossible = _conclusion(outcome.answer)
    answer = without_secrets(answer)[:_LONGEST_ANSWER].encode(errors="replace").decode()
    if isinstance(episode, DrivenEpisode):
        await asyncio.sleep(_LAST_REQUESTS_SECONDS)
    await episode.finish(answer, impossible=impossible)


def _conclusion(said: object) -> tuple[str, bool]:
    """The answer, and whether the task is said to be impossible."""
    fields = said.model_dump() if isinstance(said, Finish) else said
    if not isinstance(fields, Mapping) or not fields.keys() & {"answer", "impossible"}:
        fields = {"answer": said}
    answer = fields.get("answer")
    return "" if answer is None else str(answer), fields.get("impossible") is True


async def _decision(
    asking: Awaitable[object], seconds: float | None, too_slow: tuple[str, str], folder: Path
) -> Decision:
    try:
        async with pauses.timeout(seconds) as limit:
            reply = await asking
    except (OutageError, HaltError):
        raise
    except OutOfBudgetError as error:
        raise _AgentFailure("out_of_budget", str(error)) from None
    except (Exception, SystemExit, asyncio.CancelledError) as error:
        task = asyncio.current_task()
        if isinstance(error, asyncio.CancelledError) and task and task.cancelling():
            raise  # we are being stopped; otherwise it is the agent's own
        if limit.expired():
            raise _AgentFailure(*too_slow) from None
        write_whole(folder / "agent-error.txt", without_secrets(traceback.format_exc()))
        reason = without_secrets(f"the agent raised {type(error).__name__}: {error}")
        raise _AgentFailure("agent_error", reason[:_LONGEST_REASON]) from None
    return reply if isinstance(reply, Decision) else Decision(reply)
