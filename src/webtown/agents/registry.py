"""The agents of the use benchmark, by name."""

from collections.abc import Callable, Mapping
from copy import deepcopy

from webtown.agents.baselines import Noop, Oracle, Random
from webtown.agents.imported import Imported, class_named
from webtown.kit.dice import Dice
from webtown.kit.errors import UserError, unknown
from webtown.sites.dataset import DatasetItem
from webtown.use.agent import Agent

# Given a task and the number of the repeat, makes the agent for that episode.
AgentMaker = Callable[[DatasetItem, int], Agent]


def _oracle(item: DatasetItem, repeat: int) -> Agent:
    if solution := item.solution():
        return Oracle(solution)
    raise UserError(f"The oracle knows no solution to {item.task_id}.", "Use another agent for it.")


_AGENTS: dict[str, AgentMaker] = {
    "oracle": _oracle,
    "noop": lambda item, repeat: Noop(),
    "random": lambda item, repeat: Random(Dice("random agent", item.task_id, repeat)),
}


def agent_named(name: str, settings: Mapping[str, object]) -> AgentMaker:
    """`settings` are the keyword arguments of a user's own class."""
    if ":" in name:
        agent_class = class_named(name, settings)
        return lambda item, repeat: Imported(lambda: agent_class(**deepcopy(settings)))
    if name not in _AGENTS:
        choices = f"The agents are {', '.join(_AGENTS)}, or your own as module:Class."
        raise unknown("agent", name, _AGENTS, choices)
    if settings:
        raise UserError(f"The agent {name} takes no model or settings.", "Leave them out.")
    return _AGENTS[name]
