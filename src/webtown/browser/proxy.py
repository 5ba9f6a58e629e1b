"""A window's only way out: an HTTP proxy that knows a few host names and refuses the rest."""

import asyncio
from collections.abc import Mapping
from contextlib import closing, suppress
from dataclasses import dataclass, field
from urllib.parse import urlsplit

_END_OF_HEAD = b"\r\n\r\n"
_OUTSIDE = "This address is outside the world. Go back to continue."
_DOWN = "The site's server does not answer."


@dataclass(frozen=True)
class Upstream:
    """A server on loopback, and the headers to add to each request for it."""

    port: int
    headers: Mapping[str, str] = field(default_factory=dict)


class Proxy:
    """Carries one request a connection, so that each is checked."""

    def __init__(self) -> None:
        self._routes: Mapping[str, Upstream] = {}
        self._relays: set[asyncio.Task[None]] = set()

    async def start(self) -> int:
        self._server = await asyncio.start_server(self._accept, "127.0.0.1", 0)
        return int(self._server.sockets[0].getsockname()[1])

    def route(self, routes: Mapping[str, Upstream]) -> None:
        """Cut what is in flight, and from now on let these host names through."""
        self._routes = routes
        for relay in self._relays:
            relay.cancel()

    def close(self) -> None:
        self.route({})
        self._server.close()

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        async def relay() -> None:
            with suppress(OSError, EOFError, ValueError, asyncio.LimitOverrunError):
                await self._relay(reader, writer)

        task = asyncio.create_task(relay())
        self._relays.add(task)
        task.add_done_callback(self._relays.discard)
        task.add_done_callback(lambda _: writer.close())

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request_line, *headers = await _read_head(reader)
        method, target, version = request_line.split(" ")
        url = urlsplit(f"//{target}" if method == "CONNECT" else target)
        upstream = self._routes.get(url.hostname or "") if url.port in (None, 80) else None
        if upstream is None:
            return _refuse(writer, "403 Forbidden", _OUTSIDE)
        if method == "CONNECT":  # how a browser opens a WebSocket
            writer.write(b"HTTP/1.1 200 OK" + _END_OF_HEAD)
            request_line, *headers = await _read_head(reader)
        else:
            request_line = f"{method} {target.removeprefix(f'http://{url.netloc}')} {version}"
        try:
            replies, server = await asyncio.open_connection("127.0.0.1", upstream.port)
        except OSError:
            return _refuse(writer, "502 Bad Gateway", _DOWN)
        with closing(server):
            server.write(_head(request_line, headers, upstream.headers))
            sides = {
                asyncio.create_task(_copy(reader, server)),
                asyncio.create_task(_copy_reply(replies, writer)),
            }
            try:
                await asyncio.wait(sides, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for side in sides:
                    side.cancel()


async def _read_head(reader: asyncio.StreamReader) -> list[str]:
    return (await reader.readuntil(_END_OF_HEAD)).decode("latin-1").split("\r\n")[:-2]


def _head(first_line: str, headers: list[str], added: Mapping[str, str]) -> bytes:
    if not any(header.lower().startswith("upgrade:") for header in headers):
        added = {**added, "Connection": "close"}
    replaced = {"proxy-connection", *map(str.lower, added)}
    kept = [header for header in headers if header.partition(":")[0].lower() not in replaced]
    lines = [first_line, *kept, *(f"{name}: {value}" for name, value in added.items())]
    return "\r\n".join(lines).encode("latin-1") + _END_OF_HEAD


async def _copy(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with suppress(OSError):
        while chunk := await reader.read(1 << 16):
            writer.write(chunk)
            await writer.drain()


async def _copy_reply(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    try:
        status_line, *headers = await _read_head(reader)
    except (OSError, EOFError, asyncio.LimitOverrunError):
        return _refuse(writer, "502 Bad Gateway", _DOWN)
    writer.write(_head(status_line, headers, {}))
    await _copy(reader, writer)


def _refuse(writer: asyncio.StreamWriter, status: str, text: str) -> None:
    headers = ["Content-Type: text/plain", f"Content-Length: {len(text)}"]
    writer.write(_head(f"HTTP/1.1 {status}", headers, {}) + text.encode())
