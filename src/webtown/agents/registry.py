"""The agents of the use benchmark, by name."""

from collections.abc import Callable, Mapping
from copy import deepcopy

from webtown.agents.attempt import Attempt
from webtown.agents.baselines import BASELINES
from webtown.agents.imported import class_named, imported
from webtown.agents.launch import Access
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.loading import model_named
from webtown.agents.llm.settings import LLM
from webtown.agents.presets import PRESETS
from webtown.agents.program import ProgramAgent, program_maker
from webtown.base.errors import UserError, unknown
from webtown.use.agent import Agent, Driver

AgentMaker = Callable[[Attempt], Agent | Driver | ProgramAgent]
# What runs call the agents that have no name to ask for.
COMMAND, MCP, PERSON = "command", "mcp", "person"


def agent_named(
    name: str,
    settings: Mapping[str, object],
    budget: Budget,
    command: str | None = None,
    access: Access | None = None,
    sandbox: str = "bubblewrap",
) -> AgentMaker:
    """`settings` has the `model`, if there is one, and whatever `--set` gave.

    `access` and `sandbox` are for a program.
    """
    if name == LLM:
        model = model_named(settings, budget)
        from webtown.agents.llm.browsing import Browsing

        return lambda attempt: Browsing(model.for_attempt(attempt.log_calls))
    if name in (MCP, PERSON):
        fix = f"Use `webtown {'mcp' if name == MCP else 'demo'} TASK`, with a new --out."
        raise UserError(f"webtown cannot start the agent {name!r} by itself.", fix)
    budget.refuse_limits(name)
    if program := PRESETS.get(name) or command:
        if settings.keys() - {"model"}:
            if command:
                raise UserError(
                    "--set does not reach an --agent-command.", "Put it in the command."
                )
            raise UserError(f"The agent {name} takes no --set.", "Leave it out.")
        return program_maker(program, str(settings.get("model", "")), access or Access(), sandbox)
    if ":" in name:
        agent_class = class_named(name, settings)
        return lambda attempt: imported(agent_class, deepcopy(settings))
    if name not in BASELINES:
        names = [*BASELINES, LLM, *PRESETS]
        choices = f"The agents are {', '.join(names)}, or your own as module:Class."
        raise unknown("agent", name, names, choices)
    if settings:
        raise UserError(f"The agent {name} takes no model or settings.", "Leave them out.")
    return BASELINES[name]
