"""A JSON endpoint that we serve to a sandbox, on a socket of its own network."""

import asyncio
import json
import socket
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Any

from webtown.base.http_messages import read_request, respond

# Gets the bearer token and the body of a POST. Returns a status and a body.
Handler = Callable[[str, dict[str, Any]], Awaitable[tuple[int, dict[str, Any]]]]
ConnectionHandler = Callable[[asyncio.StreamReader, asyncio.StreamWriter], Awaitable[None]]
_MAX_CONNECTIONS = 128


@asynccontextmanager
async def accepting(listener: socket.socket, handle: ConnectionHandler) -> AsyncIterator[str]:
    """Yields the listener's URL. Connections that are still open end with it."""
    connections: set[asyncio.Task[None]] = set()

    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(OSError, EOFError, ValueError):
            if len(connections) <= _MAX_CONNECTIONS:
                await handle(reader, writer)

    def accept(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        task = asyncio.create_task(serve(reader, writer))
        connections.add(task)
        task.add_done_callback(connections.discard)

    with closing(await asyncio.start_server(accept, sock=listener)):
        try:
            yield "http://{}:{}".format(*listener.getsockname())
        finally:
            for task in connections:
                task.cancel()
            await asyncio.gather(*connections, return_exceptions=True)


def json_endpoint(handler: Handler, max_bytes: int) -> ConnectionHandler:
    async def handle(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        request = await read_request(reader)
        token = request.headers.get("authorization", "").partition(" ")[2]
        body = await request.read_body(reader, max_bytes)
        if len(body) > max_bytes:
            status, answer = 413, {"error": f"send at most {max_bytes} bytes"}
        elif (fields := _json_object(body)) is None:
            status, answer = 400, {"error": "send a JSON object"}
        else:
            status, answer = await handler(token, fields)
        respond(writer, status, json.dumps(answer), "application/json")
        await writer.drain()

    return handle


def _json_object(body: bytes) -> dict[str, Any] | None:
    with suppress(ValueError, RecursionError):
        if isinstance(value := json.loads(body), dict):
            return value
    return None
