"""A user's own agent, named as `module:Class`."""

import asyncio
import inspect
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import replace
from importlib import import_module
from pathlib import Path
from queue import SimpleQueue
from typing import Any

from pydantic import TypeAdapter

from webtown.base.errors import UserError, unknown
from webtown.use.agent import Agent, Decision, Driver, ModelCall
from webtown.use.driven import DrivenEpisode
from webtown.use.episode import USUAL_SENSES
from webtown.use.trajectory import Observation

_CALL = TypeAdapter(ModelCall)


class _Imported:
    """Makes the user's agent at the first step, so that a failure to is the agent's.

    Its plain methods all run in one thread: a daemon, so that one that hangs holds up nothing.
    """

    def __init__(self, agent_class: Callable[..., Any], settings: Mapping[str, object]) -> None:
        self.senses = getattr(agent_class, "senses", USUAL_SENSES)
        self._make = lambda: agent_class(**settings)
        self._agent: Any = None
        self._jobs: SimpleQueue[tuple[Callable[[], Any], Future[Any]] | None] = SimpleQueue()
        self._is_busy = False
        threading.Thread(target=self._work, daemon=True).start()

    async def close(self) -> None:
        try:
            if hasattr(self._agent, "close"):
                if self._is_busy:  # it has run out of time, and this is how it hears of that
                    threading.Thread(target=self._work, daemon=True).start()
                await self._call(self._agent.close)
        finally:
            for _ in range(2):  # one for each thread that there may be
                self._jobs.put(None)

    async def _ask(self, method: str, argument: object) -> object:
        if self._agent is None:
            self._agent = await self._call(self._make)
        reply = await self._call(lambda: getattr(self._agent, method)(argument))
        if isinstance(reply, Decision):
            calls = [_CALL.validate_python(vars(call)) for call in reply.calls]
            return replace(reply, reasoning=str(reply.reasoning or ""), calls=calls)
        return reply

    async def _call(self, job: Callable[[], Any]) -> Any:
        result: Future[Any] = Future()
        self._jobs.put((job, result))
        reply = await asyncio.wrap_future(result)
        return await reply if inspect.isawaitable(reply) else reply

    def _work(self) -> None:
        for job, result in iter(self._jobs.get, None):
            if result.set_running_or_notify_cancel():
                self._is_busy, reply = True, None
                failure: Exception | None = None
                try:
                    reply = job()
                except (SystemExit, StopIteration) as error:  # neither can pass through a future
                    failure = RuntimeError(repr(error))
                except Exception as error:
                    failure = error
                self._is_busy = False
                if failure:
                    result.set_exception(failure)
                else:
                    result.set_result(reply)


class _Acting(_Imported):
    async def act(self, observation: Observation) -> object:
        return await self._ask("act", observation)


class _Driving(_Imported):
    async def drive(self, episode: DrivenEpisode) -> object:
        return await self._ask("drive", episode.handout)


def imported(agent_class: Callable[..., Any], settings: Mapping[str, object]) -> Agent | Driver:
    return (_Acting if hasattr(agent_class, "act") else _Driving)(agent_class, settings)


def class_named(name: str, settings: Mapping[str, object]) -> Callable[..., Any]:
    """Refuses now whatever would fail in every episode."""
    module_name, _, attribute = name.partition(":")
    module_name = module_name.removesuffix(".py").removeprefix("./").replace("/", ".")
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = import_module(module_name)
    except Exception as error:
        cause = (
            f"Cannot import the agent's module {module_name!r}: {type(error).__name__}: {error}."
        )
        raise UserError(cause, "It must be installed, or under the current folder.") from None
    agents = {
        key: value
        for key, value in vars(module).items()
        if inspect.isclass(value) and (hasattr(value, "act") or hasattr(value, "drive"))
    }
    if attribute not in agents:
        raise unknown(
            f"agent in {module_name}:",
            attribute,
            agents,
            "An agent is a class with a method `act` or `drive`.",
        )
    try:
        inspect.signature(agents[attribute]).bind(**settings)
    except TypeError as error:
        fix = "--model and each --set become keyword arguments."
        raise UserError(f"Cannot make {name}: {error}.", fix) from None
    found: Callable[..., Any] = agents[attribute]
    return found
