"""A browser as one person has it: tabs, cookies, files, and a way to one world only."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing, suppress
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from webtown.base import pauses
from webtown.browser import actions
from webtown.browser.cdp import BROWSER, Message
from webtown.browser.chromium import Chromium, launch
from webtown.browser.cookies import aged
from webtown.browser.dialogs import Dialog
from webtown.browser.downloads import Downloads
from webtown.browser.errors import ActionError, BrowserError, CrashError, ProtocolError, StallError
from webtown.browser.files import UserFiles
from webtown.browser.proxy import Proxy, Upstream
from webtown.browser.tab import DESKTOP, Tab, TabOptions, Viewport
from webtown.browser.tabs import Tabs
from webtown.browser.turns import Turn
from webtown.kit.world.clock import EPOCH

# A page that is busy for longer than this with one action is taken to have hung.
ACTION_SECONDS = 20
_MAX_REFUSALS = 3
_EMPTY_THE_CLIPBOARD = """
  addEventListener("copy", (e) => (e.clipboardData.setData("text/plain", ""), e.preventDefault()),
    { once: true });
  document.execCommand("copy")"""
Box = tuple[int, int, int, int, int]  # an element's reference, then x, y, width and height


@dataclass(frozen=True)
class PageState:
    url: str
    title: str
    tree: str
    screenshot: bytes  # a PNG; empty if none was asked for
    tabs: tuple[str, ...]
    boxes: tuple[Box, ...] = ()
    tab_titles: tuple[str, ...] = ()


class Window:
    """Lives for many episodes or cases; `reset` leaves nothing of one for the next."""

    def __init__(self, chromium: Chromium, context: str, proxy: Proxy) -> None:
        self.build = chromium.build
        self.proxy = proxy
        self.downloads = Downloads(chromium.connection, context, chromium.folder / "downloads")
        self.files = UserFiles()
        self.action_seconds: float = ACTION_SECONDS
        self._page_is_asking = asyncio.Event()  # one has opened a dialog
        self.tabs = Tabs(chromium.connection, context, self._page_is_asking.set)
        self._chromium = chromium
        self._connection = chromium.connection
        self._context = context
        self._hostnames: list[str] = []
        self._cache = ""
        self._can_draw_on_demand = False
        self._notes: list[str] = []
        self._dialog: Dialog | None = None
        self._turn: asyncio.Task[None] | None = None  # a dialog holds it up until it is answered
        self._backdrop = b""  # a screenshot of the page since its last action, if one was taken
        self._connection.listeners[BROWSER] = self._on_event

    @property
    def alive(self) -> bool:
        return not self._connection.closed and self._chromium.process.returncode is None

    @property
    def tab(self) -> Tab:
        return self.tabs.current

    @property
    def has_a_dialog(self) -> bool:
        return self._dialog is not None

    async def reset(
        self,
        routes: Mapping[str, Upstream],
        viewport: Viewport = DESKTOP,
        *,
        cache: str = "",
        realtime: bool = False,
        attended: bool = True,
        scrollbars: bool = True,
        now: datetime = EPOCH,
    ) -> None:
        """Start again with one empty tab, which can reach these host names and no other.

        While `cache` stays the same and is not empty, it names one program's servers. The HTTP
        cache is then kept, if it holds nothing that can change, and so is which paths are long
        polls. `TabOptions` explains the rest.
        """
        self.proxy.route({})
        await self._give_up_the_turn()
        await self._close_dialog()
        await self.tabs.close_all()
        self._page_is_asking.clear()
        self.downloads.clear()
        self.files, self._notes, self._backdrop = UserFiles(), [], b""
        is_same = bool(cache) and cache == self._cache
        self.tabs.options = TabOptions(
            viewport,
            realtime,
            draws_on_demand=self._can_draw_on_demand and not realtime,
            is_attended=attended,
            has_scrollbars=scrollbars,
            long_polls=self.tabs.options.long_polls if is_same else set(),
            now=now,
            gate=self.proxy.gate,
        )
        self.proxy.now = now
        keeps_cache = is_same and not self.proxy.cache_may_be_stale
        self.proxy.cache_may_be_stale = False
        tab = await self.tabs.open()
        await asyncio.gather(
            self._send("Storage.clearCookies", browserContextId=self._context),
            tab.send("Runtime.evaluate", expression=_EMPTY_THE_CLIPBOARD, userGesture=True),
            *([] if keeps_cache else [tab.send("Network.clearBrowserCache")]),
            *(
                tab.send("Storage.clearDataForOrigin", origin=f"http://{name}", storageTypes="all")
                for name in self._hostnames
            ),
        )
        self._hostnames, self._cache = list(routes), cache
        self.proxy.route(routes)

    async def set_clock(self, now: datetime) -> None:
        """Its pages have that time from now on, and its cookies are so much older."""
        if by := now - self.tabs.options.now:
            self.tabs.options, self.proxy.now = replace(self.tabs.options, now=now), now
            async with self._blaming_the_page():
                await asyncio.gather(*(tab.set_clock(now) for tab in self.tabs))
                cookies = aged(await self.cookies(), by)
                await self._send(
                    "Storage.setCookies", cookies=cookies, browserContextId=self._context
                )

    async def start_at(self, url: str) -> None:
        """Open the first page, with nothing to go back to."""
        await self.act(actions.Goto(url=url))
        await self.tab.send("Page.resetNavigationHistory")

    async def act(self, action: actions.Action) -> list[str]:
        """Do it, let the page settle, and return what the browser has to say beside the page."""
        try:
            async with self._blaming_the_page():
                await self._show_dialog()  # in real time, one may have opened since
                if self._dialog is None:
                    turn = Turn(self.tabs, self.downloads, self.files, self._notes)
                    await self._go_on(asyncio.create_task(turn.take(action)))
                elif await self._dialog.take(action):
                    await self._close_dialog()
                    await self._go_on(self._turn)
                else:
                    self._notes.append("the dialog is still open")
            return [*self._notes]
        finally:
            self._notes.clear()

    async def observe(
        self, *, screenshot: bool = True, boxes: bool = False, tree: bool = True
    ) -> PageState:
        async with self._blaming_the_page():
            if self._dialog:
                return await self._look(screenshot, boxes, tree)
            looking = asyncio.create_task(self._look_again_if_refused(screenshot, boxes, tree))
            try:
                if await self._ends_before_a_dialog(looking):
                    return looking.result()
            finally:
                looking.cancel()
            await self._show_dialog()
            return await self._look(screenshot, boxes, tree)

    async def call(self, function: str, *arguments: object) -> Any:
        """One of our scripts' functions, in the current tab or the dialog that is over it."""
        async with self._blaming_the_page():
            await self._show_dialog()
            return await (self._dialog.tab if self._dialog else self.tab).call(function, *arguments)

    async def cookies(self) -> list[Message]:
        reply = await self._send("Storage.getCookies", browserContextId=self._context)
        return sorted(reply["cookies"], key=lambda cookie: cookie["name"])

    async def _go_on(self, turn: asyncio.Task[None] | None) -> None:
        """Let an action run until it ends, or until a page opens a dialog, which holds it up."""
        self._turn = turn
        try:
            if turn and not await self._ends_before_a_dialog(turn):
                return await self._show_dialog()
        except asyncio.CancelledError:
            await self._give_up_the_turn()
            raise
        self._turn, self._backdrop = None, b""
        return turn.result() if turn else None

    async def _ends_before_a_dialog(self, work: asyncio.Task[Any]) -> bool:
        asking = asyncio.create_task(self._page_is_asking.wait())
        try:
            await asyncio.wait([work, asking], return_when=asyncio.FIRST_COMPLETED)
        finally:
            asking.cancel()
        return work.done()

    async def _give_up_the_turn(self) -> None:
        if turn := self._turn:
            self._turn = None
            turn.cancel()
            await asyncio.gather(turn, return_exceptions=True)

    async def _show_dialog(self) -> None:
        """Draw the dialog that a page has opened, unless there is none or it is drawn already."""
        asker = next((tab for tab in self.tabs if tab.dialog), None)
        if asker and not self._dialog:
            self._dialog = Dialog(asker, await self.tabs.open_apart())
            self._notes.append(await self._dialog.draw(self._backdrop))

    async def _close_dialog(self) -> None:
        if dialog := self._dialog:
            self._dialog = None
            await self.tabs.close(dialog.tab)
        if not any(tab.dialog for tab in self.tabs):
            self._page_is_asking.clear()

    async def _look_again_if_refused(self, screenshot: bool, boxes: bool, tree: bool) -> PageState:
        """In real time, a page may move on while we look at it."""
        for _ in range(_MAX_REFUSALS):
            with suppress(ProtocolError):
                return await self._look(screenshot, boxes, tree)
        return await self._look(screenshot, boxes, tree)

    async def _look(self, screenshot: bool, boxes: bool, tree: bool) -> PageState:
        tab = self._dialog.tab if self._dialog else self.tab
        picture = tab.screen.screenshot() if screenshot else asyncio.sleep(0, b"")
        png, page = await asyncio.gather(picture, tab.call("tree" if tree or boxes else "title"))
        places = tuple(map(tuple, await tab.call("boxes"))) if boxes else ()
        if not self._dialog:
            tab.title, self._backdrop = page["title"], png or self._backdrop
        urls, titles = zip(*((each.url, each.title) for each in self.tabs), strict=True)
        shown = page["tree"] if tree else ""
        return PageState(self.tab.url, self.tab.title, shown, png, urls, places, titles)

    @asynccontextmanager
    async def _blaming_the_page(self) -> AsyncIterator[None]:
        try:
            # A page that goes on taking keys has not stalled, however many it is sent.
            async with pauses.timeout(self.action_seconds, lambda: self.tabs.keyboard.presses):
                yield
        except TimeoutError:
            if self._chromium.is_paused():
                self._chromium.kill()  # so that the next try gets a new one
                await self._chromium.process.wait()
                raise BrowserError("Something paused the browser.") from None
            raise StallError(f"the page did not respond in {self.action_seconds:g} s") from None
        except (ProtocolError, ActionError) as error:
            if any(tab.crashed for tab in self.tabs):
                raise CrashError("the page has crashed") from error
            if isinstance(error, ProtocolError):
                raise ActionError(f"the browser refused: {error}") from error
            raise

    def _send(self, method: str, /, **params: Any) -> asyncio.Future[Message]:
        return self._connection.send(BROWSER, method, **params)

    async def _try_drawing_on_demand(self) -> None:
        self.tabs.options = TabOptions(draws_on_demand=True)
        with suppress(ActionError):
            async with self._blaming_the_page():
                screen = (await self.tabs.open()).screen
                await screen.draw(noDisplayUpdates=True)
            self._can_draw_on_demand = screen.is_on_demand

    def _on_event(self, method: str, event: Message) -> None:
        (self.tabs if method.startswith("Target.") else self.downloads).on_event(method, event)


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
