"""The agents of the use benchmark, by name."""

from collections.abc import Callable

from webtown.agents.baselines import Noop, Oracle, Random
from webtown.kit.dice import Dice
from webtown.kit.errors import UserError, unknown
from webtown.sites.dataset import DatasetItem
from webtown.use.episode import Agent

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


def agent_named(name: str) -> AgentMaker:
    if name not in _AGENTS:
        raise unknown("agent", name, _AGENTS, f"The agents are {', '.join(_AGENTS)}.")
    return _AGENTS[name]
