"""One tab: what it is loading, when it has settled, and what it shows."""

import asyncio
import base64
import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from webtown.browser.cdp import Connection, Message
from webtown.browser.errors import ActionError, ProtocolError
from webtown.browser.keys import Keyboard
from webtown.kit.clock import EPOCH

# How much of the page's own time passes with each action.
STEP_MS = 2000
# How long a request may stay open before the page counts as settled without it.
PATIENCE_SECONDS = 5
_MAX_NOTES = 10
# These may never finish; the page's clock counts fetch and XHR itself.
_NOT_AWAITED = {"Fetch", "XHR", "EventSource", "WebSocket", "Media", "Ping", "Other", "Document"}


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int


DESKTOP = Viewport(1280, 720)
PHONE = Viewport(390, 844)


@cache
def _script(name: str) -> str:
    return (Path(__file__).parent / "scripts" / name).read_text(encoding="utf-8")


class Tab:
    def __init__(self, connection: Connection, session: str, target: str) -> None:
        self.session = session
        self.target = target  # also the id of its main frame
        self.url = "about:blank"
        self.status = 0  # of the reply that its page came in
        self.closed = False
        self.crashed = False
        self.mouse = (0.0, 0.0)
        self.button = "none"  # the mouse's, while one is down
        self.dragged: Message | None = None  # the data of a drag that the page has begun
        self.keyboard = Keyboard()
        self.popups = 0  # tabs that its pages have asked for
        self.notes: list[str] = []  # what the browser would have shown outside the page
        self._connection = connection
        self._loading = False
        self._requests: set[str] = set()
        self._activity = 0
        self._changed = asyncio.Event()
        self._isolated_world: int | None = None
        connection.listeners[session] = self._on_event

    def send(self, method: str, /, **params: Any) -> asyncio.Future[Message]:
        return self._connection.send(self.session, method, **params)

    def prepare(self, viewport: Viewport) -> None:
        """Queue the set-up of a new tab, which waits for it before it runs anything."""
        settings = f"{EPOCH.timestamp() * 1000}, {STEP_MS}, {PATIENCE_SECONDS * 1000}"
        clock = f"({_script('clock.js').rstrip().removesuffix(';')})({settings})"
        self.send("Page.enable")
        self.send(
            "Network.enable", maxTotalBufferSize=0, maxResourceBufferSize=0, maxPostDataSize=1
        )
        self.send("Page.addScriptToEvaluateOnNewDocument", source=clock, runImmediately=True)
        self.send("Page.setInterceptFileChooserDialog", enabled=True)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.send("Emulation.setTimezoneOverride", timezoneId="UTC")
        self.send(
            "Emulation.setDeviceMetricsOverride",
            width=viewport.width,
            height=viewport.height,
            deviceScaleFactor=1,
            mobile=False,
        )
        self.prepared = self.send("Runtime.runIfWaitingForDebugger")

    def expect_navigation(self) -> None:
        self._loading = True

    def forget(self) -> None:
        """The tab has closed or crashed."""
        self.closed = True
        self._changed.set()
        self._connection.listeners.pop(self.session, None)
        self._connection.abandon(self.session, ProtocolError("the tab has closed"))

    async def settle(self) -> None:
        """Return when nothing is loading and the page's timers for this step have fired."""
        while not self.closed:
            if not await self._until(lambda: not self._loading and not self._requests):
                self._loading = False
                self._requests.clear()
            before = self._activity
            with suppress(ProtocolError):  # it navigated meanwhile, which counts as activity
                await self._clock("settle")
            if self._activity == before:
                self._clock("endStep")
                return

    async def call(self, function: str, *arguments: object) -> Any:
        """Call one of our scripts' functions, in a world that the page cannot touch."""
        if self._isolated_world is None:
            made = await self.send(
                "Page.createIsolatedWorld", frameId=self.target, grantUniveralAccess=True
            )
            self._isolated_world = made["executionContextId"]
            source = "".join(map(_script, ("roles.js", "tree.js", "elements.js", "ruler.js")))
            self.send("Runtime.evaluate", expression=source, contextId=self._isolated_world)
        reply = await self.send(
            "Runtime.evaluate",
            expression=f"{function}(...{json.dumps(arguments)})",
            contextId=self._isolated_world,
            returnByValue=True,
        )
        if "exceptionDetails" in reply:
            thrown = reply["result"]
            raise ActionError(thrown.get("description") or thrown["value"])
        return reply["result"].get("value")

    async def screenshot(self) -> bytes:
        """The viewport as a PNG."""
        reply = await self.send("Page.captureScreenshot", optimizeForSpeed=True)
        return base64.b64decode(reply["data"])

    def _clock(self, method: str) -> asyncio.Future[Message]:
        expression = f"globalThis.__webtownClock?.{method}()"
        return self.send("Runtime.evaluate", expression=expression, awaitPromise=True)

    async def _until(self, holds: Callable[[], bool]) -> bool:
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_SECONDS):
                while not holds() and not self.closed:
                    self._changed.clear()
                    await self._changed.wait()
                return True
        return False

    def _on_event(self, method: str, event: Message) -> None:
        is_main = event.get("frameId", event.get("frame", {}).get("id")) == self.target
        match method:
            case "Page.frameRequestedNavigation" if is_main:
                self._loading |= event["disposition"] == "currentTab"
                self.popups += event["disposition"] in ("newTab", "newWindow")
            case "Page.frameStartedLoading" if is_main:
                self._loading = True
            case "Page.frameStoppedLoading" if is_main:
                self._loading = False
            case "Page.frameStartedLoading":
                self._requests.add(event["frameId"])
            case "Page.frameStoppedLoading" | "Page.frameDetached":
                self._requests.discard(event["frameId"])
            case "Page.frameNavigated" if is_main:
                frame = event["frame"]
                self.url = frame.get("unreachableUrl", frame["url"] + frame.get("urlFragment", ""))
                self._isolated_world = None
                self._requests.clear()
            case "Page.navigatedWithinDocument" if is_main:
                self.url = event["url"]
                return
            case "Network.requestWillBeSent" if event.get("type") not in _NOT_AWAITED:
                self._requests.add(event["requestId"])
            case "Network.responseReceived" if is_main and event["type"] == "Document":
                self.status = event["response"]["status"]
                return
            case "Network.loadingFinished" | "Network.loadingFailed":
                if event["requestId"] not in self._requests:
                    return
                self._requests.remove(event["requestId"])
            case "Input.dragIntercepted":
                self.dragged = event["data"]
            case "Page.windowOpen":
                self.popups += 1
            case "Page.javascriptDialogOpening":
                self.notes[_MAX_NOTES:] = [f"accepted a dialog: {event['message'][:500]}"]
                self.send("Page.handleJavaScriptDialog", accept=True)
            case "Inspector.targetCrashed" | "Inspector.detached":
                self.crashed |= method == "Inspector.targetCrashed"
                self.forget()
            case _:
                return
        self._activity += 1
        self._changed.set()
