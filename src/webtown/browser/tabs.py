"""A window's tabs: opening and closing them, and which one is in front."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from webtown.base import pauses
from webtown.browser.cdp import BROWSER, Connection, Message
from webtown.browser.errors import ActionError, BrowserError, CrashError, ProtocolError
from webtown.browser.keys import Keyboard
from webtown.browser.tab import Tab, TabOptions

MAX_TABS = 12
_SECONDS_TO_OPEN = 2


class Tabs:
    def __init__(self, connection: Connection, context: str, on_dialog: Callable[[], None]) -> None:
        self.options = TabOptions()  # of those that are opened from now on
        self._connection = connection
        self._context = context
        self._on_dialog = on_dialog
        self._all: list[Tab] = []
        self._current: Tab | None = None
        self._apart: dict[str, Tab] = {}
        self.keyboard = Keyboard()  # a key that is held stays held in the next tab
        self._opened = asyncio.Event()

    def __iter__(self) -> Iterator[Tab]:
        return iter(list(self._all))

    def __len__(self) -> int:
        return len(self._all)

    @property
    def current(self) -> Tab:
        if self._connection.closed:
            raise BrowserError("The browser has closed.")
        if self._current and self._current.crashed:
            raise CrashError("the page has crashed")
        if self._current is None or self._current.closed:
            raise ActionError("the page has crashed or closed itself")
        self._current.place = self._all.index(self._current), len(self._all)
        return self._current

    def index(self, tab: Tab) -> int:
        return self._all.index(tab)

    def at(self, index: int) -> Tab:
        if not 0 <= index < len(self._all):
            raise ActionError(f"there is no tab {index}; they are numbered from 0")
        return self._all[index]

    def switch_to(self, index: int) -> None:
        self._current = self.at(index)

    async def open(self) -> Tab:
        if len(self._all) >= MAX_TABS:
            raise ActionError(f"at most {MAX_TABS} tabs can be open")
        await self._create(browserContextId=self._context)
        tab = self.current
        await tab.prepared  # or its first page may load before we hear of it
        return tab

    async def open_apart(self) -> Tab:
        """One for a page of ours, which is not among the others and shares nothing with them."""
        tab = self._apart.pop(await self._create())
        await tab.prepared
        return tab

    async def close(self, tab: Tab) -> None:
        with suppress(ProtocolError):
            await self._connection.send(BROWSER, "Target.closeTarget", targetId=tab.target)
        self._drop(tab)

    async def close_all(self) -> None:
        while self._all:  # a page may open more while it is being closed
            await asyncio.gather(*map(self.close, self))
        self.keyboard = Keyboard()

    def watch_for_a_new_one(self) -> None:
        self._opened.clear()

    async def wait_for_a_new_one(self) -> None:
        """Returns at once if a tab has opened since `watch_for_a_new_one`."""
        await pauses.until(self._opened.is_set, self._opened, _SECONDS_TO_OPEN)

    def on_event(self, method: str, event: Message) -> None:
        if method == "Target.attachedToTarget":
            self._take_in(event["sessionId"], event["targetInfo"])
        elif method == "Target.detachedFromTarget":
            for tab in [tab for tab in self._all if tab.session == event["sessionId"]]:
                self._drop(tab)

    async def _create(self, **params: object) -> str:
        """The browser attaches us to the tab before it replies."""
        if self.options.draws_on_demand:
            params["enableBeginFrameControl"] = True
        send = self._connection.send
        made = await send(BROWSER, "Target.createTarget", url="about:blank", **params)
        return str(made["targetId"])

    def _take_in(self, session: str, target: Message) -> None:
        is_apart = target["browserContextId"] != self._context
        if len(self._all) >= MAX_TABS and not is_apart:
            self._connection.send(BROWSER, "Target.closeTarget", targetId=target["targetId"])
            if self._current:
                self._current.note(f"no tab was opened, since at most {MAX_TABS} can be open")
            self._opened.set()
            return
        options = replace(self.options, realtime=False) if is_apart else self.options
        tab = Tab(self._connection, session, target["targetId"], options)
        tab.keyboard = self.keyboard
        tab.prepare()
        if is_apart:
            self._apart[tab.target] = tab
            return
        if "openerId" in target and target["url"] != "about:blank":
            tab.expect_navigation()
        tab.on_dialog = self._on_dialog
        self._all.append(tab)
        self._current = tab
        self._opened.set()

    def _drop(self, tab: Tab) -> None:
        tab.forget()
        self._all = [other for other in self._all if other is not tab]
        if self._current is tab:
            self._current = self._all[-1] if self._all else None
