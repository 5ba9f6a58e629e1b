"""Keep browsers running between jobs, and replace one that has died."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from webtown.browser.window import Window, open_window


class WindowPool:
    """Starts a browser for each borrower that comes while the others are busy."""

    def __init__(self) -> None:
        self._idle: list[Window] = []
        self._running = AsyncExitStack()

    async def __aenter__(self) -> "WindowPool":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._running.aclose()

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[Window]:
        self._idle = [window for window in self._idle if window.alive]
        if self._idle:
            window = self._idle.pop()
        else:
            window = await self._running.enter_async_context(open_window())
        try:
            yield window
        finally:
            self._idle.append(window)

    async def build(self) -> str:
        async with self.borrow() as window:
            return window.build
