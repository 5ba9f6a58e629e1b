"""A JSON endpoint that we serve to a sandbox, on a socket of its own network."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

import h11

# Gets the bearer token and the body of a POST. Returns a status and a body.
Handler = Callable[[str, dict[str, Any]], Awaitable[tuple[int, dict[str, Any]]]]
ConnectionHandler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
_MAX_CONNECTIONS = 128


@asynccontextmanager
async def accepting(listener: socket.socket, handle: ConnectionHandler) -> AsyncIterator[str]:
    """Yields the listener's URL. Connections that are still open end with it."""
    talks: set[asyncio.Task[None]] = set()

    async def talk_once(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, ValueError, h11.ProtocolError):
            if len(talks) <= _MAX_CONNECTIONS:
                await handle(reader, writer)

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(talk_once(reader, writer))
        talks.add(task)
        task.add_done_callback(talks.discard)

    with closing(await asyncio.start_server(accept, sock=listener)):
        try:
            yield "http://{}:{}".format(*listener.getsockname())
        finally:
            for task in talks:
                task.cancel()
            await asyncio.gather(*talks, return_exceptions=True)


def json_endpoint(handler: Handler, max_bytes: int) -> ConnectionHandler:
    async def handle(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        connection, token, body = h11.Connection(h11.SERVER), "", bytearray()
        while len(body) <= max_bytes:
            event = connection.next_event()
            if event is h11.NEED_DATA:
                connection.receive_data(await reader.read(1 << 16))
            elif isinstance(event, h11.Request):
                sent = dict(event.headers).get(b"authorization", b"")
                token = sent.decode("latin-1").partition(" ")[2]
            elif isinstance(event, h11.Data):
                body += event.data
            else:
                break
        if len(body) > max_bytes:
            status, answer = 413, {"error": f"send at most {max_bytes} bytes"}
        elif (fields := _json_object(body)) is None:
            status, answer = 400, {"error": "send a JSON object"}
        else:
            status, answer = await handler(token, fields)
        content = json.dumps(answer).encode()
        headers = [
            ("Content-Type", "application/json"),
            ("Content-Length", str(len(content))),
            ("Connection", "close"),
        ]
        writer.write(connection.send(h11.Response(status_code=status, headers=headers)) + content)
        await writer.drain()

    return handle


def _json_object(body: bytearray) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(body), dict):
            return value
    return None
