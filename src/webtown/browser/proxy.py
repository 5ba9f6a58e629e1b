"""A window's only way out: an HTTP proxy that knows a few host names and refuses the rest."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from datetime import datetime
from email.utils import parsedate_to_datetime
from urllib.parse import urlsplit

from webtown.base.http_messages import Head, Streams, carry, copy, read_reply, read_request, respond
from webtown.browser.gate import Gate
from webtown.kit.world.clock import EPOCH

_OUTSIDE = "This address is outside the world. Go back to continue."
_DOWN = "The site's server does not answer."

Connect = Callable[[], Awaitable[Streams]]


def loopback(port: int) -> Connect:
    return lambda: asyncio.open_connection("127.0.0.1", port)


@dataclass
class Overheard:
    """A request and its reply. Their bodies grow as they pass."""

    request: Head
    sent: bytearray = field(default_factory=bytearray)
    reply: Head | None = None
    received: bytearray = field(default_factory=bytearray)


@dataclass(frozen=True)
class Upstream:
    connect: Connect
    headers: Mapping[str, str] = field(default_factory=dict)  # added to each request
    reply_headers: Mapping[str, str] = field(default_factory=dict)
    on_request: Callable[[Head], None] = lambda request: None
    # Sees a request and its reply, and may give a reason to keep the reply from the browser.
    # The reason takes its place, as a 403 unless the server had failed.
    objection: Callable[[Head, Head], str | None] = lambda request, reply: None
    overheard: list[Overheard] | None = None  # all that passes is added to it


class Proxy:
    """Carries one request a connection, so that each is checked."""

    def __init__(self) -> None:
        self._routes: Mapping[str, Upstream] = {}
        self.now = EPOCH  # by the browser's clock
        self.cache_may_be_stale = False  # the browser may have kept a reply that can change
        self.gate = Gate()
        self._relays: set[asyncio.Task[None]] = set()

    async def start(self) -> None:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        self.url = f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}"

    def route(self, routes: Mapping[str, Upstream]) -> None:
        """Cut what is in flight, and from now on let these through: `host`, or `host:port`."""
        self._routes = routes
        for relay in self._relays:
            relay.cancel()

    def close(self) -> None:
        self.route({})
        self._server.close()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async def relay() -> None:
            with suppress(OSError, EOFError, ValueError):
                await self._relay(reader, writer)

        task = asyncio.create_task(relay())
        self._relays.add(task)
        task.add_done_callback(self._relays.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = await read_request(reader)
        url = urlsplit(f"//{request.target}" if request.method == "CONNECT" else request.target)
        port = "" if url.port in (None, 80) else f":{url.port}"
        upstream = self._routes.get(f"{url.hostname}{port}")
        if upstream is None:
            return respond(writer, 403, _OUTSIDE)
        if request.method == "CONNECT":  # how a browser opens a WebSocket
            writer.write(b"HTTP/1.1 200 OK\r\n\r\n")
            request = await read_request(reader)
        request.drop_origin()
        upstream.on_request(request)
        try:
            replies, server = await upstream.connect()
        except OSError:
            return respond(writer, 502, _DOWN)
        heard = None
        if upstream.overheard is not None:
            upstream.overheard.append(heard := Overheard(request))
        with closing(server):
            server.write(request.encode(upstream.headers))
            return await carry(
                copy(reader, server, heard.sent if heard else None),
                self._reply(upstream, request, replies, writer, heard),
            )

    async def _reply(
        self,
        upstream: Upstream,
        request: Head,
        reader: asyncio.StreamReader,
        writer: asyncio.StreamWriter,
        heard: Overheard | None,
    ) -> None:
        try:
            reply = await read_reply(reader, request.method)
        except (OSError, EOFError, ValueError):
            return respond(writer, 502, _DOWN)
        if objection := upstream.objection(request, reply):
            return respond(writer, reply.status if reply.status >= 500 else 403, objection)
        await self.gate.pass_through(is_page="text/html" in request.get("accept"))
        self.cache_may_be_stale |= _can_go_stale(reply)
        fields = [(name, _with_cookie_age(name, value, self.now)) for name, value in reply.fields]
        writer.write(reply.encode(upstream.reply_headers, fields))
        if heard:
            heard.reply = reply
        return await copy(reader, writer, heard.received if heard else None)


def _can_go_stale(reply: Head) -> bool:
    """Whether a browser may use it again unasked, though a server's data could change it."""
    control = reply.get("cache-control")
    if re.search(r"no-store|no-cache|max-age=0\b|immutable", control):
        return False
    if re.search("css|javascript|font", reply.get("content-type")):
        return False
    has_lifetime = "max-age" in control or reply.get("expires") or reply.get("last-modified")
    return bool(has_lifetime) or reply.status in (300, 301, 308, 410)


def _with_cookie_age(name: str, value: str, now: datetime) -> str:
    """The browser expires cookies by the real date, so turn an expiry into an age from ours."""
    if name.lower() != "set-cookie" or "max-age=" in value.lower():
        return value
    with suppress(ValueError, TypeError, OverflowError):
        if expires := re.match(r".*;\s*expires=([^;]+)", value, re.IGNORECASE):
            age = parsedate_to_datetime(expires[1]) - now
            return f"{value}; Max-Age={age.total_seconds():.0f}"
    return value
