"""Where an agent that is a program works: a sandbox with a workspace, a brief and `browse`."""

import os
import shutil
from collections.abc import AsyncIterator, Callable, Coroutine, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Literal

from webtown.base.pauses import Stopwatch
from webtown.base.temporary import private_folder
from webtown.base.variant import PHRASE_VARIABLE
from webtown.base.workers import first_of
from webtown.rebuild.candidate.build import TREE, how_it_ended
from webtown.rebuild.candidate.given_file import VARIABLE
from webtown.rebuild.candidate.mailbox import Mailbox
from webtown.rebuild.cases.batch import Settings
from webtown.rebuild.cases.subject import Subject
from webtown.rebuild.workspace.brief import write_brief
from webtown.rebuild.workspace.gateway.gateway import Copy
from webtown.rebuild.workspace.rpc_server import CarryOut, RpcServer, rebuilding
from webtown.sandbox.egress import (
    NETWORK_LOG,
    allowed_addresses,
    egress_proxy,
    forwarding_to,
    local_ports,
)
from webtown.sandbox.endpoint import ConnectionHandler, accepting
from webtown.sandbox.log import Log
from webtown.sandbox.process import Confined, confine
from webtown.sandbox.sandbox import Mount, search_path
from webtown.sandbox.shell import SERVING, Shell
from webtown.sandbox.trees import disarm

_LOG_MB = 16
_NO_PROXY = "localhost,.localhost,127.0.0.1"
CLIENT = Path(__file__).parent / "gateway" / "client.py"
_TOOLS = {
    "browse": CLIENT,
    "preflight": CLIENT,
    "shell-server": CLIENT.with_name("shell_server.py"),
}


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
    # With no sandbox: it runs in our folder, with our variables and our network.
    inherits: bool = False
    hidden: Sequence[str] = ()  # more to keep out of logs
    answers: Sequence[Path] = ()  # inside the mounts, and kept out of its sight


@dataclass(frozen=True)
class Work:
    status: Literal["finished", "out_of_time", "out_of_budget", "agent_error"] = "finished"
    steps: int = 0  # `browse` and `preflight` commands
    reason: str | None = None


@dataclass(frozen=True)
class Workspace:
    agent: Confined
    rpc: RpcServer
    shell: Shell  # it answers if the program is `SERVING`
    allowed: set[tuple[str, int]]  # what the proxy lets through; it may be changed


async def run_program(
    program: Program, subject: Subject, workspace: Path, out: Path, settings: Settings
) -> Work:
    """Writes the brief, the agent's output, its commands and the hosts that it tried into `out`."""
    inside = settings.sandbox.path_of(Mount(workspace, TREE))
    brief = write_brief(subject, inside, program.minutes, [*program.hosts], settings.limits)
    (out / "brief.md").write_text(brief, encoding="utf-8")
    settings = settings.for_subject(subject)
    serve = partial(rebuilding, subject, workspace, settings)
    async with open_workspace(
        program, brief, workspace, out, settings, serve, takes_mail=True
    ) as opened:
        ways_to_end = [_until_it_ends(opened.agent, program.minutes, settings)]
        if program.steer:
            ways_to_end.append(program.steer(opened.shell, brief))
        return replace(await first_of(*ways_to_end), steps=opened.rpc.calls)


@asynccontextmanager
async def open_workspace(
    program: Program,
    brief: str,
    workspace: Path,
    out: Path,
    settings: Settings,
    serve: Callable[[Copy], AbstractAsyncContextManager[CarryOut]],
    more_mounts: Sequence[Mount] = (),
    *,
    ports: Mapping[int, ConnectionHandler] | None = None,
    keeps_stdout: bool = False,
    takes_mail: bool = False,
) -> AsyncIterator[Workspace]:
    """Yields it with the program running.

    `serve` starts what carries out its commands, and `ports` are served inside the sandbox.
    With `takes_mail` so is the contract's mail endpoint, for the copy that it is building.
    """
    sandbox, limits = settings.sandbox.hiding(*program.answers), settings.limits
    hidden = [*program.secrets.values(), *program.hidden]
    async with AsyncExitStack() as stack:
        enter, folder = stack.enter_async_context, stack.enter_context(private_folder())
        stack.callback(disarm, workspace)
        tree, tools = Mount(workspace, TREE, True), Mount(folder / "tools", "/webtown")
        home, scratch = Mount(folder / "home", "/home/agent", True), folder / "scratch"
        for empty in (tools.host, home.host, scratch):
            empty.mkdir()
        _install_tools(tools.host, brief)
        mounts = [tree, tools, home, *(Mount(p, str(p)) for p in program.mounts), *more_mounts]
        given = {VARIABLE: settings.data_file.write(folder / "given")} if settings.data_file else {}
        mounts += given.values()
        output = Log(out / "agent.log", limits.agent.log_mb, hidden)
        commands = Log(out / "commands.jsonl", _LOG_MB, hidden)
        network = Log(out / NETWORK_LOG, _LOG_MB, hidden)
        for log in (commands, network):
            stack.callback(log.write, b"")
        agent = await enter(
            confine(
                sandbox,
                mounts,
                scratch,
                limits.agent,
                output,
                keeps_stdout=keeps_stdout,
                is_agent=True,
            )
        )
        if sandbox.kind != "none":  # first, while every port is free
            forwards = {port: forwarding_to(port) for port in local_ports(program.hosts)}
            for port, handle in {**forwards, **(ports or {})}.items():
                await enter(accepting(await agent.listen(port), handle))

        copy = Copy(agent.connect, Mailbox() if takes_mail else None)
        mail = await enter(copy.mailbox.serving(await agent.listen())) if copy.mailbox else {}
        rpc, shell = RpcServer(await enter(serve(copy)), commands), Shell()
        rpc_url = await enter(accepting(await agent.listen(), rpc.handle))
        allowed = allowed_addresses(program.hosts)
        egress = egress_proxy(allowed, network)
        proxy = await enter(accepting(await agent.listen(), egress))
        usual = _inherited() if program.inherits else _isolated(sandbox.path_of(home), proxy)
        environment = {
            **usual,
            "PATH": f"{sandbox.path_of(tools)}:{usual['PATH']}",
            "WEBTOWN_BRIEF": f"{sandbox.path_of(tools)}/brief.md",
            "WEBTOWN_GATEWAY": f"{rpc_url}/{rpc.token}",
            **mail,
            **{name: sandbox.path_of(file) for name, file in given.items()},
            **program.environment,
            **program.secrets,
        }
        if program.command == SERVING:
            environment["WEBTOWN_SHELL"] = await enter(
                accepting(await agent.listen(), shell.handle)
            )
        script = f'exec <"$WEBTOWN_BRIEF"\n{program.command}'
        start_in = str(Path.cwd()) if program.inherits else sandbox.path_of(tree)
        agent.run(["/bin/sh", "-c", script], start_in, environment)
        yield Workspace(agent, rpc, shell, allowed)


def _inherited() -> dict[str, str]:
    return {"PATH": os.defpath} | {k: v for k, v in os.environ.items() if k != PHRASE_VARIABLE}


def _isolated(home: str, proxy: str) -> dict[str, str]:
    proxies = {"HTTP_PROXY": proxy, "HTTPS_PROXY": proxy, "NO_PROXY": _NO_PROXY}
    lower = {name.lower(): value for name, value in proxies.items()}
    return {"HOME": home, "PATH": search_path(), **proxies, **lower}


def _install_tools(folder: Path, brief: str) -> None:
    (folder / "brief.md").write_text(brief, encoding="utf-8")
    for name, source in _TOOLS.items():
        shutil.copyfile(source, folder / name)
        (folder / name).chmod(0o755)


async def _until_it_ends(agent: Confined, minutes: float, settings: Settings) -> Work:
    stage, seconds = "The agent is working, seconds", 60 * minutes
    with Stopwatch() as stopwatch:
        while (spent := stopwatch.seconds) < seconds:
            settings.progress(stage, int(spent), round(seconds))
            if (status := await agent.wait(min(1, seconds - spent))) is not None:
                if status or agent.excess:
                    return Work(
                        "agent_error", 0, f"the agent failed: {how_it_ended(agent, status)}"
                    )
                return Work()
    agent.terminate()
    await agent.wait(settings.limits.stop_seconds)
    return Work("out_of_time", 0, f"the agent's {minutes:g} minutes ran out")
