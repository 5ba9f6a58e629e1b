"""Where a rebuilding agent works: a sandbox with a workspace, a brief, `browse` and `preflight`."""

import asyncio
import base64
import json
import secrets
import shutil
import time
from collections.abc import Callable, Coroutine, Mapping, Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ValidationError

from webtown.browser.errors import ActionError, BrowserError, ProtocolError
from webtown.browser.window import open_window
from webtown.browser.workers import first_of
from webtown.kit.errors import UserError
from webtown.rebuild.batch import InvalidRunError, Settings
from webtown.rebuild.brief import write_brief
from webtown.rebuild.build import TREE, how_it_ended
from webtown.rebuild.deployment import Deployment
from webtown.rebuild.egress import NETWORK_LOG, allowed_addresses, egress_proxy
from webtown.rebuild.endpoint import accepting, json_endpoint
from webtown.rebuild.gateway.gateway import Answer, Gateway
from webtown.rebuild.limits import CandidateError
from webtown.rebuild.preflight import preflight
from webtown.rebuild.reference import Reference
from webtown.rebuild.sandbox.log import Log
from webtown.rebuild.sandbox.process import Confined, confine
from webtown.rebuild.sandbox.walls import Mount, search_path
from webtown.rebuild.shell import Shell
from webtown.rebuild.subject import Subject
from webtown.rebuild.trees import disarm, private_folder

_MAX_REQUEST_BYTES = 10 << 20
_LOG_MB = 16
_TOOLS = {"browse": "client.py", "preflight": "client.py", "shell-server": "shell_server.py"}


@dataclass(frozen=True)
class Program:
    """An agent that is a command line, for `sh`. It gets the brief on standard input."""

    command: str
    minutes: float
    hosts: Sequence[str] = ()
    environment: Mapping[str, str] = field(default_factory=dict)
    secrets: Mapping[str, str] = field(default_factory=dict)  # also variables, kept out of logs
    mounts: Sequence[Path] = ()
    # For an agent outside the sandbox: given a shell in it and the brief, it does the work.
    steer: Callable[[Shell, str], Coroutine[None, None, "Work"]] | None = None


@dataclass(frozen=True)
class Work:
    status: Literal["finished", "out_of_time", "out_of_budget", "agent_error"] = "finished"
    steps: int = 0  # `browse` and `preflight` commands
    reason: str | None = None


class _Call(BaseModel):
    program: Literal["browse", "preflight"]
    arguments: list[str]
    file: str = ""


class _Desk:
    """Answers the agent's commands one at a time, and logs them."""

    def __init__(self, gateway: Gateway, workspace: Path, settings: Settings, log: Log) -> None:
        self.token = secrets.token_hex(16)
        self.calls = 0
        self._gateway = gateway
        self._workspace = workspace
        self._settings = settings
        self._log = log
        self._busy = asyncio.Lock()

    async def answer(self, token: str, body: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        if token != self.token:
            return 401, {"error": "This is not the token in WEBTOWN_GATEWAY."}
        async with self._busy:
            self.calls += 1
            self._log.write(
                json.dumps([body.get("program"), body.get("arguments")]).encode() + b"\n"
            )
            try:
                answer = await self._carry_out(_Call.model_validate(body))
            except ValidationError as error:
                return 422, {"error": f"error: {error.errors()[0]['msg']}"}
            except (ActionError, BrowserError, CandidateError, ProtocolError) as error:
                return 422, {"error": f"error: {error}"}
        files = {name: base64.b64encode(content).decode() for name, content in answer.files.items()}
        return 200, {"text": answer.text, "files": files}

    async def _carry_out(self, call: _Call) -> Answer:
        if call.program == "browse":
            return await self._gateway.browse(call.arguments, call.file)
        passed, text = await preflight(
            self._workspace, self._settings.sandbox, self._settings.limits
        )
        if not passed:
            raise CandidateError(f"the contract is not met.\n{text}")
        return Answer(text)


async def run_program(
    program: Program, subject: Subject, workspace: Path, out: Path, settings: Settings
) -> Work:
    """Writes the brief, the agent's output, its commands and the hosts that it tried into `out`."""
    sandbox, limits, hidden = settings.sandbox, settings.limits, program.secrets.values()
    async with AsyncExitStack() as stack:
        enter, folder = stack.enter_async_context, stack.enter_context(private_folder())
        stack.callback(disarm, workspace)
        reference = await _start_reference(subject, folder, settings, stack)
        windows = await enter(open_window()), await enter(open_window())

        tree, tools = Mount(workspace, TREE, True), Mount(folder / "tools", "/webtown")
        home, scratch = Mount(folder / "home", "/home/agent", True), folder / "scratch"
        brief = write_brief(
            subject, sandbox.path_of(tree), program.minutes, [*program.hosts], limits
        )
        (out / "brief.md").write_text(brief, encoding="utf-8")
        for empty in (tools.host, home.host, scratch):
            empty.mkdir()
        _install_tools(tools.host, brief)
        mounts = [tree, tools, home, *(Mount(path, str(path)) for path in program.mounts)]
        output = Log(out / "agent.log", limits.agent.log_mb, hidden)
        commands = Log(out / "commands.jsonl", _LOG_MB, hidden)
        network = Log(out / NETWORK_LOG, _LOG_MB, hidden)
        for log in (commands, network):
            stack.callback(log.write, b"")
        agent = await enter(confine(sandbox, mounts, scratch, limits.agent, output))

        gateway = Gateway(subject.hostname, reference, windows, agent.connect)
        await gateway.reset()
        desk = _Desk(gateway, workspace, settings, commands)
        desk_url = await enter(
            accepting(await agent.listen(), json_endpoint(desk.answer, _MAX_REQUEST_BYTES))
        )
        egress = egress_proxy(allowed_addresses(program.hosts), network)
        proxy = await enter(accepting(await agent.listen(), egress))
        proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": "localhost,127.0.0.1"}
        environment = {
            "HOME": sandbox.path_of(home),
            "PATH": f"{sandbox.path_of(tools)}:{search_path()}",
            "WEBTOWN_BRIEF": f"{sandbox.path_of(tools)}/brief.md",
            "WEBTOWN_GATEWAY": f"{desk_url}/{desk.token}",
            **proxies,
            **{name.lower(): value for name, value in proxies.items()},
            **program.environment,
            **program.secrets,
        }
        shell = Shell()
        if program.steer:
            environment["WEBTOWN_SHELL"] = await enter(accepting(await agent.listen(), shell.talk))
        script = f'exec <"$WEBTOWN_BRIEF"\n{program.command}'
        agent.run(["/bin/sh", "-c", script], sandbox.path_of(tree), environment)
        ways_to_end = [_until_it_ends(agent, program.minutes, settings)]
        ways_to_end += [program.steer(shell, brief)] if program.steer else []
        return replace(await first_of(*ways_to_end), steps=desk.calls)


async def _start_reference(
    subject: Subject, folder: Path, settings: Settings, stack: AsyncExitStack
) -> Deployment:
    try:
        reference = await Reference(subject, folder, settings).deployment()
        await (await stack.enter_async_context(reference)).refresh()
    except (CandidateError, InvalidRunError) as error:
        raise UserError(f"The reference did not start: {error}.", wrong_call=False) from error
    return reference


def _install_tools(folder: Path, brief: str) -> None:
    (folder / "brief.md").write_text(brief, encoding="utf-8")
    for name, source in _TOOLS.items():
        shutil.copyfile(Path(__file__).parent / "gateway" / source, folder / name)
        (folder / name).chmod(0o755)


async def _until_it_ends(agent: Confined, minutes: float, settings: Settings) -> Work:
    started, stage, seconds = time.monotonic(), "The agent is working, seconds", 60 * minutes
    while (spent := time.monotonic() - started) < seconds:
        settings.progress(stage, int(spent), round(seconds))
        if (status := await agent.wait(min(1, seconds - spent))) is not None:
            if status or agent.excess:
                return Work("agent_error", 0, f"the agent failed: {how_it_ended(agent, status)}")
            return Work()
    agent.terminate()
    await agent.wait(settings.limits.stop_seconds)
    return Work("out_of_time", 0, f"the agent's {minutes:g} minutes ran out")
