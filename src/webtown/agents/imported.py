"""A user's own agent, named as `module:Class`."""

import asyncio
import inspect
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter, ValidationError

from webtown.kit.errors import UserError, unknown
from webtown.use.agent import Decision
from webtown.use.trajectory import Observation

_DECISION = TypeAdapter(Decision)


class Imported:
    """Makes the user's agent at the first step, so that a failure to is the agent's."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make
        self._agent: Any = None

    async def act(self, observation: Observation) -> Decision:
        if self._agent is None:
            self._agent = await _in_a_thread(self._make)
        reply = await _in_a_thread(lambda: self._agent.act(observation))
        reply = await reply if inspect.isawaitable(reply) else reply
        fields = vars(reply) if isinstance(reply, Decision) else {"action": reply}
        calls = [vars(call) for call in fields.get("calls", ())]
        try:
            return _DECISION.validate_python(fields | {"calls": calls})
        except ValidationError:
            raise TypeError(
                f"act returned {reply!r:.200}, which is no action or Decision"
            ) from None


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
    agents = {key: value for key, value in vars(module).items() if hasattr(value, "act")}
    if attribute not in agents:
        raise unknown(f"agent in {module_name}:", attribute, agents, "An agent has a method `act`.")
    try:
        inspect.signature(agents[attribute]).bind(**settings)
    except TypeError as error:
        fix = "--model and each --set become keyword arguments."
        raise UserError(f"Cannot make {name}: {error}.", fix) from None
    found: Callable[..., Any] = agents[attribute]
    return found


async def _in_a_thread(work: Callable[[], Any]) -> Any:
    """A daemon, unlike those of `asyncio.to_thread`, so that one that hangs holds up nothing."""
    result: Future[Any] = Future()

    def run() -> None:
        if result.set_running_or_notify_cancel():
            try:
                result.set_result(work())
            except (SystemExit, StopIteration) as error:  # neither can pass through a future
                result.set_exception(RuntimeError(repr(error)))
            except Exception as error:
                result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return await asyncio.wrap_future(result)
