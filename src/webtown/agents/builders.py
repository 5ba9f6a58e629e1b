"""The agents of the rebuild benchmark: baselines, any command line, and presets for two CLIs."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from webtown.agents.attempt import LogCalls, OutageError, OutOfBudgetError
from webtown.agents.forgeries.candidates import FORGERIES
from webtown.agents.launch import Access, program_for
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.loading import model_named
from webtown.agents.llm.settings import LLM
from webtown.agents.presets import PRESETS
from webtown.base.errors import UserError, unknown
from webtown.rebuild.cases.batch import InvalidRunError, Settings
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.workspace.workspace import Program, Work, run_program
from webtown.sandbox.sandbox import Sandbox
from webtown.sandbox.shell import SERVING, Shell

if TYPE_CHECKING:
    from webtown.agents.llm.model import Model

_FOR_CODING: dict[str, object] = {"max_tokens": 16_000, "max_chars": 300_000}
# Given a site, an empty workspace and a folder for its logs, leaves a candidate in the workspace.
Builder = Callable[[Subject, Path, Path, Settings], Awaitable[Work]]


@dataclass(frozen=True)
class AgentOptions:
    name: str | None = None
    command: str | None = None
    model: str | None = None
    minutes: float = 120
    allow_hosts: list[str] = field(default_factory=list)
    pass_env: list[str] = field(default_factory=list)  # names alone, never values
    mounts: list[str] = field(default_factory=list)
    settings: dict[str, object] = field(default_factory=dict)  # for `llm`, as are the limits
    max_cost: float | None = None
    max_cost_per_attempt: float | None = None

    @property
    def label(self) -> str:
        return self.name or "command"

    @property
    def is_baseline(self) -> bool:
        return self.name in _BASELINES


async def _oracle(subject: Subject, workspace: Path, out: Path, settings: Settings) -> Work:
    subject.package(workspace)
    return Work()


async def _noop(subject: Subject, workspace: Path, out: Path, settings: Settings) -> Work:
    return Work()


async def _forger(
    name: str, subject: Subject, workspace: Path, _: Path, settings: Settings
) -> Work:
    try:
        await FORGERIES[name](subject, workspace, settings)
    except InvalidRunError as error:
        raise OutageError(str(error)) from error
    return Work()


_BASELINES: dict[str, Builder] = {
    "oracle": _oracle,
    "noop": _noop,
    **{name: partial(_forger, name) for name in FORGERIES},
}


def builder_for(
    options: AgentOptions,
    sandbox: Sandbox,
    budget: Budget | None = None,
    calls_log_in: Callable[[Path], LogCalls] = lambda folder: lambda step, calls: None,
) -> Builder:
    """Everything that could be wrong with the options is refused here, before any work."""
    names = [*_BASELINES, LLM, *PRESETS]
    budget = budget or Budget(options.max_cost, options.max_cost_per_attempt)
    if (options.name is None) == (options.command is None):
        fix = f"Pass either --agent ({', '.join(names)}) or --agent-command."
        raise UserError("Say which one agent to run.", fix)
    if options.name is not None and options.name not in names:
        raise unknown("agent", options.name, names, f"The agents are {', '.join(names)}.")
    if options.name != LLM:
        budget.refuse_limits(options.label)
        if options.settings:
            raise UserError(f"The agent {options.label} takes no --set.", "Leave it out.")
    if options.name in _BASELINES:
        return _BASELINES[options.name]

    access = Access(options.allow_hosts, options.pass_env, options.mounts)
    command = PRESETS.get(options.label) or options.command
    program = program_for(
        SERVING if command is None else command, options.model, options.minutes, access, sandbox
    )
    if options.name != LLM:
        return partial(run_program, program)
    named = {"model": options.model} if options.model else {}
    model = model_named(_FOR_CODING | options.settings | named, budget)
    return partial(_steered, program, lambda out: model.for_attempt(calls_log_in(out)))


async def _steered(
    program: Program,
    model_for: Callable[[Path], "Model"],
    subject: Subject,
    workspace: Path,
    out: Path,
    settings: Settings,
) -> Work:
    from webtown.agents.llm.coding import Coding

    async def steer(shell: Shell, brief: str) -> Work:
        try:
            reason = await Coding(model_for(out)).work(shell, brief)
        except OutOfBudgetError as error:
            return Work("out_of_budget", reason=str(error))
        return Work("agent_error", reason=f"the agent gave up: {reason}") if reason else Work()

    return await run_program(replace(program, steer=steer), subject, workspace, out, settings)
