"""One tab: what it is loading, when it has settled, and what it shows."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from webtown.base import pauses
from webtown.browser import page_scripts
from webtown.browser.cdp import Connection, Message
from webtown.browser.errors import ActionError, ProtocolError
from webtown.browser.gate import Gate
from webtown.browser.keys import Keyboard
from webtown.browser.overlay import Overlay
from webtown.browser.page_scripts import PATIENCE_SECONDS, STEP_MS
from webtown.browser.screen import Screen
from webtown.kit.world.clock import EPOCH

# A page that has moved on this often in one step reloads itself, and its timers are left alone.
_MAX_NAVIGATIONS = 5
_SECONDS_WITH_NO_FRAME = 0.25
_MAX_NOTES = 10
_MAX_PAUSES = 3  # that one step makes up for
_MAX_LONG_POLLS = 20
# These may never finish; the page's clock counts fetch and XHR itself.
_NOT_AWAITED = {"Fetch", "XHR", "EventSource", "WebSocket", "Media", "Ping", "Other", "Document"}


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int


DESKTOP = Viewport(1280, 720)
PHONE = Viewport(390, 844)


@dataclass(frozen=True)
class TabOptions:
    """How a window's tabs behave, from one reset to the next."""

    viewport: Viewport = DESKTOP
    realtime: bool = False  # timers run by the wall clock, and a step does not wait for them
    draws_on_demand: bool = False
    # An agent is at the screen: dialogs wait for it, shortcuts work, and it gets the caret and the
    # browser's hints. A case has none of that, since it judges the page alone.
    is_attended: bool = False
    has_scrollbars: bool = False
    long_polls: set[str] = field(default_factory=set)  # paths that have outlasted our patience
    now: datetime = EPOCH  # when each page's clock starts
    gate: Gate = field(default_factory=Gate)  # through which its replies come


class Tab:
    def __init__(
        self, connection: Connection, session: str, target: str, options: TabOptions | None = None
    ) -> None:
        self.options = options or TabOptions()
        self.overlay = Overlay(self.call, self.send, self.note)
        self.screen = Screen(
            self.send, self.overlay.on_late_frame, on_demand=self.options.draws_on_demand
        )
        self.session = session
        self.target = target  # also the id of its main frame
        self.url = "about:blank"
        self.title = ""  # when it was last asked
        self.status = 0  # of the reply that its page came in
        self.closed = False
        self.crashed = False
        self.mouse = (0.0, 0.0)
        self.button = "none"  # the mouse's, while one is down
        self.dragged: Message | None = None  # the data of a drag that the page has begun
        self.keyboard = Keyboard()
        self.keys_kept: set[str] = set()  # keys that are down, and that the page did not get
        self.place = (0, 1)  # its index among the window's tabs, and their count
        self.notes: list[str] = []  # what the browser has to say beside the page
        # What its pages have asked of the browser.
        self.wants_a_tab = False
        self.wants_a_download = False
        self.chooser: Message | None = None
        self.dialog: Message | None = None
        self.on_dialog: Callable[[], None] = lambda: None
        self.is_loading = False
        self.posts = 0  # forms that its pages have sent
        self.interruptions = 0  # dialogs and new pages, either of which would take a second click
        self._key_time = time.time()
        self._connection = connection
        self._requests: set[str] = set()
        self._fetches: set[str] = set()  # those of the page's scripts
        self._activity = 0
        self._navigations = 0
        self._changed = asyncio.Event()
        self._isolated_world: int | None = None
        self._making_our_world = asyncio.Lock()
        connection.listeners[session] = self._on_event

    def send(self, method: str, /, **params: Any) -> asyncio.Future[Message]:
        return self._connection.send(self.session, method, **params)

    def prepare(self) -> None:
        """Queue the set-up of a new tab, which waits for it before it runs anything."""
        viewport = self.options.viewport
        self.send("Page.enable")
        self.send(
            "Network.enable", maxTotalBufferSize=0, maxResourceBufferSize=0, maxPostDataSize=1
        )
        self._add_script(runImmediately=True)
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Emulation.setScrollbarsHidden", hidden=not self.options.has_scrollbars)
        self.send("Emulation.setTimezoneOverride", timezoneId="UTC")
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=viewport.width,
            height=viewport.height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.prepared = self.send("Runtime.runIfWaitingForDebugger")

    async def set_clock(self, now: datetime) -> None:
        """Of the page that is open, and of those to come. No timer fires for it."""
        self.options, start = replace(self.options, now=now), page_scripts.milliseconds(now)
        old = (await self._script)["identifier"]
        await self.send("Page.removeScriptToEvaluateOnNewDocument", identifier=old)
        self._add_script()
        await asyncio.gather(self._script, self._clock("startAt", start))
        await self.call("startAt", start)

    def _add_script(self, **how: bool) -> None:
        options = self.options
        source = page_scripts.before_the_page(
            options.now, realtime=options.realtime, caret=options.is_attended
        )
        self._script = self.send("Page.addScriptToEvaluateOnNewDocument", source=source, **how)

    def expect_navigation(self) -> None:
        self.is_loading = True

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes[_MAX_NOTES:] = [text]

    def next_key_time(self) -> float:
        """A list joins keys that come within a second, so their times cannot be the real ones."""
        self._key_time += 0.001
        return self._key_time

    def answer_dialog(self, accept: bool, text: str) -> None:
        if self.dialog and self.dialog["type"] == "beforeunload" and not accept:
            self.is_loading = False
            self._changed.set()
        self.dialog = None
        self.send("Page.handleJavaScriptDialog", accept=accept, promptText=text)

    def forget(self) -> None:
        """The tab has closed or crashed."""
        self.closed = True
        self._changed.set()
        self._connection.listeners.pop(self.session, None)
        self._connection.abandon(self.session, ProtocolError("the tab has closed"))

    async def settle(self) -> None:
        """Return when nothing is loading and the page's timers for this step have fired."""
        first, tries = self._navigations, 0
        self._key_time += STEP_MS / 1000
        while not self.closed:
            if not await self.until(lambda: not self.is_loading and not self._requests):
                self.is_loading = False
                self._requests.clear()
            if self.wants_a_download and not self._navigations:
                return  # it has no page, and will draw no frame
            before, long_polls = self._activity, {*self.options.long_polls}
            # If it navigates meanwhile, that counts as activity.
            with pauses.Stopwatch() as stopwatch, suppress(ProtocolError):
                await self._run_clock(timers=self._navigations - first < _MAX_NAVIGATIONS)
            if stopwatch.paused > PATIENCE_SECONDS / 2 and (tries := tries + 1) <= _MAX_PAUSES:
                # The page's clock ran on, and may have given up on replies that we held back.
                self.options.long_polls.intersection_update(long_polls)
                self._clock("traffic.forgetLongPolls")
                await self.until(lambda: not self._fetches)
            elif self._activity == before:
                self._clock("endStep")
                return

    async def call(self, function: str, *arguments: object) -> Any:
        """Call one of our scripts' functions, in a world that the page cannot touch."""
        return _value_of(
            await self.send(
                "Runtime.evaluate",
                expression=f"{function}(...{json.dumps(arguments)})",
                contextId=await self._our_world(),
                returnByValue=True,
                awaitPromise=True,
            )
        )

    async def ask(self, function: str) -> bool | None:
        """As `call`, just after some input. None if that input has led away from the page."""
        if self.is_loading or self._isolated_world is None:
            return None
        with suppress(ProtocolError):
            return bool(await self.call(function))
        return None

    async def call_on(self, node: int, function: str, *arguments: object) -> Any:
        """As `call`, with an element that the browser has named as the first argument."""
        world = await self._our_world()
        found = await self.send("DOM.resolveNode", backendNodeId=node, executionContextId=world)
        return _value_of(
            await self.send(
                "Runtime.callFunctionOn",
                functionDeclaration=f"(...all) => {function}(...all)",
                executionContextId=world,
                arguments=[
                    {"objectId": found["object"]["objectId"]},
                    *({"value": each} for each in arguments),
                ],
                returnByValue=True,
            )
        )

    async def _our_world(self) -> int:
        async with self._making_our_world:
            while self._isolated_world is None:
                page = self._navigations
                made = await self.send(
                    "Page.createIsolatedWorld", frameId=self.target, grantUniveralAccess=True
                )
                if page != self._navigations:  # that world went with its page
                    continue
                self._isolated_world = made["executionContextId"]
                source = page_scripts.for_looking(self.options.now)
                self.send("Runtime.evaluate", expression=source, contextId=self._isolated_world)
            return self._isolated_world

    async def _run_clock(self, *, timers: bool) -> None:
        long_polls = self.options.long_polls
        settling = self._clock("settle", sorted(long_polls), timers)
        # A browser may hold a page's tasks back, after input, until it has drawn a frame.
        await asyncio.wait([settling], timeout=_SECONDS_WITH_NO_FRAME)
        reply = await self.screen.drawing_until(settling)
        while (said := reply["result"].get("value")) == "frame":
            reply = await self.screen.drawing_until(
                self._clock("settle", sorted(long_polls), timers)
            )
        if isinstance(said, list):  # the page could have made it anything
            long_polls.update(str(path)[:200] for path in said[: _MAX_LONG_POLLS - len(long_polls)])

    def _clock(self, method: str, *arguments: object) -> asyncio.Future[Message]:
        expression = f"globalThis.__webtownClock?.{method}(...{json.dumps(arguments)})"
        return self.send(
            "Runtime.evaluate", expression=expression, awaitPromise=True, returnByValue=True
        )

    async def until(self, holds: Callable[[], bool], seconds: float = PATIENCE_SECONDS) -> bool:
        """It looks again after each of the tab's events, and after `wake`."""
        return await pauses.until(lambda: holds() or self.closed, self._changed, seconds)

    def wake(self) -> None:
        self._changed.set()

    def _on_event(self, method: str, event: Message) -> None:
        is_main = event.get("frameId", event.get("frame", {}).get("id")) == self.target
        self.interruptions += method == "Page.javascriptDialogOpening"
        match method:
            case "Page.frameRequestedNavigation" if is_main:
                self.is_loading |= event["disposition"] == "currentTab"
                self.posts += event["reason"] == "formSubmissionPost"
                self.wants_a_tab |= event["disposition"] in ("newTab", "newWindow")
            case "Page.frameStartedLoading" if is_main:
                self.is_loading = True
            case "Page.frameStoppedLoading" if is_main:
                self.is_loading = False
            case "Page.frameStartedLoading":
                self._requests.add(event["frameId"])
            case "Page.frameStoppedLoading" | "Page.frameDetached":
                self._requests.discard(event["frameId"])
            case "Page.frameNavigated" if is_main:
                frame = event["frame"]
                self.url = frame.get("unreachableUrl", frame["url"] + frame.get("urlFragment", ""))
                self._isolated_world, self.chooser, self.overlay.is_shown = None, None, False
                self.wants_a_download = False
                self._navigations += 1
                self.interruptions += 1
                self._fetches.clear()
                self._requests.clear()
            case "Page.navigatedWithinDocument" if is_main:
                self.url = event["url"]
                return
            case "Network.requestWillBeSent" if event.get("type") not in _NOT_AWAITED:
                if event["loaderId"]:  # a worker's script has none, and we never hear its end
                    self._requests.add(event["requestId"])
            case "Network.requestWillBeSent" if event.get("type") in ("Fetch", "XHR"):
                self._fetches.add(event["requestId"])
                return
            case "Network.responseReceived" if is_main and event["type"] == "Document":
                self.status = event["response"]["status"]
                # Unless a page comes of it.
                self.wants_a_download = self.status not in (204, 205)
                return
            case "Network.loadingFinished" | "Network.loadingFailed":
                if event["requestId"] not in self._requests:
                    self._fetches.discard(event["requestId"])
                    self._changed.set()
                    return
                self._requests.remove(event["requestId"])
            case "Input.dragIntercepted":
                self.dragged = event["data"]
            case "Page.windowOpen":
                self.wants_a_tab = True
            case "Page.fileChooserOpened":
                self.chooser = event
            case "Page.javascriptDialogOpening" if self.options.is_attended:
                self.dialog = event
                self.on_dialog()
            case "Page.javascriptDialogOpening":
                self.note(f"accepted a dialog: {event['message'][:500]}")
                self.send("Page.handleJavaScriptDialog", accept=True)
            case "Inspector.targetCrashed" | "Inspector.detached":
                self.crashed |= method == "Inspector.targetCrashed"
                self.forget()
            case _:
                return
        self._activity += 1
        self._changed.set()


def _value_of(reply: Message) -> Any:
    if "exceptionDetails" in reply:
        thrown = reply["result"]
        raise ActionError(thrown.get("description") or thrown["value"])
    return reply["result"].get("value")
