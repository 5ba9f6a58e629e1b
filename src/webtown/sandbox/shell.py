"""Run commands in an agent's sandbox, for an agent that is itself outside it."""

import asyncio
import json
import re
from contextlib import suppress

from webtown.base import pauses
from webtown.base.http_messages import Streams

# One process a command, so that a command which kills it costs only itself.
SERVING = 'while shell-server || [ "$?" -gt 128 ]; do :; done'
_GRACE_SECONDS = 10


class Shell:
    def __init__(self) -> None:
        self._waiting: asyncio.Queue[tuple[Streams, asyncio.Event]] = asyncio.Queue()

    async def handle(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Keeps a connection from the sandbox open until it has served a command."""
        served = asyncio.Event()
        self._waiting.put_nowait(((reader, writer), served))
        await served.wait()

    async def run(self, command: str, seconds: float, max_chars: int) -> tuple[int, str]:
        """Its exit status, and its output with the middle left out if that is too long."""
        (reader, writer), served = await self._waiting.get()
        order, reply = {"command": command, "seconds": seconds, "bytes": max_chars}, b""
        try:
            with suppress(OSError, TimeoutError):
                async with pauses.timeout(seconds + _GRACE_SECONDS):
                    writer.write(json.dumps(order).encode() + b"\n")
                    while len(reply) < 2 * max_chars and (chunk := await reader.read(1 << 16)):
                        reply += chunk
        finally:
            served.set()
        status, _, output = reply.decode(errors="replace").partition("\n")
        if not re.fullmatch(r"-?[0-9]{1,3}", status):
            return -1, "The shell was killed."
        return int(status), output
