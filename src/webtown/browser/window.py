"""A browser as one person has it: tabs, cookies, and a way to one world only."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass
from typing import Any

from webtown.browser import actions
from webtown.browser.cdp import BROWSER, Message
from webtown.browser.chromium import Chromium, launch
from webtown.browser.downloads import Downloads
from webtown.browser.errors import ActionError, BrowserError, ProtocolError, StallError
from webtown.browser.files import UserFiles
from webtown.browser.inputs import perform
from webtown.browser.proxy import Proxy, Upstream
from webtown.browser.tab import DESKTOP, Manner, Tab, Viewport

# A page that is busy for longer than this with one action is taken to have hung.
ACTION_SECONDS = 20
MAX_TABS = 12
_POPUP_SECONDS = 2
Box = tuple[int, int, int, int, int]  # an element's reference, then x, y, width and height


@dataclass(frozen=True)
class PageState:
    url: str
    title: str
    tree: str
    screenshot: bytes  # a PNG; empty if none was asked for
    tabs: tuple[str, ...]
    boxes: tuple[Box, ...] = ()


class Window:
    """Lives for many episodes or cases; `reset` leaves nothing of one for the next."""

    def __init__(self, chromium: Chromium, context: str, proxy: Proxy) -> None:
        self.build = chromium.build
        self.proxy = proxy
        self.downloads = Downloads(chromium.connection, context, chromium.folder / "downloads")
        self.files = UserFiles()
        self.action_seconds: float = ACTION_SECONDS
        self.tabs: list[Tab] = []
        self._connection = chromium.connection
        self._context = context
        self._hostnames: list[str] = []
        self._cache = ""
        self._manner = Manner()
        self._can_draw_on_demand = False
        self._current: Tab | None = None
        self._tab_opened = asyncio.Event()
        self._connection.listeners[BROWSER] = self._on_event

    @property
    def alive(self) -> bool:
        return not self._connection.closed

    @property
    def tab(self) -> Tab:
        if not self.alive:
            raise BrowserError("The browser has closed.")
        if self._current is None or self._current.closed:
            raise ActionError("the page has crashed or closed itself")
        return self._current

    async def reset(
        self,
        routes: Mapping[str, Upstream],
        viewport: Viewport = DESKTOP,
        *,
        cache: str = "",
        realtime: bool = False,
    ) -> None:
        """Start again with one empty tab, which can reach these host names and no other.

        While `cache` stays the same and is not empty, it names one program's servers. The HTTP
        cache is then kept, if it holds nothing that can change, and so is which paths are long
        polls.
        """
        self.proxy.route({})
        while self.tabs:  # a page may open more while it is being closed
            await asyncio.gather(*map(self._close_tab, list(self.tabs)))
        self.downloads.clear()
        self.files = UserFiles()
        is_same = bool(cache) and cache == self._cache
        self._manner = Manner(
            viewport,
            realtime,
            draws_on_demand=self._can_draw_on_demand and not realtime,
            long_polls=self._manner.long_polls if is_same else set(),
        )
        keeps_cache = is_same and not self.proxy.cache_may_be_stale
        self.proxy.cache_may_be_stale = False
        tab = await self._open_tab()
        await asyncio.gather(
            self._send("Storage.clearCookies", browserContextId=self._context),
            *([] if keeps_cache else [tab.send("Network.clearBrowserCache")]),
            *(
                tab.send("Storage.clearDataForOrigin", origin=f"http://{name}", storageTypes="all")
                for name in self._hostnames
            ),
        )
        self._hostnames, self._cache = list(routes), cache
        self.proxy.route(routes)

    async def start_at(self, url: str) -> None:
        """Open the first page, with nothing to go back to."""
        await self.act(actions.Goto(url=url))
        await self.tab.send("Page.resetNavigationHistory")

    async def act(self, action: actions.Action) -> list[str]:
        """Do it, let the page settle, and return what the browser has to say beside the page."""
        async with self._blaming_the_page():
            match action:
                case actions.SwitchTab(index=index):
                    if not 0 <= index < len(self.tabs):
                        raise ActionError(f"there is no tab {index}; they are numbered from 0")
                    self._current = self.tabs[index]
                case actions.ChangeTabs(type="new_tab"):
                    if len(self.tabs) >= MAX_TABS:
                        raise ActionError(f"at most {MAX_TABS} tabs can be open")
                    await self._open_tab()
                case actions.ChangeTabs(type="close_tab"):
                    if len(self.tabs) == 1:
                        raise ActionError("the last tab cannot be closed")
                    await self._close_tab(self.tab)
                case _:
                    return await self._act_in(self.tab, action)
            await self.tab.send("Page.bringToFront")
        return []

    async def observe(
        self, *, screenshot: bool = True, boxes: bool = False, tree: bool = True
    ) -> PageState:
        async with self._blaming_the_page():
            tab = self.tab
            picture = tab.screen.screenshot() if screenshot else asyncio.sleep(0, b"")
            png, page = await asyncio.gather(
                picture, tab.call("tree" if tree or boxes else "title")
            )
            places = tuple(map(tuple, await tab.call("boxes"))) if boxes else ()
        tabs = tuple(each.url for each in self.tabs)
        return PageState(tab.url, page["title"], page["tree"] if tree else "", png, tabs, places)

    async def call(self, function: str, *arguments: object) -> Any:
        """One of our scripts' functions, in the current tab."""
        async with self._blaming_the_page():
            return await self.tab.call(function, *arguments)

    async def cookies(self) -> list[Message]:
        reply = await self._send("Storage.getCookies", browserContextId=self._context)
        return sorted(reply["cookies"], key=lambda cookie: cookie["name"])

    async def _act_in(self, tab: Tab, action: actions.Action) -> list[str]:
        tab.popups = 0
        self._tab_opened.clear()
        try:
            await perform(tab, action, self.files)
        except ProtocolError:
            if not tab.closed:  # a button may well close its own tab
                raise
        await tab.settle()
        if tab.popups:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._tab_opened.wait(), _POPUP_SECONDS)
        if self.tab is not tab:
            await self.tab.settle()
        notes, tab.notes = tab.notes, []
        return notes

    @asynccontextmanager
    async def _blaming_the_page(self) -> AsyncIterator[None]:
        try:
            async with asyncio.timeout(self.action_seconds):
                yield
        except TimeoutError:
            raise StallError(f"the page did not respond in {self.action_seconds:g} s") from None
        except ProtocolError as error:
            raise ActionError(f"the browser refused: {error}") from error

    def _send(self, method: str, /, **params: Any) -> asyncio.Future[Message]:
        return self._connection.send(BROWSER, method, **params)

    async def _try_drawing_on_demand(self) -> None:
        self._manner = Manner(draws_on_demand=True)
        with suppress(ActionError):
            async with self._blaming_the_page():
                await (await self._open_tab()).screen.draw(noDisplayUpdates=True)
            self._can_draw_on_demand = True

    async def _open_tab(self) -> Tab:
        # The browser attaches us to the tab before it replies.
        await self._send(
            "Target.createTarget",
            url="about:blank",
            browserContextId=self._context,
            **({"enableBeginFrameControl": True} if self._manner.draws_on_demand else {}),
        )
        tab = self.tab
        await tab.prepared  # or its first page may load before we hear of it
        return tab

    async def _close_tab(self, tab: Tab) -> None:
        with suppress(ProtocolError):
            await self._send("Target.closeTarget", targetId=tab.target)
        self._drop(tab)

    def _drop(self, tab: Tab) -> None:
        tab.forget()
        self.tabs = [other for other in self.tabs if other is not tab]
        if self._current is tab:
            self._current = self.tabs[-1] if self.tabs else None

    def _on_event(self, method: str, event: Message) -> None:
        if method == "Target.attachedToTarget":
            target = event["targetInfo"]
            if len(self.tabs) >= MAX_TABS:
                self._send("Target.closeTarget", targetId=target["targetId"])
                return
            tab = Tab(self._connection, event["sessionId"], target["targetId"], self._manner)
            tab.prepare()
            if target["browserContextId"] == self._context:
                if "openerId" in target and target["url"] != "about:blank":
                    tab.expect_navigation()
                self.tabs.append(tab)
                self._current = tab
                self._tab_opened.set()
        elif method == "Target.detachedFromTarget":
            for tab in [tab for tab in self.tabs if tab.session == event["sessionId"]]:
                self._drop(tab)
        else:
            self.downloads.on_event(method, event)


@asynccontextmanager
async def open_window() -> AsyncIterator[Window]:
    """Start a Chromium with one window."""
    async with launch() as chromium:
        proxy = Proxy()
        await proxy.start()
        with closing(proxy):
            send = chromium.connection.send
            made = await send(
                BROWSER,
                "Target.createBrowserContext",
                proxyServer=proxy.url,
                proxyBypassList="<-loopback>",
            )
            context = made["browserContextId"]
            window = Window(chromium, context, proxy)
            await send(
                BROWSER,
                "Target.setAutoAttach",
                autoAttach=True,
                waitForDebuggerOnStart=True,
                flatten=True,
                filter=[{"type": "page"}],
            )
            await window._try_drawing_on_demand()
            yield window
