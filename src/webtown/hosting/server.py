"""Run an ASGI application on loopback, inside the caller's event loop."""

import asyncio
import os
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

import uvicorn
from starlette.types import ASGIApp

from webtown.kit.errors import UserError

LOOPBACK = "127.0.0.1"


class _EmbeddedServer(uvicorn.Server):
    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield  # Ctrl-C belongs to the command that embeds the server


@asynccontextmanager
async def serving(app: ASGIApp, port: int = 0) -> AsyncIterator[int]:
    """Yields the port; 0 asks for a free one."""
    try:
        listener = socket.create_server((LOOPBACK, port), backlog=1024)
    except OSError as error:
        cause = f"Cannot listen on port {port}: {os.strerror(error.errno or 0)}."
        raise UserError(cause, "Choose another with --port.", wrong_call=False) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        app,
        interface="asgi3",
        lifespan="off",
        ws="none",
        log_config=None,
        log_level="error",
        access_log=False,
        proxy_headers=False,
        timeout_graceful_shutdown=1,
    )
    server = _EmbeddedServer(config)
    running = asyncio.create_task(server.serve([listener]))
    try:
        yield listener.getsockname()[1]
    finally:
        server.should_exit = True
        await running
