"""The browsers of one server's visitors, each with its own cookies and tabs."""

from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from datetime import datetime
from urllib.parse import urljoin

from webtown.browser.errors import ActionError
from webtown.browser.pool import WindowPool
from webtown.browser.proxy import Upstream
from webtown.browser.tab import DESKTOP, PHONE, Viewport
from webtown.browser.window import Window

FIRST = "first"  # the visitor who acts when none is named
MAX_VISITORS = 6  # each is a Chromium, outside the agent's own caps


@dataclass(frozen=True)
class View:
    viewport: Viewport
    has_scrollbars: bool = False

    def __str__(self) -> str:
        return f"{self.viewport.width}×{self.viewport.height}"


_VIEWS = {
    "desktop": View(DESKTOP),
    str(DESKTOP.width): View(DESKTOP),
    "phone": View(PHONE),
    str(PHONE.width): View(PHONE),
    "scrollbars": View(DESKTOP, has_scrollbars=True),
}


def view_named(width: str) -> View:
    if width not in _VIEWS:
        raise ActionError(
            f"{width!r} is not a width that cases use. Say one of {', '.join(_VIEWS)}"
        )
    return _VIEWS[width]


class Browsers:
    """They reach that server alone, and have a pool of their own so that none ever met another."""

    def __init__(self, hostname: str, upstream: Upstream, now: Callable[[], datetime]) -> None:
        self._hostname = hostname
        self._upstream = upstream
        self._now = now
        self._pool = WindowPool()
        self._views: dict[str, View] = {}
        self._visitors: dict[str, tuple[Window, AsyncExitStack]] = {}

    async def aclose(self) -> None:
        async with self._pool:
            await self.forget_all()

    @property
    def windows(self) -> dict[str, Window]:
        return {name: window for name, (window, _) in self._visitors.items()}

    def url_of(self, path: str) -> str:
        try:
            return urljoin(f"http://{self._hostname}/", path.strip())
        except ValueError as error:
            raise ActionError(f"{path!r} is not a URL") from error

    def view_of(self, name: str) -> View:
        return self._views.get(name, _VIEWS["desktop"])

    async def of(self, name: str) -> Window:
        """A name that has not been used is a new visitor."""
        if name not in self._visitors:
            if len({*self._visitors, FIRST, name}) > MAX_VISITORS:
                raise ActionError(
                    f"there can be {MAX_VISITORS} visitors at once. End one of "
                    f"{', '.join(self._visitors)} with `browse --as NAME reset`"
                )
            visit = AsyncExitStack()
            window = await visit.enter_async_context(self.newcomer(self.view_of(name)))
            self._visitors[name] = window, visit
        return self._visitors[name][0]

    async def forget(self, name: str, view: View | None = None) -> None:
        """The next command under this name is a new visitor's, by default at the same width."""
        self._views[name] = view or self.view_of(name)
        if name in self._visitors:
            await self._visitors.pop(name)[1].aclose()

    async def forget_all(self) -> None:
        for name in [*self._visitors]:
            await self.forget(name)

    @asynccontextmanager
    async def newcomer(self, view: View, *, attended: bool = True) -> AsyncIterator[Window]:
        async with self._pool.borrow() as window:
            try:
                await window.reset(
                    {self._hostname: self._upstream},
                    view.viewport,
                    attended=attended,
                    scrollbars=view.has_scrollbars,
                    now=self._now(),
                )
                yield window
            finally:
                window.proxy.route({})
