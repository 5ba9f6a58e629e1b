"""One actor of a case, with a browser of their own."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from datetime import datetime
from typing import Any

from webtown.browser import actions
from webtown.browser.cdp import Message
from webtown.browser.downloads import Download
from webtown.browser.pool import WindowPool
from webtown.browser.tab import Viewport
from webtown.browser.targets import Target
from webtown.browser.tree import Node, parse_tree
from webtown.browser.window import Window
from webtown.rebuild.candidate.deployment import Deployment
from webtown.rebuild.cases.visual import Box, Shot


class Visitor(ABC):
    proxy_url: str

    def __init__(self) -> None:
        self.cookies_before: set[str] = set()
        self._page: Node | None = None
        self._is_hovering = False
        self._has_shown_its_type = False  # which scrolling does not change

    @property
    @abstractmethod
    def url(self) -> str: ...

    @property
    @abstractmethod
    def has_moved_the_mouse(self) -> bool: ...

    @abstractmethod
    async def perform(self, action: actions.Action) -> None:
        """And wait for the page."""

    @abstractmethod
    async def call(self, function: str, *arguments: object) -> Any: ...

    @abstractmethod
    async def screenshot(self) -> bytes: ...

    @abstractmethod
    async def cookies(self) -> list[Message]: ...

    @abstractmethod
    async def download(self) -> Download: ...

    @abstractmethod
    async def set_clock(self, now: datetime) -> None: ...

    async def page(self) -> Node:
        if self._page is None:
            self._page = parse_tree((await self.call("tree", True))["tree"])
        return self._page

    async def act(self, action: actions.Action) -> None:
        self._page, self._is_hovering = None, isinstance(action, actions.Hover)
        self._has_shown_its_type &= isinstance(action, actions.Scroll)
        await self.perform(action)

    async def shoot(self) -> Shot:
        """The mouse goes to the corner first, so that where a click left it does not show."""
        if self.has_moved_the_mouse and not self._is_hovering:
            await self.act(actions.Hover(x=0, y=0))
        await self.call("repaint")
        png, words = await asyncio.gather(self.screenshot(), self.call("words"))
        without_type = b""
        if not self._has_shown_its_type:
            await self.call("hideType", True)
            without_type, self._has_shown_its_type = await self.screenshot(), True
            await self.call("hideType", False)
        return Shot(png, [tuple(word) for word in words], without_type=without_type)

    async def box_of(self, target: Target) -> Box:
        words = target.name if target.role == "text" else ""
        box = await self.call("box", target.one_in(await self.page()).ref, words)
        return box["x"], box["y"], box["width"], box["height"]


# Makes a visitor who knows a deployment by a host name, and has never been there.
Visitors = Callable[[str, Deployment, Viewport], AbstractAsyncContextManager[Visitor]]


class WindowVisitor(Visitor):
    def __init__(self, window: Window) -> None:
        super().__init__()
        self.window = window
        self.proxy_url = window.proxy.url

    @property
    def url(self) -> str:
        return self.window.tab.url

    @property
    def has_moved_the_mouse(self) -> bool:
        return self.window.tab.mouse != (0, 0)

    async def perform(self, action: actions.Action) -> None:
        await self.window.act(action)

    async def call(self, function: str, *arguments: object) -> Any:
        return await self.window.call(function, *arguments)

    async def screenshot(self) -> bytes:
        return (await self.window.observe(tree=False)).screenshot

    async def cookies(self) -> list[Message]:
        return await self.window.cookies()

    async def download(self) -> Download:
        return await self.window.downloads.take()

    async def set_clock(self, now: datetime) -> None:
        await self.window.set_clock(now)


def visitors_from(windows: WindowPool) -> Visitors:
    @asynccontextmanager
    async def visitor(
        hostname: str, deployment: Deployment, viewport: Viewport
    ) -> AsyncIterator[Visitor]:
        async with windows.borrow() as window:
            window.action_seconds = deployment.limits.action_seconds
            try:
                routes = {hostname: deployment.upstream}
                await window.reset(
                    routes,
                    viewport,
                    cache=deployment.program,
                    attended=False,
                    scrollbars=False,
                    now=deployment.now,
                )
                yield WindowVisitor(window)
            finally:
                window.proxy.route({})

    return visitor
