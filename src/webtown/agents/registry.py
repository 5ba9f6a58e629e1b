"""The agents of the use benchmark, by name."""

from collections.abc import Callable, Mapping
from copy import deepcopy

from webtown.agents.attempt import Attempt, without_secrets
from webtown.agents.baselines import BASELINES
from webtown.agents.imported import class_named, imported
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM, model_named
from webtown.agents.program import ProgramDriver
from webtown.kit.errors import UserError, unknown
from webtown.use.agent import Agent, Driver

AgentMaker = Callable[[Attempt], Agent | Driver]
# What runs call the agents that have no name to ask for.
COMMAND, MCP, PERSON = "command", "mcp", "person"


def agent_named(
    name: str, settings: Mapping[str, object], budget: Budget, command: str | None = None
) -> AgentMaker:
    """`settings` has the `model`, if there is one, and whatever `--set` gave."""
    if name == LLM:
        model = model_named(settings, budget)
        from webtown.agents.llm.browsing import Browsing

        return lambda attempt: Browsing(model.for_attempt(attempt.log_calls))
    if name in (MCP, PERSON):
        fix = f"Use `webtown {'mcp' if name == MCP else 'demo'} TASK`, with a new --out."
        raise UserError(f"webtown cannot start the agent {name!r} by itself.", fix)
    budget.refuse_limits(name)
    if command is not None:
        if settings.keys() - {"model"}:
            raise UserError("--set does not reach an --agent-command.", "Put it in the command.")
        if without_secrets(command) != command:
            fix = "Write its variable's name in single quotes, as in '--key $MY_KEY'."
            raise UserError("--agent-command holds a key, and run.json would keep it.", fix)
        named = str(settings.get("model", ""))
        return lambda attempt: ProgramDriver(command, named, attempt.folder)
    if ":" in name:
        agent_class = class_named(name, settings)
        return lambda attempt: imported(agent_class, deepcopy(settings))
    if name not in BASELINES:
        names = [*BASELINES, LLM]
        choices = f"The agents are {', '.join(names)}, or your own as module:Class."
        raise unknown("agent", name, names, choices)
    if settings:
        raise UserError(f"The agent {name} takes no model or settings.", "Leave them out.")
    return BASELINES[name]
