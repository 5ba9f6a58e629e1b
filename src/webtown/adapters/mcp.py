"""One episode as an MCP server on standard input and output, stored like any other attempt."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress

from mcp.server.mcpserver import Image, MCPServer
from mcp.server.mcpserver.exceptions import ToolError

from webtown.adapters.tools import INSTRUCTIONS, Tools
from webtown.agents.registry import AgentMaker
from webtown.kit.errors import UserError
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


async def serve_episode(run: Run) -> RunFolder | None:
    """Until the client leaves. None if it never called a tool."""
    client = _Client(run)
    server = MCPServer(
        "webtown", instructions=f"Call `observe` first. {INSTRUCTIONS}", log_level="WARNING"
    )
    for tool in Tools(client, lambda png: Image(data=png, format="png")).all():
        server.add_tool(tool, structured_output=False)
    try:
        await server.run_stdio_async()
    finally:
        await client.leave()
    return await client.running if client.running else None
