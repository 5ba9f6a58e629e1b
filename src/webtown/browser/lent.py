"""Lend a browser to an agent's own DevTools client, such as Playwright's or browser-use's."""

import asyncio
import json
import secrets
import signal
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from http import HTTPStatus

from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from webtown.base.temporary import private_folder
from webtown.browser.cdp import BROWSER, Connection, Message
from webtown.browser.chromium import Chromium, launch
from webtown.browser.errors import BrowserError, ProtocolError
from webtown.browser.files import UserFiles
from webtown.browser.lent_calls import check_call
from webtown.browser.lent_files import LentFiles
from webtown.browser.proxy import Proxy, Upstream
from webtown.browser.tab import DESKTOP, Tab

_MAX_MESSAGE_BYTES = 32 << 20
# How a program ends when it crashes by itself.
_CRASHES = (signal.SIGSEGV, signal.SIGABRT, signal.SIGTRAP, signal.SIGILL, signal.SIGBUS)
_NOT_A_COMMAND = (ValueError, KeyError, TypeError, AttributeError, RecursionError)
_DOWNLOAD_SETTINGS = ("Browser.setDownloadBehavior", "Page.setDownloadBehavior")
_DOWNLOAD_EVENTS = ("Browser.downloadWillBegin", "Browser.downloadProgress")


class LentBrowser:
    """It starts when a client first connects, with one tab at the start URL, in real time."""

    def __init__(self, routes: Mapping[str, Upstream], start_url: str, files: LentFiles) -> None:
        self.cdp_url = ""
        self.files = files
        self._failure: str | None = None  # a fault of ours
        self._chromium: Chromium | None = None
        self._routes = routes
        self._start_url = start_url
        self._running = AsyncExitStack()
        self._starting = asyncio.Lock()
        self._connection: Connection | None = None
        self._relays: set[_Relay] = set()

    async def check(self) -> None:
        """Raises BrowserError if it did not start, or if something outside killed or paused it.

        A browser or a page that has crashed by itself did so at its client's commands.
        """
        if self._failure:
            raise BrowserError(self._failure)
        if (chromium := self._chromium) is None:
            return
        if chromium.is_paused():
            raise BrowserError("Something paused the browser.")
        if chromium.connection.closed:
            with suppress(TimeoutError):
                await asyncio.wait_for(chromium.process.wait(), 2)
            # A script that starts Chromium reports a signal as 128 more than its number.
            status = chromium.process.returncode
            if status is not None and not {-status, status - 128} & {*_CRASHES}:
                raise BrowserError("The browser has closed.")

    async def _talk(self, client: ServerConnection) -> None:
        try:
            async with self._starting:
                self._connection = self._connection or await self._start()
            self._relays.add(relay := _Relay(self._connection, client, self.files))
            try:
                await relay.run()
            finally:
                self._relays.remove(relay)
        except ConnectionClosed:
            pass
        except Exception as error:  # the server would only log it
            self._failure = str(error) or type(error).__name__

    async def _start(self) -> Connection:
        proxy = Proxy()
        await proxy.start()
        self._running.callback(proxy.close)
        proxy.route(self._routes)
        chromium = await self._running.enter_async_context(
            launch(
                f"--proxy-server={proxy.url}",
                "--proxy-bypass-list=<-loopback>",
                f"--window-size={DESKTOP.width},{DESKTOP.height}",
            )
        )
        send = chromium.connection.send
        chromium.connection.listeners[BROWSER] = self._on_event
        self.files.take_downloads(chromium.connection)
        await send(BROWSER, "Target.setDiscoverTargets", discover=True)  # to hear of crashes
        target = (await send(BROWSER, "Target.createTarget", url="about:blank"))["targetId"]
        attached = await send(BROWSER, "Target.attachToTarget", targetId=target, flatten=True)
        tab = Tab(chromium.connection, attached["sessionId"], target)
        await tab.send("Page.enable")
        await tab.send("Page.navigate", url=self._start_url)
        await tab.settle()
        tab.forget()
        await send(BROWSER, "Target.detachFromTarget", sessionId=tab.session)
        self._chromium = chromium
        return chromium.connection

    def _on_event(self, method: str, event: Message) -> None:
        if method == "Target.targetCrashed" and event["status"] == "killed":
            self._failure = "Something killed a tab."
        # Downloads are ours to arrange, so clients hear of them from us.
        if method not in _DOWNLOAD_EVENTS or self._connection is None:
            return
        if told := self.files.on_download(method, event):
            for relay in self._relays:
                relay.tell_of_download(method, told)
        else:
            for context in self.files.contexts:
                self._connection.send(
                    BROWSER, "Browser.cancelDownload", guid=event["guid"], **context
                )


class _Relay:
    """Each client has a session with the browser of its own, which it takes for the root one."""

    def __init__(self, connection: Connection, client: ServerConnection, files: LentFiles) -> None:
        self._connection = connection
        self._files = files
        self._client = client
        self._outgoing: asyncio.Queue[Message] = asyncio.Queue()
        self._sessions: set[str] = set()
        self._watching_downloads: set[str] = set()  # sessions

    async def run(self) -> None:
        try:
            attached = await self._connection.send(BROWSER, "Target.attachToBrowserTarget")
        except BrowserError:  # `LentBrowser.check` says whose fault that is
            return
        self._root: str = attached["sessionId"]
        self._listen_to(self._root)
        sending = asyncio.create_task(self._send_all())
        try:
            async for text in self._client:
                with suppress(*_NOT_A_COMMAND):
                    self._pass_on(json.loads(text))
        finally:
            sending.cancel()
            for session in self._sessions:
                self._connection.listeners.pop(session, None)
            self._connection.send(BROWSER, "Target.detachFromTarget", sessionId=self._root)

    def _pass_on(self, command: Message) -> None:
        session, method = command.get("sessionId") or self._root, command["method"]
        params, to = command.get("params") or {}, {"id": command["id"], **self._label(session)}

        def answer(reply: asyncio.Future[Message]) -> None:
            error = reply.exception()
            said = {"error": {"code": -32000, "message": str(error)}} if error else {}
            self._outgoing.put_nowait(to | (said or {"result": reply.result()}))

        reply: asyncio.Future[Message] = asyncio.Future()
        if method in _DOWNLOAD_SETTINGS:  # they land in the user's folder, whatever it asks
            if params.get("eventsEnabled"):
                self._watching_downloads.add(session)
            reply.set_result({})
        elif method == "Browser.close":  # it is ours to close
            reply.set_result({})
        else:
            try:
                reply = self._connection.send(session, method, **self._checked(method, params))
            except ProtocolError as refusal:
                reply.set_exception(refusal)
        if method == "Target.createBrowserContext":
            reply.add_done_callback(self._on_new_context)
        reply.add_done_callback(answer)

    def _checked(self, method: str, params: Message) -> Message:
        check_call(method, params)
        if method in ("DOM.setFileInputFiles", "Input.dispatchDragEvent"):
            holder = params if method == "DOM.setFileInputFiles" else params.get("data", {})
            if paths := holder.get("files"):
                if not isinstance(paths, list) or not all(isinstance(p, str) for p in paths):
                    raise ProtocolError("files must be a list of paths")
                holder["files"] = [*map(self._files.copy_for_upload, paths)]
        params.pop("proxyServer", None)
        return params

    def _on_new_context(self, reply: asyncio.Future[Message]) -> None:
        if not reply.exception():
            context = reply.result()["browserContextId"]
            self._files.take_downloads(self._connection, browserContextId=context)

    def tell_of_download(self, method: str, params: Message) -> None:
        for session in self._watching_downloads:
            self._tell(session, method, params)

    def _tell(self, session: str, method: str, params: Message) -> None:
        event = {"method": method, "params": params, **self._label(session)}
        # Replies come through futures, and clients rely on the order of the two.
        asyncio.get_running_loop().call_soon(self._outgoing.put_nowait, event)

    def _listen_to(self, session: str) -> None:
        def on_event(method: str, params: Message) -> None:
            if method == "Target.attachedToTarget":
                self._listen_to(params["sessionId"])
            self._tell(session, method, params)

        self._sessions.add(session)
        self._connection.listeners[session] = on_event

    def _label(self, session: str) -> Message:
        return {} if session == self._root else {"sessionId": session}

    async def _send_all(self) -> None:
        with suppress(ConnectionClosed):
            while not self._connection.closed:
                await self._client.send(json.dumps(await self._outgoing.get()))
            await self._client.close()


@asynccontextmanager
async def lend_browser(
    routes: Mapping[str, Upstream], start_url: str, files: UserFiles
) -> AsyncIterator[LentBrowser]:
    """It reaches these hosts alone, and only who has its `cdp_url` reaches it."""
    path = f"/{secrets.token_hex(16)}"

    def check(client: ServerConnection, request: Request) -> Response | None:
        return None if request.path == path else client.respond(HTTPStatus.NOT_FOUND, "")

    with private_folder() as private:
        browser = LentBrowser(routes, start_url, LentFiles(private, files))
        async with (
            browser._running,
            serve(
                browser._talk,
                "127.0.0.1",
                0,
                process_request=check,
                close_timeout=1,
                max_size=_MAX_MESSAGE_BYTES,
                compression=None,
                ping_interval=None,
            ) as server,
        ):
            port = next(iter(server.sockets)).getsockname()[1]
            browser.cdp_url = f"ws://127.0.0.1:{port}{path}"
            yield browser
