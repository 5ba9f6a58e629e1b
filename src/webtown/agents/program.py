"""An agent of the use benchmark that is a program: any command line, or a preset."""

import json
import warnings
from collections.abc import Callable, Sequence
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from webtown.agents.attempt import Attempt, HaltError, OutageError
from webtown.agents.launch import Access, program_for
from webtown.agents.presets import Preset
from webtown.agents.program_episode import ProgramEpisode
from webtown.base.pauses import Stopwatch
from webtown.base.secret_text import secrets_in_environment, without_secrets
from webtown.base.temporary import private_folder
from webtown.rebuild.candidate.build import how_it_ended
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.workspace.workspace import Program, open_workspace
from webtown.sandbox.egress import NETWORK_LOG, refused_hosts
from webtown.sandbox.limits import Limits
from webtown.sandbox.process import Confined
from webtown.sandbox.sandbox import Mount, Sandbox, sandbox_named
from webtown.use.agent import ModelCall
from webtown.use.driven import Handout

_CANNOT_RUN = (126, 127)  # as a shell says it
_POLL_SECONDS = 0.05
# After `browse` has ended the episode, a program has this long to report what it spent.
_PARTING_SECONDS = 20
_NO_CAPS = replace(Limits().agent, memory_mb=1 << 30, processes=1 << 30, disk_mb=1 << 30)
_IN_THE_SANDBOX = (
    "A program runs in a sandbox, without your files, your variables, the network or webtown."
    " Give it what it needs with --mount, --pass-env and --allow-host, or pass --sandbox none."
)


@dataclass(frozen=True)
class Outcome:
    """How a program ended. Only its calls count if the episode had ended first."""

    answer: object = ""
    failure: tuple[str, str] | None = None  # the attempt's status, and the reason
    calls: Sequence[ModelCall] = ()


@dataclass(frozen=True)
class ProgramAgent:
    program: Program
    preset: Preset | None
    sandbox: Sandbox
    folder: Path

    async def run(self, episode: ProgramEpisode, brief: str, minutes: float) -> Outcome:
        (self.folder / "brief.md").write_text(brief, encoding="utf-8")
        handout, program = episode.handout, self.program
        settings = Settings(self.sandbox, Limits(agent=_NO_CAPS) if program.inherits else Limits())
        folder = handout.files if handout else None
        files = [Mount(folder, str(folder), writable=True)] if folder else []
        with private_folder() as workspace:
            async with open_workspace(
                replace(program, environment={**program.environment, **_variables_of(handout)}),
                brief,
                workspace,
                self.folder,
                settings,
                lambda _: nullcontext(episode.carry_out),
                files,
                ports=episode.ports(),
                keeps_stdout=True,
            ) as opened:
                status = await _until_it_ends(opened.agent, episode, minutes)
        await episode.settle()
        if episode.fault:
            raise episode.fault
        if refused := refused_hosts(self.folder / NETWORK_LOG):
            hosts = ", ".join(map(ascii, refused[:5]))
            said = f"The sandbox kept the agent from {hosts}. --allow-host lets it reach a host."
            warnings.warn(said, stacklevel=1)
        outcome, error = self._read(opened.agent.stdout.decode(errors="replace"))
        if status is None:
            late = "out_of_time", f"the agent's {minutes:g} minutes ran out"
            return replace(outcome, failure=late)
        if (status or error or opened.agent.excess) and not episode.current.ending:
            how = error or how_it_ended(opened.agent, status)
            return replace(outcome, failure=("agent_error", self._blame(episode, status, how)))
        return outcome

    def _read(self, printed: str) -> tuple[Outcome, str]:
        """Also the error that a preset reports."""
        printed = without_secrets(printed, self.program.secrets.values())
        if self.preset:
            model = self.program.environment["WEBTOWN_MODEL"] or self.preset.name
            said = self.preset.read(printed, model)
            return Outcome(said.final_message, calls=said.calls), said.error[:300]
        line = printed.strip().rpartition("\n")[2]
        with suppress(ValueError, RecursionError):
            if isinstance(fields := json.loads(line), dict):
                return Outcome(fields), ""
        return Outcome(line), ""

    def _blame(self, episode: ProgramEpisode, status: int, how: str) -> str:
        """The reason, if the failure is the agent's. Raises if it never got to work."""
        has_begun = episode.is_browsed or episode.current.steps
        if self.preset and not has_begun:  # such as for a wrong key
            raise OutageError(f"{self.preset.name} failed before its first command: {how}")
        hint = "" if self.preset or self.sandbox.kind == "none" else f" {_IN_THE_SANDBOX}"
        if status in _CANNOT_RUN and not has_begun:
            cause = f"--agent-command could not be run: {how}"
            raise HaltError(cause, f"Correct it, and start a new run.{hint}")
        if hint:
            warnings.warn(f"The agent's command failed.{hint}", stacklevel=1)
        return f"the agent failed: {how}; see agent.log.{hint}"


def program_maker(
    command: str | Preset, model: str | None, access: Access, kind: str
) -> Callable[[Attempt], ProgramAgent]:
    preset, sandbox = command if isinstance(command, Preset) else None, sandbox_named(kind)
    if isinstance(command, str) and sandbox.kind == "none":
        variables = {"WEBTOWN_MODEL": model or ""}
        program = Program(command, 0, environment=variables, inherits=True)
    else:
        program = program_for(command, model, 0, access, sandbox, prefers_venv=True)
    program = replace(program, hidden=secrets_in_environment())
    return lambda attempt: ProgramAgent(
        program, preset, sandbox.hiding(*attempt.hidden), attempt.folder
    )


def _variables_of(handout: Handout | None) -> dict[str, str]:
    names = {"url": "start_url"}
    given = vars(handout) if handout else {}
    return {f"WEBTOWN_{names.get(k, k).upper()}": str(v) for k, v in given.items()}


async def _until_it_ends(agent: Confined, episode: ProgramEpisode, minutes: float) -> int | None:
    """Its exit status, or None if its time or its episode ended first."""
    with Stopwatch() as stopwatch:
        while stopwatch.seconds < 60 * minutes and not episode.fault:
            if episode.current.ending:
                return await agent.wait(_PARTING_SECONDS if episode.is_browsed else 0)
            if await agent.wait(_POLL_SECONDS) is not None:
                return await agent.wait(_PARTING_SECONDS)  # for the last of its output
    return None
