"""What runs on a node: one job at a time, with a town of its own and a line to the driver."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from functools import cache
from pathlib import Path
from typing import Any

from webtown.agents.registry import AgentMaker
from webtown.base.files import Json, digest_of_folders
from webtown.catalog.lookup import any_site, versions_of
from webtown.hosting.town import Town, open_town

Message = tuple[str, Any]
DONE, RAISED = "done", "raised"


class Worker:
    """A driver cannot be called, so it fetches each message with `start` or `go_on`."""

    town: Town
    make_agent: AgentMaker | None = None  # a worker serves one run

    def __init__(self) -> None:
        self._open = AsyncExitStack()
        self._outbox: asyncio.Queue[tuple[Message, asyncio.Future[Any] | None]] = asyncio.Queue()
        self._question: asyncio.Future[Any] | None = None
        self._job: asyncio.Task[None] | None = None

    def tell(self, kind: str, content: Any = None) -> None:
        self._outbox.put_nowait(((kind, content), None))

    async def ask(self, kind: str, content: Any) -> Any:
        answer: asyncio.Future[Any] = asyncio.Future()
        self._outbox.put_nowait(((kind, content), answer))
        return await answer

    async def start(self, job: Callable[..., Awaitable[Any]], *arguments: Any) -> Message:
        async def work() -> None:
            try:
                self.tell(DONE, await job(self, *arguments))
            except Exception as error:
                self.tell(RAISED, error)

        self._job = asyncio.create_task(work())
        return await self.go_on(None)

    async def go_on(self, answer: Any) -> Message:
        if self._question and not self._question.done():
            self._question.set_result(answer)
        message, self._question = await self._outbox.get()
        return message

    async def close(self) -> None:
        if self._job:
            self._job.cancel()
            await asyncio.wait([self._job])
        await self._open.aclose()


@cache
def digest_of_code() -> str:
    return digest_of_folders(Path(__file__).parents[2])


async def get_ready(worker: Worker, sites: list[str]) -> Json:
    """The first job. Returns what must be the same on every node."""
    worker.town = await worker._open.enter_async_context(open_town())
    return {
        "browser": await worker.town.windows.build(),
        **versions_of(map(any_site, sites)),
        "code": digest_of_code(),
    }
