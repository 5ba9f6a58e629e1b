"""The Chrome DevTools Protocol over a pipe: JSON messages, each ended by a zero byte."""

import asyncio
import itertools
import json
from collections.abc import Callable
from typing import Any

from webtown.browser.errors import BrowserError, ProtocolError

Message = dict[str, Any]
Listener = Callable[[str, Message], None]
BROWSER = ""  # the session of the browser itself; each tab has its own


class Connection:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._ids = itertools.count(1)
        self._pending: dict[int, tuple[str, asyncio.Future[Message]]] = {}
        self.listeners: dict[str, Listener] = {}
        self._reading = asyncio.create_task(self._read(reader))

    @property
    def closed(self) -> bool:
        return self._reading.done()

    def send(self, session: str, method: str, /, **params: Any) -> asyncio.Future[Message]:
        """Write a command at once, so that several can be in flight and stay in order."""
        reply: asyncio.Future[Message] = asyncio.get_running_loop().create_future()
        reply.add_done_callback(_ignore_if_unawaited)
        if self.closed:
            reply.set_exception(BrowserError("The browser has closed."))
            return reply
        command_id = next(self._ids)
        self._pending[command_id] = (session, reply)
        command = {"id": command_id, "method": method, "params": params}
        if session:
            command["sessionId"] = session
        self._writer.write(json.dumps(command).encode() + b"\0")
        return reply

    def abandon(self, session: str, error: Exception) -> None:
        """Fail the commands that a closed or crashed tab will never answer."""
        for command_id, (owner, reply) in list(self._pending.items()):
            if owner == session:
                del self._pending[command_id]
                if not reply.done():
                    reply.set_exception(error)

    async def _read(self, reader: asyncio.StreamReader) -> None:
        try:
            while True:
                self._receive(await _next_message(reader))
        except (asyncio.IncompleteReadError, ConnectionError):
            pass
        finally:
            for session in {session for session, _ in self._pending.values()}:
                self.abandon(session, BrowserError("The browser has closed."))
            for listener in list(self.listeners.values()):
                listener("Inspector.detached", {})

    def _receive(self, message: Message) -> None:
        if "id" not in message:
            # The answer to a command that could not be parsed has no method either.
            listener = self.listeners.get(message.get("sessionId", BROWSER))
            if listener and "method" in message:
                listener(message["method"], message.get("params", {}))
            return
        _, reply = self._pending.pop(message["id"], (BROWSER, None))
        if reply is None or reply.done():
            return
        if "error" in message:
            reply.set_exception(ProtocolError(message["error"]["message"]))
        else:
            reply.set_result(message["result"])


async def _next_message(reader: asyncio.StreamReader) -> Message:
    """Skips one that is over the reader's limit, so that a page cannot end the connection."""
    is_skipping = False
    while True:
        try:
            text = await reader.readuntil(b"\0")
        except asyncio.LimitOverrunError as overrun:
            await reader.readexactly(overrun.consumed)
            is_skipping = True
            continue
        if not is_skipping:
            return dict(json.loads(text[:-1].decode(errors="replace")))
        is_skipping = False


def _ignore_if_unawaited(reply: asyncio.Future[Message]) -> None:
    if not reply.cancelled():
        reply.exception()
