"""A program's episode, which it works through `browse` or a browser of its own: the first used."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from typing import Self
from urllib.parse import urlsplit

from webtown.agents.browse import Browse
from webtown.base.http_messages import read_request, respond
from webtown.browser.errors import ActionError
from webtown.rebuild.workspace.gateway.answers import Answer
from webtown.rebuild.workspace.rpc_server import Call
from webtown.sandbox.egress import forwarding_to
from webtown.sandbox.endpoint import ConnectionHandler
from webtown.use.driven import DrivenEpisode, Handout
from webtown.use.episode import Episode

_ONE_WAY = "an episode is worked either through `browse` or with a browser of your own"


class ProgramEpisode:
    """Each way has its own world. The own browser's is closed when `browse` is first used."""

    current: Episode | DrivenEpisode

    def __init__(
        self,
        open_stepped: Callable[[], AbstractAsyncContextManager[Episode]],
        open_driven: Callable[[], AbstractAsyncContextManager[DrivenEpisode]] | None,
    ) -> None:
        """With no `open_driven` there is only `browse`."""
        self.handout: Handout | None = None
        self.fault: Exception | None = None  # one of ours, in a command
        self._open_stepped, self._open_driven = open_stepped, open_driven
        self._open = AsyncExitStack()
        self._browse: Browse | None = None
        self._way: str | None = None
        self._command: asyncio.Task[Answer] | None = None

    async def __aenter__(self) -> Self:
        if self._open_driven:
            self.current = await self._open.enter_async_context(self._open_driven())
            self.handout = self.current.handout
        else:
            await self._start_browsing()
        return self

    async def __aexit__(self, *_: object) -> None:
        if self._command:
            self._command.cancel()
        await self.settle()
        await self._open.aclose()

    @property
    def is_browsed(self) -> bool:
        return self._way == "browse"

    def ports(self) -> dict[int, ConnectionHandler]:
        """Those of the handout's addresses, for the sandbox to serve."""
        urls = (self.handout.url, self.handout.cdp_url) if self.handout else ()
        return {port: self._forwarding(port) for url in urls if (port := urlsplit(url).port)}

    async def carry_out(self, call: Call) -> Answer:
        # With no sandbox we do not see its connections, only what they did.
        if self._way == "own browser" or (not self.is_browsed and self.current.steps):
            raise ActionError(f"{_ONE_WAY}, and this one has used its own")
        self._way = "browse"
        # An action that has begun is finished and recorded, even if the program ends meanwhile.
        self._command = asyncio.create_task(self._answer(call))
        return await asyncio.shield(self._command)

    async def settle(self) -> None:
        """Wait for the command that is under way."""
        if self._command:
            await asyncio.gather(self._command, return_exceptions=True)

    async def _answer(self, call: Call) -> Answer:
        try:
            return await (self._browse or await self._start_browsing()).carry_out(call)
        except ActionError:
            raise
        except Exception as error:
            self.fault = self.fault or error
            raise ActionError("webtown has failed, through no fault of yours") from error

    async def _start_browsing(self) -> Browse:
        await self._open.aclose()
        self.current = await self._open.enter_async_context(self._open_stepped())
        self._browse = Browse(self.current)
        return self._browse

    def _forwarding(self, port: int) -> ConnectionHandler:
        async def handle(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            if self.is_browsed:
                await read_request(reader)
                return respond(writer, 409, f"error: {_ONE_WAY}, and it used `browse`\n")
            self._way = "own browser"
            return await forwarding_to(port)(reader, writer)

        return handle
