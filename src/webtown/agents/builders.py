"""The agents of the rebuild benchmark: baselines, any command line, and presets for two CLIs."""

import os
import shlex
import shutil
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from webtown.agents.attempt import LogCalls, OutageError, OutOfBudgetError
from webtown.agents.command_line import with_its_files
from webtown.agents.forgeries.candidates import FORGERIES
from webtown.agents.llm.budget import Budget
from webtown.agents.llm.settings import LLM, model_named
from webtown.kit.errors import UserError, unknown
from webtown.rebuild.batch import InvalidRunError, Settings
from webtown.rebuild.egress import allowed_addresses
from webtown.rebuild.sandbox.walls import Sandbox
from webtown.rebuild.shell import SERVING, Shell
from webtown.rebuild.subject import Subject
from webtown.rebuild.workshop import Program, Work, run_program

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


@dataclass(frozen=True)
class _Preset:
    """Our sandbox stands in for the CLI's own, and for its prompts."""

    command: str
    install: str
    host: str
    keys: Mapping[str, str]  # each variable that may hold its key, and the name that it reads
    environment: Mapping[str, str] = field(default_factory=dict)


_PRESETS = {
    "codex": _Preset(
        "codex exec --json --skip-git-repo-check --dangerously-bypass-approvals-and-sandbox"
        " -c web_search=disabled -c analytics.enabled=false",
        install="npm install -g @openai/codex",
        host="api.openai.com",
        keys={"CODEX_API_KEY": "CODEX_API_KEY", "OPENAI_API_KEY": "CODEX_API_KEY"},
    ),
    "claude-code": _Preset(
        "claude --print --verbose --output-format stream-json --dangerously-skip-permissions"
        " --disallowed-tools WebSearch,WebFetch",
        install="npm install -g @anthropic-ai/claude-code",
        host="api.anthropic.com",
        keys={name: name for name in ("ANTHROPIC_API_KEY", "CLAUDE_CODE_OAUTH_TOKEN")},
        environment={"CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1"},
    ),
}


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
    names = [*_BASELINES, LLM, *_PRESETS]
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

    hosts, environment = [*options.allow_hosts], {"WEBTOWN_MODEL": options.model or ""}
    secrets = {name: _variable(name) for name in options.pass_env}
    command = options.command or ""
    if preset := _PRESETS.get(options.label):
        command = preset.command + (
            f" --model {shlex.quote(options.model)}" if options.model else ""
        )
        hosts.append(preset.host)
        environment |= preset.environment
        secrets |= _key_for(options.label, preset)
    allowed_addresses(hosts)
    command, mounts = (SERVING, []) if options.name == LLM else with_its_files(command)
    mounts += [_existing(path) for path in options.mounts]
    for path in mounts:
        sandbox.check_mountable(path)
    program = Program(command, options.minutes, hosts, environment, secrets, mounts)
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


def _variable(name: str) -> str:
    if name not in os.environ:
        shown = name.partition("=")[0]
        raise UserError(
            f"--pass-env names {shown}, which is not set.", "Export it, and pass its name alone."
        )
    return os.environ[name]


def _key_for(name: str, preset: _Preset) -> dict[str, str]:
    if not shutil.which(preset.command.split()[0]):
        raise UserError(f"{name} is not installed.", f"Run `{preset.install}`.", wrong_call=False)
    for variable, read_as in preset.keys.items():
        if key := os.environ.get(variable):
            return {read_as: key}
    fix = f"Set {' or '.join(preset.keys)}; a login in your home folder is not visible to it."
    raise UserError(f"{name} needs a key.", fix, wrong_call=False)


def _existing(path: str) -> Path:
    if not (found := Path(path).expanduser().resolve()).exists():
        raise UserError(f"--mount names {path}, which does not exist.")
    return found
