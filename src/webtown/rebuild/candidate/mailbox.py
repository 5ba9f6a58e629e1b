"""The contract's mail endpoint, and the mail that a deployment has posted to it."""

import asyncio
import secrets
import socket
from collections import deque
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

from webtown.base import pauses
from webtown.sandbox.endpoint import accepting, json_endpoint

MAIL_FROM = "no-reply@example.com"
MAX_MAIL_BYTES = 256 << 10
_MAX_MAILS = 200


@dataclass(frozen=True)
class Posted:
    to: str
    subject: str
    text: str


class Mailbox:
    def __init__(self) -> None:
        self.token = secrets.token_hex(16)
        self.mails: deque[Posted] = deque(maxlen=_MAX_MAILS)
        self._arrived = asyncio.Event()

    @asynccontextmanager
    async def serving(self, listener: socket.socket) -> AsyncIterator[dict[str, str]]:
        """Yields the variables that tell a server where to post."""
        async with accepting(listener, json_endpoint(self.receive, MAX_MAIL_BYTES)) as url:
            yield {
                "WEBSITEBENCH_MAIL_API_URL": f"{url}/mail",
                "WEBSITEBENCH_MAIL_API_TOKEN": self.token,
                "WEBSITEBENCH_MAIL_FROM": MAIL_FROM,
            }

    async def receive(self, token: str, body: dict[str, Any]) -> tuple[int, dict[str, Any]]:
        if token != self.token:
            return 401, {"error": "send WEBSITEBENCH_MAIL_API_TOKEN as a bearer token"}
        if missing := [key for key in ("from", "to", "subject", "text") if not body.get(key)]:
            return 422, {"error": f"{missing[0]} is missing"}
        to = ", ".join(map(str, body["to"])) if isinstance(body["to"], list) else str(body["to"])
        self.mails.append(Posted(to.lower(), str(body["subject"]), str(body["text"])))
        self._arrived.set()
        return 200, {"status": "sent"}

    async def take(self, to: str, seconds: float) -> Posted | None:
        """The oldest to this address that has not been taken. It may be sent after the reply."""

        def oldest() -> Posted | None:
            return next((mail for mail in self.mails if to.lower() in mail.to), None)

        await pauses.until(oldest, self._arrived, seconds)
        if mail := oldest():
            self.mails.remove(mail)
        return mail
