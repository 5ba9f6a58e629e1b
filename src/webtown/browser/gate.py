"""Keep a server's replies from the browser for a moment, as a slow network would."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from webtown.base import pauses
from webtown.browser.page_scripts import PATIENCE_SECONDS


class Gate:
    def __init__(self) -> None:
        self.pages = 0  # that have come to it since it was shut
        self._on_page: Callable[[], None] = lambda: None
        self._open = asyncio.Event()
        self._open.set()

    @contextmanager
    def shut(self, on_page: Callable[[], None]) -> Iterator[None]:
        self.pages, self._on_page = 0, on_page
        self._open.clear()
        try:
            yield
        finally:
            self._open.set()

    async def pass_through(self, *, is_page: bool) -> None:
        """A script that blocks on its request would wait for ever, and so gets it in the end."""
        if self._open.is_set():
            return
        if is_page:
            self.pages += 1
            self._on_page()
        await pauses.until(self._open.is_set, self._open, PATIENCE_SECONDS)
