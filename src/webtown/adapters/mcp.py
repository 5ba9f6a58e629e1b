"""One episode as an MCP server on standard input and output, stored like any other attempt."""

import asyncio
import os
import socket
import threading
from collections.abc import Callable, Coroutine, Iterator
from contextlib import contextmanager, suppress

from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from webtown.adapters.tools import INSTRUCTIONS, Tools
from webtown.agents.registry import AgentMaker
from webtown.base.errors import UserError
from webtown.runs.folder import RunFolder
from webtown.use.trajectory import Observation

Run = Callable[[AgentMaker], Coroutine[None, None, RunFolder]]


class _Client:
    """An agent to the run, and a stage to the tools. The run starts with the first call of one,
    since a client may connect only to list them."""

    keeps_its_own_time = True

    def __init__(self, run: Run) -> None:
        self.running: asyncio.Task[RunFolder] | None = None
        self._run = run
        self._seen: asyncio.Future[Observation] = asyncio.Future()
        self._actions: asyncio.Queue[object] = asyncio.Queue()
        self._turn = asyncio.Lock()

    async def act(self, observation: Observation) -> object:
        self._seen.set_result(observation)
        if isinstance(action := await self._actions.get(), ConnectionError):
            raise action
        return action

    async def look(self) -> Observation | None:
        self.running = self.running or asyncio.create_task(self._run(lambda attempt: self))
        await asyncio.wait([self._seen, self.running], return_when=asyncio.FIRST_COMPLETED)  # type: ignore[type-var]
        if not self.running.done():
            return self._seen.result()
        if isinstance(error := self.running.exception(), UserError):
            raise ToolError(str(error))
        self.running.result()
        return None

    async def step(self, action: object) -> Observation | None:
        async with self._turn:
            if await self.look():
                self._seen = asyncio.Future()
                self._actions.put_nowait(action)
            return await self.look()

    async def leave(self) -> None:
        if self.running:
            with suppress(ToolError):
                await self.step(ConnectionError("the MCP client left without finishing"))


@contextmanager
def _stdin_that_can_be_ended() -> Iterator[Callable[[], None]]:
    """The SDK reads it in a thread that nothing else can interrupt."""
    real, (ours, theirs) = os.dup(0), socket.socketpair()

    def end() -> None:
        with suppress(OSError):
            ours.shutdown(socket.SHUT_WR)

    def pass_on() -> None:
        with suppress(OSError):
            while chunk := os.read(real, 1 << 16):
                ours.sendall(chunk)
        end()

    with ours, theirs:
        os.dup2(theirs.fileno(), 0)
        threading.Thread(target=pass_on, daemon=True).start()
        yield end


def _picture(png: bytes, text: str) -> list[Image | str]:
    picture = Image(data=png, format="png")
    return [picture, text] if text else [picture]


async def serve_episode(run: Run) -> RunFolder | None:
    """Until the client leaves. None if it never called a tool."""
    client = _Client(run)
    server = MCPServer(
        "webtown", instructions=f"Call `observe` first. {INSTRUCTIONS}", log_level="WARNING"
    )
    for tool in Tools(client, _picture).all():
        server.add_tool(tool, structured_output=False)
    with _stdin_that_can_be_ended() as end_stdin:
        serving = asyncio.create_task(server.run_stdio_async())
        with suppress(asyncio.CancelledError):  # a signal is one more way for the client to leave
            await asyncio.shield(serving)
        end_stdin()
        await serving
    await client.leave()
    return await client.running if client.running else None
